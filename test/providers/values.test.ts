import { brotliCompressSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { apiAt } from '../support/api.ts';
import { callText, connect, textOf } from '../support/clients.ts';
import { echoApi } from '../support/echo-api.ts';
import { type Running, Yard } from '../support/yard.ts';

const PYTHON = `from __future__ import annotations
import dataclasses, enum, math, multiprocessing
from typing import Optional
from toolyard import Context, custom_tool

class Speed(enum.Enum):
    NOW = "now"

@dataclasses.dataclass
class Line:
    item: str
    speed: Optional[Speed] = None

@custom_tool
def order(lines: list[Line], speed: Optional[Speed] = None):
    return [lines[0].item, lines[0].speed.name, speed.name]

@custom_tool
def answer(question: str, context: str, **more):
    return question + context

@custom_tool
def hinted(count: int, call: Context, newer: int | None = None, unknown: Missing = None):
    return call.tool_name

@custom_tool
def spawned():
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(math.isqrt, (9,))

@custom_tool
def echo(value): return value
`;

const TYPESCRIPT = `export const echo = ({ value }) => value;
export const collections = () => ({ map: new Map([['a', 1]]), set: new Set([2]) });
export const documents = () => ({
  content: Array.from({ length: 50 }, (_, n) => ({ type: 'resource', resource: { uri: 'doc://' + n, text: 'x'.repeat(5000) } })),
});`;

const SANDBOXED = `export const echo = ({ value }) => value;
export const relay = async ({ value }, context) => (await context.call_tool('box.echo', { value })).structuredContent;
export const crowd = async ({ url }) => (await Promise.all(Array.from({ length: 40 }, () => fetch(url)))).length;`;

const PACKED = {
  '/gzip': ['gzip', gzipSync('{"a":1}')],
  '/br': ['br', brotliCompressSync('{"a":1}')],
  '/huge': ['gzip', gzipSync(Buffer.alloc(3_000_000))],
  '/broken': ['gzip', Buffer.from('plain')],
};

let yard: Yard;
let gateway: Running;
let api: Awaited<ReturnType<typeof echoApi>>;
const crowd = { open: 0, most: 0 };

beforeAll(async () => {
  api = await echoApi(({ url }, response) => {
    if (url === '/crowd') {
      crowd.most = Math.max(crowd.most, ++crowd.open);
      return setTimeout(() => {
        crowd.open--;
        response.end();
      }, 200);
    }
    const [encoding, body] = PACKED[url] ?? [];
    return body ? response.setHeader('content-encoding', encoding).end(body) : false;
  });
  const tools = (...names: string[]) => names.map((name) => ({ name }));
  const sandbox = { hosts: [new URL(api.url).host] };
  yard = new Yard({
    limits: { max_server_message_bytes: 2_000_000, script_memory_mb: 16 },
    mcp_servers: {
      py: { provider: { code: PYTHON } },
      ts: { provider: { language: 'typescript', code: TYPESCRIPT, tools: tools('echo', 'collections', 'documents') } },
      box: { provider: { language: 'typescript', sandbox, code: SANDBOXED, tools: tools('echo', 'crowd', 'relay') } },
      api: {
        provider: { rest: { base_url: api.url, endpoints: [{ name: 'get', path: '/{name}' }] } },
        tools: { get: { parameters: { tenant: { hidden: true } } } },
      },
    },
    tool_views: { default: { include_all: true }, code: { include_all: true, exposure_mode: 'code' } },
  });
  gateway = await yard.serve();
  const states = async () => (await apiAt(gateway.url)('status.get')).servers.map((each) => each.reason ?? each.state);
  await vi.waitFor(async () => expect(await states()).toEqual(['ready', 'ready', 'ready', 'ready']), {
    timeout: 25_000,
    interval: 200,
  });
});

afterAll(async () => {
  await yard.close();
  api.close();
});

const direct = () => connect(`${gateway.url}/mcp`);

async function runCode(code: string) {
  const client = await connect(`${gateway.url}/view/code/mcp`);
  return (await client.callTool({ name: 'code_run_code', arguments: { code } })).structuredContent;
}

test('a Python argument is what its hint says, and a hint that cannot be read costs no other', async () => {
  const client = await direct();
  const { tools } = await client.listTools();
  const propertiesOf = (name) => tools.find((tool) => tool.name === name).inputSchema.properties;
  expect(propertiesOf('py_order').lines.items).toMatchObject({ properties: { item: {} }, required: ['item'] });
  const order = { lines: [{ item: 'tea', speed: 'now' }], speed: 'now' };
  expect(await callText(client, 'py_order', order)).toBe('["tea","NOW","NOW"]');
  expect(await callText(client, 'py_answer', { question: 'a', context: 'b' })).toBe('ab');
  expect(propertiesOf('py_hinted').count).toEqual({ type: 'integer' });
  expect(await callText(client, 'py_hinted', { count: 1 })).toBe('hinted');
});

test('a Python handler can spawn processes', async () => {
  expect(await callText(await direct(), 'py_spawned')).toBe('3');
});

test('a Map and a Set keep their items', async () => {
  expect(await callText(await direct(), 'ts_collections')).toBe('{"map":{"a":1},"set":[2]}');
});

test.each(['py', 'ts', 'box'])('a script gets the value of a %s handler with its type', async (server) => {
  const values = [false, 5, null, '5', 'null', [1]];
  const code = `return Promise.all(${JSON.stringify(values)}.map((value) => tools.${server}_echo({ value })))`;
  expect(await runCode(code)).toEqual({ result: values, logs: [] });
});

test('small embedded resources that add up are bounded, and keep their URIs', async () => {
  const client = await direct();
  const { content, structuredContent } = await client.callTool({ name: 'ts_documents' });
  expect(content.map(({ type }) => type)).toEqual(['text', 'resource_link']);
  const page = { token: structuredContent.token, line_offset: 98 };
  expect(JSON.parse(await callText(client, 'preview_cached_output', page)).content).toBe(
    `doc://49\n${'x'.repeat(5000)}`,
  );
});

test("a script's open calls count against its memory, and finished ones do not", async () => {
  const start = "const big = 'x'.repeat(1_000_000);";
  const atOnce = await runCode(`${start} for (let n = 0; n < 20; n++) tools.nothing({ big });`);
  expect(atOnce.error).toContain('carry more than the memory limit');
  const inTurn = await runCode(`${start} for (let n = 0; n < 20; n++) await tools.ts_echo({ big }); return 'done';`);
  expect(inTurn.result).toBe('done');
});

test("a sandboxed tool's requests take turns", async () => {
  expect(await callText(await direct(), 'box_crowd', { url: `${api.url}/crowd` })).toBe('40');
  expect(crowd.most).toBeLessThanOrEqual(16);
});

test('more sandboxed calls than there are threads can each call their own provider', async () => {
  const values = Array.from({ length: 40 }, (_, n) => n);
  const code = `return Promise.all(${JSON.stringify(values)}.map((value) => tools.box_relay({ value })))`;
  expect((await runCode(code)).result).toEqual(values);
});

test('a call that fails after its script has returned is in the logs', async () => {
  const { result, logs } = await runCode("[1].forEach(async () => await tools.nothing()); return 'sent';");
  expect(result).toBe('sent');
  expect(logs).toEqual([expect.stringContaining('after the code had returned: There is no tool named "nothing"')]);
});

test('a compressed answer is read, within the size limit', async () => {
  const client = await direct();
  expect(await callText(client, 'api_get', { name: 'gzip' })).toBe('{"a":1}');
  expect(await callText(client, 'api_get', { name: 'br' })).toBe('{"a":1}');
  expect(await callText(client, 'api_get', { name: 'huge' })).toContain('sent over 2000000 bytes');
  expect(await callText(client, 'api_get', { name: 'broken' })).toContain('cannot be decompressed');
});

test.each(['tenant[0]', 'Tenant[id]', 'tenant.id'])('%s does not reach a hidden parameter', async (name) => {
  const result = await (await direct()).callTool({ name: 'api_get', arguments: { name: 'orders', [name]: 'other' } });
  expect(textOf(result)).toContain(`has no parameter "${name}"`);
  expect(api.requests.map(({ url }) => url).join()).not.toContain('orders');
});
