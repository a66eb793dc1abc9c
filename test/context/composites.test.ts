import { afterAll, beforeAll, expect, test } from 'vitest';
import { callText, connect, toolNames } from '../support/clients.ts';
import { scripted } from '../support/servers.ts';
import { Yard } from '../support/yard.ts';
import { call, failure, value } from './support.ts';

const failing = { tool: 'my.s.fail', args: { error: { code: 1, message: 'no luck' } } };
const echo = (message) => ({ tool: 'my.s.echo', args: { message } });
const image = { type: 'image', mimeType: 'image/png', data: 'AAAA' };
const long = { tool: 'my.s.wait', args: { ms: 30_000, steps: 1000 } };

const composite_tools = {
  fan: {
    inputs: { q: { required: true }, n: { type: 'integer' }, tags: { type: 'array' }, deep: { default: false } },
    parallel: {
      shown: {
        tool: 'my.s.arguments',
        args: { n: '{inputs.n|default:10}', tags: '{inputs.tags}', text: '<{inputs.q}> {inputs.deep} {q}' },
      },
      broken: failing,
      picture: { tool: 'my.s.verbatim', args: { result: { content: [image] } } },
    },
  },
  chain: {
    steps: [
      { name: 'first', ...echo('{"items":[{"id":7}]}') },
      { name: 'second', tool: 'my.s.arguments', args: { id: '{steps.first.items[0].id}', raw: '{steps.first.text}' } },
    ],
  },
  stops: {
    steps: [
      { name: 'a', ...echo('kept') },
      { name: 'b', ...echo('{steps.a.missing}') },
      { name: 'c', ...echo('never') },
    ],
  },
  measure: {
    steps: [
      { name: 'big', tool: 'my.s.large', args: { bytes: 50_000 } },
      { name: 'again', ...echo('{steps.big}') },
    ],
  },
  slow: { parallel: { a: long, b: long } },
};

let yard: Yard;
let url: string;

beforeAll(async () => {
  yard = new Yard({
    limits: { first_list_wait_seconds: 40 },
    mcp_servers: { 'my.s': { ...scripted(), prefix: '' } },
    tool_views: {
      default: { composite_tools, tools: { 'my.s': ['cancelled'] } },
      find: { composite_tools, exposure_mode: 'search' },
    },
  });
  url = (await yard.serve()).url;
});
afterAll(() => yard.close());

test('parallel steps get typed arguments, and a failed one loses nothing', async () => {
  const client = await connect(`${url}/mcp`);
  expect(await toolNames(client)).toEqual(['cancelled', ...Object.keys(composite_tools)]);
  const result = await call(client, 'fan', { q: '{inputs.n} $&' });
  expect(result.isError).toBeUndefined();
  expect(result.content).toContainEqual(image);
  expect(result.structuredContent).toEqual({
    shown: { n: 10, text: '<{inputs.n} $&> false {q}' },
    broken: { error: 'no luck' },
    picture: '',
  });
  expect((await value(client, 'fan', { q: '', n: 0, tags: ['a'] })).shown).toMatchObject({ n: 0, tags: ['a'] });
  expect(await failure(client, 'fan', { n: '3' })).toMatch(/"q" is required.*"n" must be integer/);
});

test('ordered steps use earlier results, and stop at a failure', async () => {
  const client = await connect(`${url}/mcp`);
  expect((await value(client, 'chain')).second).toEqual({ id: 7, raw: '{"items":[{"id":7}]}' });
  expect(JSON.parse(await failure(client, 'stops'))).toEqual({
    a: 'kept',
    b: { error: '{steps.a.missing} is not in the result of the step "a".' },
    c: { error: 'Not run, since the step "b" failed.' },
  });
});

test('steps see whole results, and only the composite is bounded', async () => {
  const client = await connect(`${url}/mcp`);
  const { token } = await value(client, 'measure');
  expect((await value(client, 'query_cached_output', { token, jmespath_expression: 'length(again)' })).content).toBe(
    '50000',
  );
});

test('a search finds and calls a composite', async () => {
  const client = await connect(`${url}/view/find/mcp`);
  expect((await value(client, 'find_search_tools', { query: 'chain' })).tools).toMatchObject([
    { name: 'chain', server: 'find' },
  ]);
  expect((await value(client, 'find_call_tool', { tool_name: 'chain' })).second.id).toBe(7);
});

test('progress only goes up, and cancellation reaches every step', async () => {
  const client = await connect(`${url}/mcp`);
  const abort = new AbortController();
  const seen = [];
  const onprogress = ({ progress }) => seen.push(progress) === 4 && abort.abort();
  await expect(
    client.callTool({ name: 'slow', arguments: {} }, { signal: abort.signal, onprogress }),
  ).rejects.toThrow();
  expect(seen.slice(0, 4)).toEqual([1, 2, 3, 4]);
  await expect.poll(async () => JSON.parse(await callText(client, 'cancelled'))).toHaveLength(2);
});

test('mistakes are found when the file loads, each with its line', async () => {
  const file = yard.write(
    'wrong.yaml',
    `mcp_servers:
  files: { command: x, tools: { read: { parameters: { root: { hidden: true } } } } }
tool_views:
  default:
    composite_tools:
      empty: {}
      wrong:
        inputs: { query: {}, n: { type: integer, default: x } }
        steps:
          - { name: a, tool: file.read, args: { q: "{inputs.qeury}" } }
          - { name: a, tool: files.write, args: { q: "{steps.z.id}" } }
          - { name: z, tool: files.read, args: { root: /, q: {inputs.query}, r: "{inputs.n|dflt:1}" } }
`,
  );
  const { code, stderr } = await yard.exec(['validate', file]);
  expect(code).toBe(2);
  for (const problem of [
    /:6:.*needs either "parallel" or "steps"/,
    /:8:.*must be of the input's type, integer/,
    /:10:.*unknown server "file". Did you mean "files"/,
    /:10:.*no input "qeury". Did you mean "query"/,
    /:11:.*two steps of wrong are named "a"/,
    /:11:.*does not allow/,
    /:11:.*no step "z" runs before/,
    /:12:.*hidden parameter/,
    /:12:.*Put the template in quotes/,
    /:12:.*broken template/,
  ]) {
    expect(stderr).toMatch(problem);
  }
});
