import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { callText, connect, textOf } from '../support/clients.ts';
import { official } from '../support/servers.ts';
import { type Running, testYard, Yard } from '../support/yard.ts';

const TYPESCRIPT = `import type { PostCallHook, PreCallHook } from 'toolyard';
export const before: PreCallHook = async (args, context) => {
  if (args.text === 'throw') throw new Error('broken hook');
  if (args.text === 'abort') return { abort: true, abort_reason: 'not today' };
  if (args.text === 'context') return { args: { text: JSON.stringify(context) } };
  if (args.text === 'invalid') return { args: { text: 7 } };
  if (args.text === 'misspelt') return { abrot: true };
  if (args.text === 'hang') await new Promise(() => {});
  if (args.text === 'crash') process.exit(1);
};
export const after: PostCallHook = (result, args) => {
  if (args.text === 'withhold') return { abort: true, abort_reason: 'too private' };
  if (args.text === 'shout') return { result: { ...result, content: [{ type: 'text', text: result.content[0].text.toUpperCase() }] } };
  if (args.text === 'leak') return { result: 'canary-0123456789' };
};
`;

const PYTHON = `import asyncio, json, os
async def before(args, context):
    if args["text"] == "throw": raise Exception("broken hook")
    if args["text"] == "abort": return HookResult(abort=True, abort_reason="not today")
    if args["text"] == "context": return {"args": {"text": json.dumps({**context, "view_name": context.view_name})}}
    if args["text"] == "invalid": return {"args": {"text": 7}}
    if args["text"] == "misspelt": return {"abrot": True}
    if args["text"] == "hang": await asyncio.sleep(600)
    if args["text"] == "crash": os._exit(1)
def after(result, args, context):
    if args["text"] == "withhold": return {"abort": True, "abort_reason": "too private"}
    if args["text"] == "shout": return {"result": result["content"][0]["text"].upper()}
    if args["text"] == "leak": return {"result": "canary-0123456789"}
`;

const provider = {
  language: 'javascript',
  code: `let runs = 0;
    export const echo = ({ text }) => (runs++, text);
    export const count = () => runs;
    export const relay = ({ inner }, context) => context.call_tool('a.echo', { text: inner });`,
  tools: [
    { name: 'echo', input_schema: { properties: { text: { type: 'string' } } } },
    { name: 'count' },
    { name: 'relay' },
  ],
};

const hooked = (file: string, more = {}) => ({
  include_all: true,
  hooks: { pre_call: `${file}#before`, post_call: `${file}#after`, timeout_seconds: 3 },
  ...more,
});

let yard: Yard;
let gateway: Running;
const view = (name: string) => connect(`${gateway.url}/view/${name}/mcp`);

beforeAll(async () => {
  const composite_tools = { both: { parallel: { one: { tool: 'a.echo', args: { text: 'abort' } } } } };
  yard = new Yard({
    mcp_servers: { a: { provider }, unused: { enabled: false, command: 'x', env: { TOKEN: 'canary-0123456789' } } },
    tool_views: {
      default: { include_all: true },
      ts: hooked('hooks.ts'),
      py: hooked('hooks.py'),
      search: hooked('hooks.ts', { exposure_mode: 'code', composite_tools }),
      live: { include_all: true, hooks: { pre_call: 'live.js#check' } },
    },
  });
  yard.write('hooks.ts', TYPESCRIPT);
  yard.write('hooks.py', PYTHON);
  gateway = await yard.serve();
});

afterAll(() => yard.close());

describe.each(['ts', 'py'])('hooks in %s', (name) => {
  test('leave a call alone, or change its arguments or its result', async () => {
    const client = await view(name);
    expect(await callText(client, 'a_echo', { text: 'plain' })).toBe('plain');
    expect(await callText(client, 'a_echo', { text: 'shout' })).toBe('SHOUT');
    expect(await callText(client, 'a_echo', { text: 'leak' })).toBe('[masked]');
    expect(JSON.parse(await callText(client, 'a_echo', { text: 'context' }))).toEqual({
      view_name: name,
      tool_name: 'a_echo',
      original_name: 'echo',
      upstream_server: 'a',
      principal: expect.any(String),
    });
  });

  test('stop the call when they abort, fail, hang, crash or make no sense', async () => {
    const [client, plain] = [await view(name), await view('default')];
    const runs = await callText(plain, 'a_count');
    const reasons = {
      abort: 'not today',
      throw: `broken hook (hooks.${name}:3)`,
      invalid: '"text" must be string',
      misspelt: 'it returned "abrot"',
      hang: 'timed out',
      crash: 'exited with code 1',
    };
    for (const [text, reason] of Object.entries(reasons)) {
      const result = await client.callTool({ name: 'a_echo', arguments: { text } });
      expect([result.isError, textOf(result)]).toEqual([true, expect.stringContaining(reason)]);
    }
    expect(await callText(plain, 'a_count')).toBe(runs);
    expect(await callText(client, 'a_echo', { text: 'withhold' })).toMatch(/too private\nThe call ran/);
  });

  test("meet a handler's own calls", async () => {
    expect(await callText(await view(name), 'a_relay', { text: '', inner: 'abort' })).toContain('not today');
  });
});

test('hooks meet the calls of a composite and of a script', async () => {
  const client = await view('search');
  const code = 'return await tools.a_echo({ text: "abort" })';
  expect(await callText(client, 'search_run_code', { code })).toContain('not today');
  expect(await callText(client, 'search_run_code', { code: 'return await tools.both({})' })).toContain('not today');
});

test('a file that is missing or lacks the function stops calls, and a save counts at once', async () => {
  const client = await view('live');
  const echo = () => callText(client, 'a_echo', { text: 'plain' });
  expect(await echo()).toContain('live.js: there is no such file');
  yard.write('live.js', 'export function chek() {}');
  expect(await echo()).toContain('live.js has no function "check". Did you mean "chek"?');
  yard.write('live.js', 'export const check = () => ({ args: { text: "changed" } });');
  expect(await echo()).toBe('changed');
});

test('a changed text leaves no copy behind, and a client that checks the outputSchema accepts the result', async () => {
  const code = "export const order = () => ({ card: 'PRIVATE' });";
  const yard = testYard({
    limits: { first_list_wait_seconds: 40 },
    mcp_servers: {
      files: official('filesystem', './notes'),
      shop: { provider: { language: 'javascript', code, tools: [{ name: 'order' }] } },
    },
    tool_views: { default: { include_all: true, hooks: { pre_call: 'hooks.js#pre', post_call: 'hooks.js#post' } } },
  });
  yard.write(
    'hooks.js',
    `export const pre = ({ path }) => (path === 'early' ? { result: 'from the hook' } : undefined);
     export function post(result, { head }) {
       if (head === 2) return { result: { lines: 2 } };
       if (head) return { result: 'withheld' };
       result.content[0].text = result.content[0].text.replace('PRIVATE', '***');
       return { result };
     }`,
  );
  const path = yard.write('notes/a.txt', 'a PRIVATE note');
  const client = await connect(`${(await yard.serve()).url}/mcp`);
  const structured = async (name, args = {}) => {
    // The client checks a result only while its list is fresh.
    await client.listTools();
    return (await client.callTool({ name, arguments: args })).structuredContent;
  };
  expect(await structured('files_read_text_file', { path })).toEqual({ content: 'a *** note' });
  expect(await structured('shop_order')).toEqual({ card: '***' });
  expect(await structured('files_read_text_file', { path, head: 1 })).toEqual({ hook_result: 'withheld' });
  expect(await structured('files_read_text_file', { path, head: 2 })).toEqual({ lines: 2 });
  expect(await structured('files_read_text_file', { path: 'early' })).toEqual({ hook_result: 'from the hook' });
});
