import { join } from 'node:path';
import { Client as OldClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { runSql } from '../governance/support.ts';
import { callText, connect, connectStdio, textOf } from '../support/clients.ts';
import { rawClient } from '../support/raw.ts';
import { official, scripted } from '../support/servers.ts';
import { KEY, testYard, Yard } from '../support/yard.ts';
import { call, definition, value } from './support.ts';

const LINES = Array.from({ length: 40_000 }, (_, n) => `line ${n} héllo 🌍 "quoted" 世界 ${'x'.repeat(n % 30)}\r\n`);
const BIG = LINES.join('');
const ITEMS = Array.from({ length: 3000 }, (_, id) => ({ id, state: id % 2 ? 'open' : 'shut', title: `Item ${id}` }));

let yard: Yard;
let url: string;

beforeAll(async () => {
  yard = new Yard({
    limits: { first_list_wait_seconds: 40, script_seconds: 1, max_cached_output_bytes: 20_000_000 },
    mcp_servers: {
      files: official('filesystem', './notes'),
      s: { ...scripted(), env: { API_TOKEN: 'canary-0123456789' } },
      app: scripted('--tools', 'app.json'),
      whole: { ...scripted(), cache_outputs: false, tools: { large: {}, echo: { cache_output: true } } },
    },
    tool_views: {
      default: { include_all: true },
      brief: { tools: { s: { echo: { cache_output: { max_inline_tokens: 50, ttl_seconds: 0.3 } } } } },
      plain: { tools: { whole: ['large'] } },
    },
  });
  yard.write('notes/big.txt', BIG);
  const _meta = { ui: { resourceUri: 'ui://chart' } };
  yard.write('app.json', JSON.stringify([{ ...definition('chart', 'Draws points.'), _meta }]));
  url = (await yard.serve()).url;
});
afterAll(() => yard.close());

const cache = async (client, message) => (await value(client, 's_echo', { message })).token;
const verbatim = (client, result) => call(client, 's_verbatim', { result });

async function pagesOf(client, tool, args, unit) {
  let whole = '';
  for (let offset = 0; offset !== null;) {
    const result = await call(client, tool, { ...args, [`${unit}_offset`]: offset, [`${unit}_count`]: 1e9 });
    expect([...textOf(result)].length).toBeLessThanOrEqual(32_000);
    whole += result.structuredContent.content;
    offset = result.structuredContent[`next_${unit}_offset`];
  }
  return whole;
}

async function oldClient() {
  const client = new OldClient({ name: 'old', version: '1' });
  const requestInit = { headers: { authorization: `Bearer ${KEY}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL(`${url}/mcp`), { requestInit }));
  onTestFinished(() => client.close());
  return client;
}

test.each([
  ['2.6, legacy', () => connect(`${url}/mcp`), 'preview_cached_output', 'line'],
  ['2.6, modern', () => connect(`${url}/mcp`, { era: 'modern' }), 'range_cached_output', 'char'],
  ['1.x', oldClient, 'range_cached_output', 'char'],
])('the official client %s gets a preview of a 2 MB file, and pages it back', async (_name, open, tool, unit) => {
  const client = await open();
  await client.listTools();
  const result = await call(client, 'files_read_text_file', { path: join(yard.dir, 'notes/big.txt') });
  const { token, ...facts } = result.structuredContent;
  expect(facts).toMatchObject({ cached: true, size_bytes: Buffer.byteLength(BIG) });
  expect(facts.preview).toMatch(/^line 0 héllo.*more lines\]$/s);
  expect(JSON.parse(textOf(result))).toEqual(result.structuredContent);
  expect(textOf(result).length).toBeLessThan(4000);
  expect((await pagesOf(client, tool, { token }, unit)) === BIG).toBe(true);
  const small = await call(client, 'files_read_text_file', { path: join(yard.dir, 'notes/big.txt'), head: 1 });
  expect(small.structuredContent.content).toContain('line 0');
});

test('only total size triggers it, and the nearest setting wins', async () => {
  const client = await connect(`${url}/mcp`);
  expect(await callText(client, 's_large', { bytes: 32_000 })).toHaveLength(32_000);
  expect((await value(client, 's_large', { bytes: 32_001 })).preview).toMatch(/^x{1200}… \[line cut: 30801 more/);
  expect(await callText(client, 'whole_large', { bytes: 100_000 })).toHaveLength(100_000);
  expect(await value(client, 'whole_echo', { message: BIG })).toMatchObject({ cached: true });
  const plain = await connect(`${url}/view/plain/mcp`);
  expect((await plain.listTools()).tools.map(({ name }) => name)).toEqual(['whole_large']);
});

test('a client of the first revision gets a preview without a kind of block that it does not know', async () => {
  const { reply } = await (await rawClient(`${url}/mcp`, 'legacy', '2024-11-05')).call('s_large', { bytes: 50_000 });
  expect(reply.result.content.filter(({ type }) => type !== 'text')).toEqual([]);
  expect(JSON.parse(reply.result.content[0].text)).toMatchObject({ cached: true });
});

test("an app's tool is not bounded, since the app needs its data", async () => {
  const client = await connect(`${url}/mcp`);
  expect((await callText(client, 'app_chart', { points: BIG })).length).toBeGreaterThan(BIG.length);
});

test('the command line is never bounded', async () => {
  expect(textOf(await yard.json('call', 's_large', '{"bytes":50000}'))).toHaveLength(50_000);
});

test('errors, images and structured content that says more than the text all survive', async () => {
  const client = await connect(`${url}/mcp`);
  const image = { type: 'image', mimeType: 'image/png', data: 'AAAA'.repeat(20_000) };
  expect((await verbatim(client, { content: [image] })).content).toEqual([image]);
  const text = { type: 'text', text: BIG };
  const failed = await verbatim(client, { content: [text, image], isError: true, structuredContent: { page: 2 } });
  expect(failed).toMatchObject({ isError: true, structuredContent: { structured_content: { page: 2 } } });
  expect(failed.content).toContainEqual(image);

  const summary = { type: 'text', text: 'Found 3000' };
  const found = (await verbatim(client, { content: [summary], structuredContent: { ITEMS } })).structuredContent;
  expect(found).toMatchObject({ text: 'Found 3000', preview: expect.stringContaining('3000 items in all') });
  const both = (await verbatim(client, { content: [text], structuredContent: { ITEMS } })).structuredContent;
  const query = { token: both.structured_content_token, jmespath_expression: 'length(ITEMS)' };
  expect((await value(client, 'query_cached_output', query)).content).toBe('3000');
});

test('the preview of JSON shows its shape, and JMESPath selects from it exactly', async () => {
  const client = await connect(`${url}/mcp`);
  const message = `{"items":${JSON.stringify(ITEMS)},"last":[{"id":9007199254740993,"price":1.50},{"id":9007199254740992}]}`;
  const { token, preview } = await value(client, 's_echo', { message });
  expect(preview).toMatch(/"items": \[\{"id": 0.*3000 items in all\], "last"/);
  const select = async (jmespath_expression) =>
    (await value(client, 'query_cached_output', { token, jmespath_expression })).content;
  expect(await select('last[?price > `1`] | [0].id')).toBe('9007199254740993');
  expect(await select('last[?id == `9007199254740993`] | length(@)')).toBe('1');
  expect(await select('last[?id > `9007199254740992`] | length(@)')).toBe('1');
  expect(await select('items[?id >= `2998`] | length(@)')).toBe('2');
  const open = { token, jmespath_expression: "items[?state=='open']" };
  expect(JSON.parse(await pagesOf(client, 'query_cached_output', open, 'line'))).toEqual(
    ITEMS.filter(({ id }) => id % 2),
  );
});

test('a search gives lines with their numbers, and places in a very long line', async () => {
  const client = await connect(`${url}/mcp`);
  const token = await cache(client, BIG);
  const found = await value(client, 'search_cached_output', { token, text: 'LINE 39999 ', context_lines: 1 });
  const [before, text] = LINES.slice(-2).map((line) => line.replace('\r\n', ''));
  expect(found).toMatchObject({ total_matches: 1, matches: [{ line: 39_999, text, before: [before], after: [] }] });

  const long = await cache(client, `${'🌍'.repeat(100_000)}needle (a)${'y'.repeat(100_000)}`);
  const { matches } = await value(client, 'search_cached_output', { token: long, text: 'needle (a)' });
  expect(matches).toEqual([{ line: 0, char_offset: 99_700, text: expect.stringMatching(/^…(🌍){300}needle/) }]);
  const cut = await value(client, 'preview_cached_output', { token: long });
  expect(cut).toMatchObject({ content: '🌍'.repeat(1200), rest_of_line: { char_offset: 1200, char_count: 198_810 } });
});

test('bad input gets an error that names the cause, and a heavy expression stops no other call', async () => {
  const client = await connect(`${url}/mcp`);
  const [text, json] = [await cache(client, BIG), await cache(client, JSON.stringify(ITEMS))];
  const heavy = 'map(&map(&map(&id, $), $) && `0`, $)';
  for (const [tool, args, cause] of [
    ['preview', { token: 'nope' }, /unknown or has expired/],
    ['preview', { token: text, line_offset: 40_000 }, /past the end. There are 40000 lines/],
    ['range', { token: text, char_offset: 1e9 }, /past the end/],
    ['range', { token: text, char_offset: -1 }, /char_offset/],
    ['query', { token: text, jmespath_expression: 'a' }, /not JSON/],
    ['query', { token: json, jmespath_expression: '[?' }, /not valid/],
    ['query', { token: json, jmespath_expression: 'sum(@)' }, /failed/],
    ['query', { token: json, jmespath_expression: heavy }, /stopped after 1000ms/],
  ]) {
    const pending = call(client, `${tool}_cached_output`, args);
    expect(await callText(client, 's_echo', { message: 'meanwhile' })).toBe('meanwhile');
    expect(await pending).toMatchObject({ isError: true, content: [{ text: expect.stringMatching(cause) }] });
  }
});

test.each(['legacy', 'modern'])('the whole is a resource and a download for its %s principal alone', async (era) => {
  const client = await connect(`${url}/mcp`, { era });
  const { content, structuredContent } = await call(client, 's_echo', { message: BIG });
  const { uri } = content.find(({ type }) => type === 'resource_link');
  expect((await client.readResource({ uri })).contents[0].text === BIG).toBe(true);
  const download = (key) =>
    fetch(url + structuredContent.download_url, { headers: { authorization: `Bearer ${key}` } });
  expect((await (await download(KEY)).text()) === BIG).toBe(true);

  const { key } = await yard.json('keys', 'create', '--name', era, '--view', 'default');
  expect([(await download(key)).status, (await download('wrong')).status]).toEqual([404, 401]);
  await expect((await connect(`${url}/mcp`, { era, key })).readResource({ uri })).rejects.toThrow(/not found/);
});

test('a token belongs to one principal and view, and expires', async () => {
  const token = await cache(await connect(`${url}/mcp`), BIG);
  const brief = await connect(`${url}/view/brief/mcp`);
  expect(await callText(brief, 'range_cached_output', { token })).toContain('unknown');
  expect(await callText(await connectStdio(yard), 'range_cached_output', { token })).toContain('unknown');
  const short = await cache(brief, 'z'.repeat(201));
  await expect.poll(() => callText(brief, 'range_cached_output', { token: short })).toContain('expired');
});

test('another process serves the pages, which are masked, and encrypted at rest', async () => {
  const token = await cache(await connect(`${url}/mcp`), `plain-marker canary-0123456789 ${BIG}`);
  const other = await connect(`${(await yard.serve()).url}/mcp`);
  expect((await value(other, 'range_cached_output', { token, char_count: 21 })).content).toBe('plain-marker [masked]');
  expect(yard.stored().includes('plain-marker')).toBe(false);
});

test('the oldest output makes room for the newest', async () => {
  const client = await connect(`${url}/mcp`);
  const tokens = [];
  for (let n = 0; n < 3; n++) tokens.push((await value(client, 's_large', { bytes: 8_000_000 })).token);
  const failed = [];
  for (const token of tokens) failed.push((await call(client, 'range_cached_output', { token })).isError === true);
  expect(failed).toEqual([true, false, false]);
});

test('a result that cannot be cached is cut short, says why, and passes a client that checks it', async () => {
  const limits = { first_list_wait_seconds: 40, max_cached_output_bytes: 50_000 };
  const small = testYard({ limits, mcp_servers: { files: official('filesystem', './notes') } });
  const path = small.write('notes/big.txt', 'a line\n'.repeat(20_000));
  const client = await connect(`${(await small.serve()).url}/mcp`);
  const read = async () => {
    await client.listTools();
    const result = await call(client, 'files_read_text_file', { path });
    expect(textOf(result).length).toBeLessThan(32_000);
    return result.structuredContent;
  };
  const facts = await read();
  expect(facts).toMatchObject({ cached: false, size_bytes: 140_000 });
  expect(facts.preview).toMatch(/^(a line\n){2000}/);
  expect(facts.hint).toMatch(/The call ran.*max_cached_output_bytes/);
  small.write('notes/big.txt', 'a line\n'.repeat(6000));
  await runSql(small, 'drop table output_chunks');
  expect((await read()).hint).toContain('store failed');
});

test('huge structured content is kept with its digits and without its secrets', async () => {
  const code = `
def rows(token):
    return {"rows": [{"id": 2**60 + n, "name": "\u00e9" * 9} for n in range(40000)], "token": token}
`;
  const tools = [{ name: 'rows', secrets: { env: { token: 'SHOP_TOKEN' } } }];
  const config = { limits: { first_list_wait_seconds: 40 }, mcp_servers: { p: { provider: { code, tools } } } };
  const huge = testYard(config, { SHOP_TOKEN: 'canary-0123456789' });
  const client = await connect(`${(await huge.serve()).url}/mcp`);
  const { token, preview } = await value(client, 'p_rows');
  expect(preview).toContain('40000 items');
  const { content } = await value(client, 'query_cached_output', { token, jmespath_expression: '[rows[-1], token]' });
  expect(content).toMatch(/1152921504606886975.*é{9}.*\[masked\]/s);
});
