import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { callText, connect, connectStdio, toolNames } from '../support/clients.ts';
import { scripted } from '../support/servers.ts';
import { testYard, Yard } from '../support/yard.ts';
import { call, definition, failure, value } from './support.ts';

const text = { type: 'string' };
const TOOLS = [
  definition(
    'createPullRequest',
    'Opens a proposal to merge one branch into another.',
    { title: text, draft: { type: 'boolean' } },
    ['title'],
  ),
  definition('list_invoices', 'Lists what customers were billed.', { tenant: { ...text, description: 'zanzibar' } }),
  definition('tianqi', '查询城市的天气预报'),
  definition('get_cafe_menu', `Shows the menu of a café. ${'It is long. '.repeat(100)}`),
  ...Array.from({ length: 300 }, (_, n) => definition(`filler_${n}`, `Reads record ${n}. ${'Padding. '.repeat(40)}`)),
];

let yard: Yard;
let url: string;

beforeAll(async () => {
  yard = new Yard({
    limits: { first_list_wait_seconds: 40 },
    mcp_servers: {
      shop: {
        ...scripted('--tools', 'tools.json'),
        other_tools: 'shown',
        tools: { list_invoices: { parameters: { tenant: { hidden: true } } } },
      },
      s: scripted(),
    },
    tool_views: {
      find: { include_all: true, exposure_mode: 'search' },
      each: { include_all: true, exposure_mode: 'search_per_server' },
    },
  });
  yard.write('tools.json', JSON.stringify(TOOLS));
  url = (await yard.serve()).url;
});
afterAll(() => yard.close());

const open = (view = 'find') => connect(`${url}/view/${view}/mcp`);
const found = async (client, args, tool = 'find_search_tools') =>
  (await value(client, tool, args)).tools.map(({ name }) => name);

test('a view lists three tools in under 1,500 tokens, and no other can be called by name', async () => {
  const client = await open();
  expect(await toolNames(client)).toEqual(['find_search_tools', 'find_describe_tool', 'find_call_tool']);
  expect(JSON.stringify((await client.listTools()).tools).length / 4).toBeLessThan(1500);
  await expect(call(client, 's_echo')).rejects.toThrow(/Unknown tool/);
});

test.each([
  ['an identifier', 'pull request', 'shop_createPullRequest'],
  ['word forms', 'billing a customer', 'shop_list_invoices'],
  ['an unspaced script', '北京天气怎么样', 'shop_tianqi'],
  ['a word in another language', 'weather forecast', 'shop_tianqi'],
  ['accents', 'CAFÉS', 'shop_get_cafe_menu'],
  ['a slip', 'custmoers', 'shop_list_invoices'],
  ['a related word', 'payments', 'shop_list_invoices'],
  ['an exact name', 'shop_filler_7', 'shop_filler_7'],
])('ranking understands %s', async (_name, query, best) => {
  expect((await found(await open(), { query }))[0]).toBe(best);
});

test('results are compact, and an empty query pages through all', async () => {
  const client = await open();
  const menu = {
    name: 'shop_get_cafe_menu',
    server: 'shop',
    original_name: 'get_cafe_menu',
    description: expect.stringMatching(/^.{299}…$/),
  };
  expect(await value(client, 'find_search_tools', { query: 'menu' })).toEqual({
    tools: [menu],
    total: 1,
    offset: 0,
    limit: 10,
  });
  expect(await found(client, { query: 'zanzibar' })).toEqual([]);
  const names = [];
  for (let total = 1; names.length < total;) {
    const page = await value(client, 'find_search_tools', { limit: 1000, offset: names.length });
    expect(JSON.stringify(page).length).toBeLessThan(32_000);
    names.push(...page.tools.map(({ name }) => name));
    total = page.total;
  }
  expect(names.slice(0, TOOLS.length)).toEqual(TOOLS.map(({ name }) => `shop_${name}`));
  const all = await found(client, { query: 'record', limit: 20 });
  expect(await found(client, { query: 'record', limit: 5, offset: 15 })).toEqual(all.slice(15));
});

test('describe gives the schema and risk, and a wrong name gets near ones', async () => {
  const client = await open();
  expect(await value(client, 'find_describe_tool', { tool_name: 'shop_createPullRequest' })).toMatchObject({
    inputSchema: TOOLS[0].inputSchema,
    risk: { level: expect.stringMatching(/^L\d$/) },
  });
  for (const tool of ['find_describe_tool', 'find_call_tool']) {
    for (const tool_name of ['createPullRequest', 'shop_createPulRequest', 'open-pull-request']) {
      expect(JSON.parse(await failure(client, tool, { tool_name })).did_you_mean[0]).toBe('shop_createPullRequest');
    }
  }
});

test('a call takes an object or its text, and wrong arguments get every fault and the schema', async () => {
  const client = await open();
  for (const args of [{ message: 'hi' }, '{"message":"hi"}']) {
    expect(await callText(client, 'find_call_tool', { tool_name: 's_echo', arguments: args })).toBe('hi');
  }
  const wrong = { tool_name: 'shop_createPullRequest', arguments: { titel: 'x', draft: 'yes' } };
  expect(await failure(client, 'find_call_tool', wrong)).toMatch(
    /"title" is required \("titel" was given\).*"draft" must be boolean.*input schema/s,
  );
  expect(await failure(client, 'find_call_tool', { tool_name: 's_echo', arguments: '{a' })).toContain('not valid JSON');
  const large = await value(client, 'find_call_tool', { tool_name: 's_large', arguments: { bytes: 50_000 } });
  expect(large).toMatchObject({ cached: true, size_bytes: 50_000 });
});

test('per server, each set of tools reaches its own server only', async () => {
  const client = await open('each');
  expect((await toolNames(client)).filter((name) => name.endsWith('_call_tool'))).toEqual([
    'shop_call_tool',
    's_call_tool',
  ]);
  expect(await found(client, { query: 'echo menu' }, 's_search_tools')).toEqual(['s_echo']);
  expect(await callText(client, 's_call_tool', { tool_name: 's_echo', arguments: { message: 'hi' } })).toBe('hi');
  expect(await failure(client, 'shop_call_tool', { tool_name: 's_echo' })).toContain('no tool named');
});

test('the index follows the catalog', async () => {
  const client = await open();
  expect(await found(client, { query: 'quokka' })).toEqual([]);
  await call(client, 'find_call_tool', { tool_name: 's_grow', arguments: { name: 'quokka' } });
  await expect.poll(() => found(client, { query: 'quokka' })).toEqual(['s_quokka']);
});

test('a call waits for a server that is still starting, and a search says that it is missing', async () => {
  const slow = testYard({
    limits: { first_list_wait_seconds: 0.01 },
    mcp_servers: { s: scripted('--delay', '700'), broken: { command: 'no-such-program' } },
    tool_views: { default: { include_all: true, exposure_mode: 'search' } },
  });
  const client = await connectStdio(slow);
  expect(await callText(client, 'default_call_tool', { tool_name: 's_echo', arguments: { message: 'hi' } })).toBe('hi');
  expect((await value(client, 'default_search_tools', {})).note).toContain('broken');
});

test('embeddings add meaning, are computed once, and can fail without harm', async () => {
  const endpoint = { inputs: [], keys: new Set(), isDown: false };
  const server = createServer(async (request, response) => {
    const { input } = JSON.parse(Buffer.concat(await request.toArray()).toString());
    if (endpoint.isDown || request.url !== '/v1/embeddings') return response.writeHead(500).end();
    endpoint.inputs.push(...input);
    endpoint.keys.add(request.headers.authorization);
    const data = input.map((each, index) => ({ index, embedding: /café|espresso/.test(each) ? [1, 0] : [0, 1] }));
    response.end(JSON.stringify({ data: data.reverse() }));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const config = {
    limits: { first_list_wait_seconds: 40 },
    embeddings: {
      url: `http://127.0.0.1:${server.address().port}/v1`,
      model: 'm',
      api_key: '${KEY}',
      timeout_seconds: 30,
    },
    mcp_servers: { shop: scripted('--tools', `${yard.dir}/tools.json`) },
    tool_views: { find: { include_all: true, exposure_mode: 'search' } },
  };
  const own = testYard(config, { KEY: 'embedding-key' });
  let client = null;
  for (const texts of [TOOLS.length + 1, 1]) {
    client = await connectStdio(own, ['--view', 'find']);
    expect(await found(client, { query: 'espresso' })).toEqual(['shop_get_cafe_menu']);
    expect(endpoint.inputs.splice(0)).toHaveLength(texts);
  }
  expect([...endpoint.keys]).toEqual(['Bearer embedding-key']);
  endpoint.isDown = true;
  expect(await found(client, { query: 'invoices' })).toEqual(['shop_list_invoices']);
});
