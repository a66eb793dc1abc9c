import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { merge } from '../../console/draft/merge.ts';
import { parametersOf } from '../../console/forms/schema.ts';
import {
  pickerOf,
  withLaterServers,
  withServer,
  withSetting,
  withTools,
} from '../../console/screens/views/selection.ts';
import { includesWhole, toolSettings } from '../../src/config/selection.ts';

const SEEDED = { seed: 9, numRuns: 500 };
const SERVERS = ['a', 'b', 'constructor'];
const TOOLS = ['read_one', 'read_two', 'write', 'toString'];

const server = fc.constantFrom(...SERVERS);
const entry = fc.record({ enabled: fc.boolean(), description: fc.constant('mine') }, { requiredKeys: [] });
const view = fc.record(
  {
    include_all: fc.boolean(),
    include_all_servers: fc.subarray(SERVERS),
    exclude_servers: fc.subarray(SERVERS),
    tools: fc.dictionary(server, fc.dictionary(fc.constantFrom(...TOOLS, 'read_*', '*'), entry)),
  },
  { requiredKeys: [] },
);

/** What the gateway itself would show. */
const shownBy = (config) =>
  Object.fromEntries(
    SERVERS.flatMap((name) => TOOLS.map((tool) => [`${name} ${tool}`, toolSettings(name, {}, config, tool).shown])),
  );

/** The servers whose prompts and resources it would show. */
const wholeIn = (config) => SERVERS.filter((name) => includesWhole(config, name));

const setTo = (name: string, tools: string[], isOn: boolean) =>
  Object.fromEntries(tools.map((tool) => [`${name} ${tool}`, isOn]));

test('the boxes show what the gateway would expose', async () => {
  await fc.assert(
    fc.property(view, server, fc.constantFrom(...TOOLS), (config, name, tool) => {
      expect(pickerOf(config, name)(tool).isChosen).toBe(shownBy(config)[`${name} ${tool}`]);
    }),
    SEEDED,
  );
});

test('ticking tools or a server changes those and no others, however the view was written', async () => {
  await fc.assert(
    fc.property(view, server, fc.subarray(TOOLS), fc.boolean(), (config, name, tools, isOn) => {
      const before = shownBy(config);
      expect(shownBy(withTools(config, name, tools, isOn))).toEqual({
        ...before,
        ...setTo(name, tools, isOn),
      });
      expect(withTools(config, name, tools, isOn).include_all).toBe(config.include_all);
      expect(wholeIn(withTools(config, name, tools, isOn))).toEqual(wholeIn(config));
      expect(shownBy(withServer(config, name, isOn))).toEqual({ ...before, ...setTo(name, TOOLS, isOn) });
    }),
    SEEDED,
  );
});

test('including later servers, or not, leaves the present ones as they are', async () => {
  await fc.assert(
    fc.property(view, fc.boolean(), (config, includesLater) => {
      const changed = withLaterServers(config, SERVERS, includesLater);
      expect(shownBy(changed)).toEqual(shownBy(config));
      expect(wholeIn(changed)).toEqual(wholeIn(config));
      expect(toolSettings('later', {}, changed, 'tool').shown).toBe(includesLater);
    }),
    SEEDED,
  );
});

test('no tick lifts an approval', () => {
  const gated = { include_all: true, exclude_servers: ['a'], tools: { a: { write: { require_approval: true } } } };
  const ticked = withTools(withTools(gated, 'a', ['read_one'], true), 'a', ['write'], true);
  expect(toolSettings('a', {}, ticked, 'write')).toMatchObject({ shown: true, settings: { require_approval: true } });
});

test('clearing a setting leaves no trace', () => {
  const whole = { include_all: true };
  const path = ['parameters', 'path', 'rename'];
  expect(withSetting(withSetting(whole, 'a', 'write', path, 'file'), 'a', 'write', path, undefined)).toEqual(whole);
});

test('a merge keeps both sides, and names the places where they clash', () => {
  const base = { servers: { a: { args: ['1'] }, b: {}, c: {} } };
  const mine = { servers: { a: { args: ['2'], cwd: 'x' }, b: {} } };
  const theirs = { servers: { a: { args: ['3'], prefix: '' }, c: {}, d: {} } };
  expect(merge(base, mine, theirs)).toEqual({
    value: { servers: { a: { args: ['2'], prefix: '', cwd: 'x' }, d: {} } },
    clashes: ['servers.a.args'],
  });
});

test('any schema makes a form, a recursive one too', async () => {
  const tree = { properties: { child: { $ref: '#' }, size: { anyOf: [{ type: 'integer' }, { type: 'null' }] } } };
  expect(parametersOf(tree)).toMatchObject([{ kind: 'group' }, { kind: 'number' }]);
  const keyword = fc.constantFrom('type', 'enum', 'items', '$ref', 'anyOf', 'oneOf', 'properties', 'required', 'const');
  await fc.assert(
    fc.property(fc.anything({ key: keyword, maxDepth: 4 }), (property) => {
      expect(parametersOf({ properties: { property } })).toHaveLength(1);
    }),
    SEEDED,
  );
});

test('including later servers leaves out a server whose tools are all unticked, so its resources stay hidden', () => {
  const tools = { files: { read: { name: 'read_note', enabled: false } } };
  expect(withLaterServers({ tools }, ['files'], true)).toEqual({
    tools,
    include_all: true,
    exclude_servers: ['files'],
  });
});
