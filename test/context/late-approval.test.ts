import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { apiAt } from '../support/api.ts';
import { connect, ERAS, textOf } from '../support/clients.ts';
import { testYard } from '../support/yard.ts';
import { call } from './support.ts';

const STEPS = `
import { appendFileSync } from 'node:fs';
const note = (word) => (appendFileSync('effects.txt', word + ' '), word);
export const first = () => ({ id: note('first') + Math.random() });
export const gated = () => note('gated');
export const last = () => note('last');
`;
const PYTHON = `
def flow(context):
    with open("effects.txt", "a") as effects:
        effects.write("first ")
    context.call_tool("s.gated", {"id": str(__import__("random").random())})
    return context.call_tool("s.last")
`;
const SANDBOXED = `export async function flow(_args, { call_tool }) {
  await call_tool('s.gated', (await call_tool('s.first')).structuredContent);
  return call_tool('s.last');
}`;
const SCRIPT = 'await tools.s_first(); await tools.s_gated({ id: String(Math.random()) }); return tools.s_last();';

const OUTER = {
  composite: ['default', 'ordered', {}],
  'searched composite': ['found', 'found_call_tool', { tool_name: 'ordered' }],
  script: ['code', 'code_run_code', { code: SCRIPT }],
  'composite in a script': ['code', 'code_run_code', { code: 'return tools.ordered()' }],
  handler: ['default', 'py_flow', {}],
  'sandboxed handler': ['default', 'box_flow', {}],
  'handler in a composite': ['default', 'wrapped', {}],
};

function gatedConfig(python = {}, gated = { require_approval: true }) {
  const tools = (...names) => names.map((name) => ({ name, input_schema: { properties: { id: {} } } }));
  const composite_tools = {
    ordered: {
      steps: [
        { name: 'a', tool: 's.first' },
        { name: 'b', tool: 's.gated', args: { id: '{steps.a.id}' } },
        { name: 'c', tool: 's.last' },
      ],
    },
    together: { parallel: { a: { tool: 's.first' }, b: { tool: 's.gated' } } },
    wrapped: { steps: [{ name: 'a', tool: 'py.flow' }] },
  };
  const view = { include_all: true, composite_tools };
  return {
    limits: { approval_wait_seconds: 0.2, first_list_wait_seconds: 40 },
    mcp_servers: {
      s: {
        provider: { language: 'javascript', code: STEPS, tools: tools('first', 'gated', 'last') },
        other_tools: 'shown',
        tools: { gated },
      },
      py: { provider: { code: PYTHON, tools: tools('flow') }, ...python },
      box: { provider: { sandbox: true, code: SANDBOXED, tools: tools('flow') } },
    },
    tool_views: {
      default: view,
      found: { ...view, exposure_mode: 'search' },
      code: { ...view, exposure_mode: 'code' },
    },
  };
}

function gatedYard(python = {}) {
  const yard = testYard(gatedConfig(python));
  return { yard, effects: () => readFileSync(join(yard.dir, 'effects.txt'), 'utf8').trim() };
}

const idIn = (result) => /approvals approve (\w+)/.exec(textOf(result))[1];

test.each(Object.keys(OUTER))('a repeated %s goes on from the step that waited', async (kind) => {
  const [view, name, args] = OUTER[kind];
  const { yard, effects } = gatedYard();
  const { url } = await yard.serve();
  const clients = await Promise.all(ERAS.map((era) => connect(`${url}/view/${view}/mcp`, { era })));
  await clients[0].listTools();
  const waiting = await call(clients[0], name, args);
  expect(textOf(waiting)).toContain('repeat the same call');
  expect(idIn(await call(clients[1], name, args))).toBe(idIn(waiting));
  await apiAt(url)('approvals.approve', { id: idIn(waiting) });
  expect(effects()).toBe('first');
  const done = await call(clients[1], name, args);
  expect(done.isError).toBeFalsy();
  expect(effects()).toBe('first gated last');
  await call(clients[0], name, args);
  expect(effects()).toBe('first gated last first');
});

test.each(['composite', 'script'])('a repeated %s runs nothing twice once the last rule is gone', async (kind) => {
  const [view, name, args] = OUTER[kind];
  const { yard, effects } = gatedYard();
  const { url } = await yard.serve();
  const [client, admin] = [await connect(`${url}/view/${view}/mcp`), apiAt(url)];
  await client.listTools();
  await admin('approvals.approve', { id: idIn(await call(client, name, args)) });
  yard.write('toolyard.yaml', gatedConfig({}, {}));
  await expect.poll(async () => (await admin('config.get')).revision).toBe(2);
  expect((await call(client, name, args)).isError).toBeFalsy();
  expect(effects()).toBe('first gated last');
});

test('a composite goes on in another process, with the results that it had', async () => {
  const { yard, effects } = gatedYard();
  const waiting = await yard.json('call', 'together');
  await yard.run('approvals', 'approve', idIn(waiting));
  const done = await yard.json('call', 'together');
  expect(done.structuredContent).toEqual({ a: waiting.structuredContent.a, b: 'gated' });
  expect(effects()).toBe('first gated');
});

test('a handler that has had effects is not started again unasked in another process', async () => {
  const { yard, effects } = gatedYard();
  await yard.json('call', 'py_flow');
  expect(textOf(await yard.json('call', 'py_flow'))).toContain('make one only if the user agrees');
  expect(effects()).toBe('first');
});

test("a paused handler's own approval is not asked again, and a denied step does not run", async () => {
  const { yard, effects } = gatedYard({ tools: { flow: { require_approval: true } } });
  const { url } = await yard.serve();
  const [client, admin] = [await connect(`${url}/mcp`), apiAt(url)];
  await admin('approvals.approve', { id: idIn(await call(client, 'py_flow')) });
  await admin('approvals.deny', { id: idIn(await call(client, 'py_flow')) });
  expect(textOf(await call(client, 'py_flow'))).toBe('last');
  expect(effects()).toBe('first last');
});
