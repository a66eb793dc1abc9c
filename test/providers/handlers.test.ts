import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { apiAt } from '../support/api.ts';
import { callText, connect, ERAS, textOf } from '../support/clients.ts';
import { official } from '../support/servers.ts';
import { KEY, type Running, Yard } from '../support/yard.ts';

const SHOP = `documentation: Looks up orders.
code: |
  async def find_order(context, order_id, token):
      return {"ok": True, "order": order_id, "length": len(token)}
tools:
  - name: find_order
    function: find_order
    description: Finds one order by its id.
    input_schema: { type: object, properties: { order_id: { type: string }, token: {} }, required: [order_id, token] }
    secrets: { env: { token: SHOP_TOKEN } }
`;

const NAMES = 'echo fail meet steps question picture relay recurse noisy unwritable crash wait stopped'.split(' ');
const TOOLS = `tools: [${NAMES.map((name) => `{name: ${name}}`).join(', ')}]\n`;

const PYTHON = `code: |
  import asyncio, os, subprocess, threading
  def fail():
      raise ValueError("no such order")
  async def echo(value=None): return value
  together = threading.Barrier(4, timeout=10)
  def meet():
      together.wait()
      return "met"
  async def steps(context):
      context.progress(1, 2, context["tool_name"])
      await context.progress(2, 2)
      await asyncio.sleep(0.05)
  async def question(context, text): return (await context.ask(text))["content"]["answer"]
  def picture(context): return context.image(b"abc")
  def relay(context, tool, args): return context.call_tool(tool, args)
  async def recurse(context): return await context.call_tool("py.recurse")
  def noisy():
      print('{"jsonrpc":"2.0","id":1,"result":{}} from python', end="")
      subprocess.run(["echo", "from a subprocess"])
      return "quiet"
  def unwritable(): return object()
  def crash(): os._exit(3)
  cancelled = 0
  async def wait(context):
      global cancelled
      context.progress(1)
      try: await asyncio.sleep(60)
      finally: cancelled += 1
  def stopped(): return cancelled
${TOOLS}`;

const TYPESCRIPT = `language: typescript
code: |
  export function fail(): never {
    throw new RangeError('no such order');
  }
  import type { Handler } from 'toolyard';
  import { execSync } from 'node:child_process';
  import { setTimeout as sleep } from 'node:timers/promises';
  import { MET } from './lib/words';
  export const echo: Handler = ({ value }) => value;
  const waiting: (() => void)[] = await Promise.resolve([]);
  export const meet = () => new Promise((done) => waiting.push(() => done(MET)) === 4 && waiting.map((go) => go()));
  export const steps: Handler = async (_args, { progress, tool_name }) => {
    progress(1, 2, tool_name);
    progress(2, 2);
    await sleep(50);
  };
  export const question = async ({ text }, context) => (await context.ask(text)).content.answer;
  export const picture = (_args, context) => context.image(Buffer.from('abc'));
  export const relay = ({ tool, args }, context) => context.call_tool(tool, args);
  export const recurse = (_args, context) => context.call_tool('ts.recurse');
  export function noisy() {
    process.stdout.write('{"jsonrpc":"2.0","id":1,"result":{}} from typescript');
    execSync('printf "from a subprocess"', { stdio: ['ignore', 'inherit', 'inherit'] });
    console.log();
    return 'quiet';
  }
  export function unwritable() { const loop = {}; return Object.assign(loop, { loop }); }
  export const crash = () => process.exit(3);
  let cancelled = 0;
  export const wait = (_args, { progress, signal }) => {
    progress(1);
    return sleep(60_000, null, { signal }).finally(() => cancelled++);
  };
  export const stopped = () => cancelled;
${TOOLS}`;

const MARKED = `from typing import Annotated, Literal, Optional
from mcp_proxy.custom_tools import ProxyContext

@custom_tool(name="find", description="Finds things.")
async def search(query: Annotated[str, "What to find"], ctx: ProxyContext, tags: Optional[list[str]] = None,
                 order: Literal["new", "old"] = "new", limit: int = 10) -> dict:
    return {"query": query, "limit": limit, "tool": ctx.tool_name}

def helper(): pass
`;

const hanging = (language: string, code: string) => ({
  timeout_seconds: 1,
  provider: { language, code, tools: [{ name: 'spin' }, { name: 'fine' }] },
});

let yard: Yard;
let gateway: Running;
let url: string;

beforeAll(async () => {
  yard = new Yard({
    providers_dir: 'providers',
    mcp_servers: {
      everything: {
        ...official('everything'),
        tools: { echo: {}, 'get-sum': { parameters: { b: { hidden: true, default: 100 } } } },
      },
      marked: { provider: { code_file: 'marked.py' } },
      common: {
        provider: {
          language: 'javascript',
          code: 'exports.sep = () => require("path").sep;',
          tools: [{ name: 'sep' }],
        },
      },
      stuck_ts: hanging('typescript', 'export const spin = () => { for (;;); }; export const fine = () => "fine";'),
      stuck_py: hanging('python', 'async def spin():\n  while True: pass\ndef fine(): return "fine"'),
      stuck_thread: hanging('python', 'def spin():\n  while True: pass\ndef fine(): return "fine"'),
    },
    tool_views: { default: { include_all: true }, narrow: { tools: { py: ['relay'], ts: ['relay'] } } },
  });
  yard.write('providers/shop.yaml', `\ufeff${SHOP.replaceAll('\n', '\r\n')}`);
  yard.write('providers/py.yaml', PYTHON);
  yard.write('providers/ts.yml', TYPESCRIPT);
  yard.write('providers/lib/words.ts', 'export const MET: string = "met";');
  yard.write('marked.py', MARKED);
  gateway = await yard.serve();
  url = `${gateway.url}/mcp`;
  await apiAt(gateway.url)('status.get', { wait_seconds: 60 });
}, 90_000);

afterAll(() => yard.close());

describe.each(['py', 'ts'])('a handler in %s', (name) => {
  test('returns a string as text, and any other value as JSON', async () => {
    const client = await connect(url);
    const echo = (value) => client.callTool({ name: `${name}_echo`, arguments: { value } });
    expect((await echo('é "😀"\n')).content).toEqual([{ type: 'text', text: 'é "😀"\n' }]);
    expect(textOf(await echo([1, null]))).toBe('[1,null]');
    expect((await echo({ content: [{ type: 'book' }] })).structuredContent).toEqual({ content: [{ type: 'book' }] });
  });

  test('keeps the digits of a long integer', async () => {
    const response = await fetch(`${gateway.url}/v1/tools/${name}_echo/invoke`, {
      method: 'POST',
      headers: { authorization: `Bearer ${KEY}` },
      body: '{"arguments": {"value": [9007199254740993]}}',
    });
    expect((await response.json()).content[0].text).toBe('[9007199254740993]');
  });

  test("fails with the line of the user's file", async () => {
    const client = await connect(url);
    const result = await client.callTool({ name: `${name}_fail` });
    expect(result.isError).toBe(true);
    expect(textOf(result)).toMatch(/^(Value|Range)Error: no such order \((py\.yaml|ts\.yml):4\)$/);
    expect(await callText(client, `${name}_unwritable`)).toMatch(/^TypeError: .*JSON/);
  });

  test('runs beside other calls', async () => {
    const client = await connect(url);
    const answers = await Promise.all([1, 2, 3, 4].map(() => callText(client, `${name}_meet`)));
    expect(answers).toEqual(['met', 'met', 'met', 'met']);
  });

  test('reports progress and returns an image', async () => {
    const client = await connect(url);
    const updates = [];
    await client.callTool({ name: `${name}_steps` }, { onprogress: (update) => updates.push(update) });
    expect(updates).toEqual([
      { progress: 1, total: 2, message: 'steps' },
      { progress: 2, total: 2 },
    ]);
    const { content } = await client.callTool({ name: `${name}_picture` });
    expect(content).toEqual([{ type: 'image', data: 'YWJj', mimeType: 'image/png' }]);
  });

  test('asks exactly its own caller, in either era, while others are asked too', async () => {
    const answers = [...ERAS, ...ERAS].map(async (era, index) => {
      const prepare = (client) =>
        client.setRequestHandler('elicitation/create', ({ params }) => ({
          action: 'accept',
          content: { answer: `${index} was asked ${params.message}` },
        }));
      const client = await connect(url, { era, prepare, capabilities: { elicitation: { form: {} } } });
      return callText(client, `${name}_question`, { text: `for ${index}` });
    });
    expect(await Promise.all(answers)).toEqual(
      [0, 1, 2, 3].map((index) => `${index} was asked [${name}] for ${index}`),
    );
    expect(await callText(await connect(url), `${name}_question`, { text: '?' })).toMatch(/Error: .*elicitation/);
  });

  test("calls tools that its view does not list, under the server's allowlist and hidden parameters", async () => {
    const client = await connect(`${gateway.url}/view/narrow/mcp`);
    const relay = (tool, args) => callText(client, `${name}_relay`, { tool, args });
    expect(await relay('everything.get-sum', { a: 1 })).toContain('101');
    expect(await relay('everything.get-sum', { a: 1, b: 2 })).toContain('has no parameter "b"');
    expect(await relay('everything.get-env', {})).toContain('Unknown tool');
    expect(await relay('everythng.echo', {})).toContain('Did you mean "everything"?');
    const rows = await yard.json('audit', '--tool', 'everything.get-sum');
    expect(rows[0]).toMatchObject({ view: 'narrow', client: 'test-client', server: 'everything' });
  });

  test('cannot call itself without end', async () => {
    expect(await callText(await connect(url), `${name}_recurse`)).toContain('8 deep at most');
  });

  test('prints to the log, and never into a result', async () => {
    expect(await callText(await connect(url), `${name}_noisy`)).toBe('quiet');
    await expect.poll(() => gateway.stderr).toContain(name === 'py' ? 'from python' : 'from typescript');
  });

  test('is cancelled when its caller stops waiting', async () => {
    const client = await connect(url);
    const abort = new AbortController();
    const options = { signal: abort.signal, onprogress: () => abort.abort() };
    await expect(client.callTool({ name: `${name}_wait` }, options)).rejects.toThrow();
    await expect.poll(() => callText(client, `${name}_stopped`)).toBe('1');
  });

  test('that crashes costs its own call, and is restarted', async () => {
    const client = await connect(url);
    expect(await callText(client, `${name}_crash`)).toContain('exited with code 3');
    expect(await callText(client, `${name}_echo`, { value: 'back' })).toBe('back');
  });
});

test('a handler that hangs times out, and its provider serves again', async () => {
  const client = await connect(url);
  for (const name of ['stuck_ts', 'stuck_py', 'stuck_thread']) {
    expect(await callText(client, `${name}_spin`)).toContain('timed out');
    await expect.poll(() => callText(client, `${name}_fine`), { timeout: 20_000 }).toBe('fine');
  }
}, 90_000);

test('a secret is read at each call, is in no schema, and overrides an argument', async () => {
  const client = await connect(url);
  const find = () => callText(client, 'shop_find_order', { order_id: 'A1', token: 'x' });
  const { inputSchema } = (await client.listTools()).tools.find((tool) => tool.name === 'shop_find_order');
  expect(inputSchema).toEqual({ type: 'object', properties: { order_id: { type: 'string' } }, required: ['order_id'] });
  expect(await find()).toBe('SHOP_TOKEN is not set. Run: toolyard secrets set SHOP_TOKEN');
  yard.write('.env', 'SHOP_TOKEN=twelve-chars\n');
  expect(await find()).toBe('{"ok":true,"order":"A1","length":12}');
  await yard.exec(['secrets', 'set', 'SHOP_TOKEN', ...yard.workspaceArgs], { input: 'fourteen-chars\n' });
  await expect.poll(find).toContain('"length":14');
  expect(await callText(client, 'py_echo', { value: 'twelve-chars' })).toBe('[masked]');
  expect(await callText(client, 'shop_find_order', {})).toContain('"order_id" is required');
});

test('@custom_tool publishes a function with a schema from its type hints', async () => {
  const client = await connect(url);
  const tools = (await client.listTools()).tools.filter((tool) => tool.name.startsWith('marked_'));
  expect(tools).toMatchObject([{ name: 'marked_find', description: 'Finds things.' }]);
  expect(tools[0].inputSchema).toEqual({
    type: 'object',
    required: ['query'],
    properties: {
      query: { type: 'string', description: 'What to find' },
      tags: { anyOf: [{ type: 'array', items: { type: 'string' } }, { type: 'null' }] },
      order: { enum: ['new', 'old'], default: 'new' },
      limit: { type: 'integer', default: 10 },
    },
  });
  expect(await callText(client, 'marked_find', { query: 'q' })).toBe('{"query":"q","limit":10,"tool":"find"}');
});

test('JavaScript may be CommonJS', async () => {
  expect(await callText(await connect(url), 'common_sep')).toBe('/');
});
