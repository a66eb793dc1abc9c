import { afterAll, beforeAll, expect, test } from 'vitest';
import { callText, connect, textOf, toolNames } from '../support/clients.ts';
import { rawClient } from '../support/raw.ts';
import { official, scripted } from '../support/servers.ts';
import { Yard } from '../support/yard.ts';
import { call, failure, value } from './support.ts';

let yard: Yard;
let url: string;

beforeAll(async () => {
  yard = new Yard({
    limits: { first_list_wait_seconds: 40, script_seconds: 2, script_memory_mb: 32, script_calls: 50 },
    mcp_servers: { s: scripted(), all: official('everything') },
    tool_views: { default: { include_all: true }, code: { include_all: true, exposure_mode: 'code' } },
  });
  url = (await yard.serve()).url;
});
afterAll(() => yard.close());

const open = () => connect(`${url}/view/code/mcp`);
const run = async (client, code) => (await value(client, 'code_run_code', { code })).result;

test('a view lists search, describe and run_code, and describes tools in TypeScript', async () => {
  const client = await open();
  expect(await toolNames(client)).toEqual(['code_search_tools', 'code_describe_tool', 'code_run_code']);
  const { signature } = await value(client, 'code_describe_tool', { tool_name: 'all_get-sum' });
  expect(signature).toMatch(/^tools\["all_get-sum"\]\(args: \{\n {2}a: number; \/\/ .*\n\}\): Promise<any>$/s);
});

test('a script calls many tools, and gives only what it returns and prints', async () => {
  const code = `
    interface Row { n: number }
    const rows: Row[] = await Promise.all([1, 2, 3].map((n) => tools.s_arguments({ n })));
    console.log('rows', rows);
    const large: string = await tools.s_large({ bytes: 1_000_000 });
    const caught = await tools.s_fail({ error: { code: 7, message: 'no luck' } }).catch((error) => error.message);
    return { sum: await tools.all_get_sum({ a: rows[1].n, b: 40 }), length: large.length, caught, set: new Set([1]) };`;
  expect(await value(await open(), 'code_run_code', { code })).toEqual({
    result: { sum: expect.stringContaining('42'), length: 1_000_000, caught: 'no luck', set: [1] },
    logs: ['rows [{"n":1},{"n":2},{"n":3}]'],
  });
});

test('long integers keep their digits on the way in and out', async () => {
  const code = `
    const { id } = await tools.s_echo({ message: '{"id":9007199254740993}' });
    return [id, (await tools.s_request({ id })).line];`;
  const { text } = await (await rawClient(`${url}/view/code/mcp`)).call('code_run_code', { code });
  expect(text).toContain('"result":[9007199254740993,');
  expect(text).toContain('{\\"id\\":9007199254740993}');
});

test('a large return value is bounded, once', async () => {
  const result = await value(await open(), 'code_run_code', { code: 'return tools.s_large({ bytes: 100000 })' });
  expect(result).toMatchObject({ cached: true, preview: expect.stringContaining('100000 characters') });
});

test('a script has no way to the host, and leaves nothing for the next', async () => {
  const client = await open();
  const probe = `
    const global = tools.x.constructor('return globalThis')();
    const seen = ['process', 'require', 'fetch', 'std', 'os', 'left'].filter((name) => name in global);
    global.left = Object.prototype.left = 1;
    return [seen, await import('node:fs').then(() => 'imported', () => 'refused')];`;
  expect(await run(client, probe)).toEqual([[], 'refused']);
  expect(await run(client, probe)).toEqual([[], 'refused']);
});

test('the common web globals work', async () => {
  const code = `
    const url = new URL('/a b?x=1', 'https://example.com');
    url.searchParams.set('q', 'é&');
    await new Promise((done) => setTimeout(done, 1));
    const hour = new Intl.DateTimeFormat('en-GB', { timeZone: 'Asia/Tokyo', hour: '2-digit' }).format(new Date(0));
    return [url, btoa('hi'), new TextDecoder().decode(new TextEncoder().encode('🌍')), hour];`;
  expect(await run(await open(), code)).toEqual(['https://example.com/a%20b?x=1&q=%C3%A9%26', 'aGk=', '🌍', '09']);
});

test.each([
  ['throws', 'console.log("before");\nthrow new Error("boom")', /Error: boom \(line 2\).*before/],
  ['is malformed', 'const a = 1;\nconst = ;', /SyntaxError.*\(line 2\)/],
  ['names no tool', '\nawait tools.s_ecko({})', /no tool named.*Did you mean: s_echo.*\(line 2\)/],
  ['passes wrong arguments', 'await tools["all_get-sum"]({ a: "1" })', /b.*is required.*a.*must be number/],
  ['loops', 'for (;;) {}', /time limit of 2 s/],
  ['loops while a call is open', 'tools.s_wait({ ms: 30000 }); for (;;) {}', /time limit of 2 s/],
  ['recurses', 'const f = () => f() + 1; f()', /stack overflow/],
  ['eats memory', 'const a = []; for (;;) a.push("x".repeat(1e6) + a.length)', /out of memory/],
  [
    'eats memory and hides it',
    'const a = []; try { for (;;) a.push(new Uint8Array(1e6)) } catch {} return 1',
    /out of memory/,
  ],
  ['is given too much', 'return (await tools.s_large({ bytes: 4e7 })).length', /out of memory/],
  ['calls without end', 'for (;;) await tools.s_echo({}).catch(() => {})', /more than 50 calls/],
  ['waits for nothing', 'await new Promise(() => {})', /nothing will settle/],
  ['returns a cycle', 'const a = {}; a.a = a; return a', /circular/],
])('a script that %s gets a clear error, while others go on', async (_name, code, cause) => {
  const client = await open();
  const pending = failure(client, 'code_run_code', { code });
  expect(await run(client, 'return 1')).toBe(1);
  expect(await pending).toMatch(cause);
  expect(await run(client, 'return 2')).toBe(2);
});

test('waiting for a tool is not charged, and calls that were not awaited still finish', async () => {
  const client = await open();
  const code = 'tools.s_wait({ ms: 2300 }).then((label) => console.log(label)); return 1';
  expect(await value(client, 'code_run_code', { code })).toEqual({ result: 1, logs: ['done'] });
});

test('a script that needs much memory leaves the next one unharmed', async () => {
  const client = await open();
  const code = 'await tools.s_echo({}); return new Uint8Array(15e6).length';
  for (const [each, result] of [
    [code, 15e6],
    ['return 1', 1],
    [code, 15e6],
  ])
    expect(await run(client, each)).toBe(result);
});

test('endless printing is cut off', async () => {
  const result = await call(await open(), 'code_run_code', { code: 'for (let n = 0; n < 5000; n++) console.log(n)' });
  expect(textOf(result)).toMatch(/"1999","\[nothing more is printed\]"\]/);
});

test('cancelling a script cancels its calls', async () => {
  const [client, direct] = [await open(), await connect(`${url}/mcp`)];
  const cancelled = async () => JSON.parse(await callText(direct, 's_cancelled')).length;
  const before = await cancelled();
  const abort = new AbortController();
  const params = { name: 'code_run_code', arguments: { code: 'await tools.s_wait({ ms: 30000, steps: 1000 })' } };
  await expect(client.callTool(params, { signal: abort.signal, onprogress: () => abort.abort() })).rejects.toThrow();
  await expect.poll(cancelled).toBe(before + 1);
});

test('a script may come as a block of Markdown', async () => {
  expect(await run(await open(), '```ts\nreturn `two`;\n```\n')).toBe('two');
});
