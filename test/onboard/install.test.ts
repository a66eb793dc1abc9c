import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, lstatSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { parse as parseJsonc } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import { expect, onTestFinished, test } from 'vitest';
import { BIN, testYard } from '../support/yard.ts';

const MEMORY = join(process.cwd(), 'node_modules/@modelcontextprotocol/server-memory/dist/index.js');
const read = (file: string) => readFileSync(file, 'utf8');

const ZED = `\uFEFF// Mine\r
{\r
\t"theme": "One Dark", // dark\r
\t"context_servers": {\r
\t\t// The graph\r
\t\t"memory": { "command": ${JSON.stringify(process.execPath)}, "args": [${JSON.stringify(MEMORY)}], "env": { "API_KEY": "canary-0123456789" } },\r
\t\t"later": { "source": "extension" }, /* keep */\r
\t},\r
}`;

test('installing twice into a commented file and uninstalling returns its bytes', async () => {
  const yard = testYard();
  const file = yard.write('.config/zed/settings.json', ZED);
  chmodSync(file, 0o640);

  const first = await yard.json('install', 'zed');
  expect(await yard.json('install', 'zed')).toMatchObject({ changed: false });

  expect(read(first.backup)).toBe(ZED);
  expect(statSync(file).mode & 0o777).toBe(0o640);
  expect(read(file).replace(/\r\n\t\t"toolyard": \{.*?\r\n\t\t\},/s, '')).toBe(ZED);
  await yard.run('uninstall', 'zed');
  expect(read(file)).toBe(ZED);
});

test("--replace takes out what is served, the entry works, and uninstall keeps the person's later edits", async () => {
  const yard = testYard();
  const file = yard.write('.config/zed/settings.json', ZED);
  await yard.run('import', '--from', 'zed', '--apply');

  expect(await yard.json('install', 'zed', '--replace')).toMatchObject({ entries: ['memory'] });
  const { context_servers: servers } = parseJsonc(read(file).slice(1));
  expect(Object.keys(servers)).toEqual(['toolyard', 'later']);

  const client = new Client({ name: 'test', version: '1' });
  onTestFinished(() => client.close());
  await client.connect(
    new StdioClientTransport({ ...servers.toolyard, env: { PATH: '', HOME: '/' }, stderr: 'ignore' }),
  );
  await expect
    .poll(async () => (await client.listTools()).tools.map(({ name }) => name))
    .toContain('memory_read_graph');

  yard.write('.config/zed/settings.json', read(file).replace('One Dark', 'One Light'));
  expect(await yard.json('uninstall', 'zed')).toMatchObject({ entries: ['memory'] });
  expect(parseJsonc(read(file).slice(1))).toEqual({ ...parseJsonc(ZED.slice(1)), theme: 'One Light' });
  for (const comment of ['// Mine', '// dark', '// The graph', '/* keep */']) expect(read(file)).toContain(comment);
});

test('--replace leaves an entry that lacks a secret, or that the view does not serve', async () => {
  const yard = testYard();
  const keyed = { command: 'a', env: { KEY: '${env:UNSET_KEY}' } };
  yard.write('.cursor/mcp.json', JSON.stringify({ mcpServers: { keyed } }));
  await yard.run('import', '--from', 'cursor', '--apply');
  yard.write('.cursor/mcp.json', JSON.stringify({ mcpServers: { keyed, fresh: { command: 'b' } } }));

  const { entries, kept } = await yard.json('install', 'cursor', '--replace');

  expect(entries).toEqual([]);
  expect(kept).toEqual([
    { name: 'keyed', reason: 'UNSET_KEY is not set' },
    { name: 'fresh', reason: 'the view "default" does not serve it' },
  ]);
});

test("--replace refuses to empty the file that is also the gateway's configuration", async () => {
  const yard = testYard();
  const file = yard.write('.cursor/mcp.json', '{"mcpServers": {"a": {"command": "a"}}}');
  const { code, stderr } = await yard.run('install', 'cursor', '--replace', '--config', file);
  expect([code, stderr]).toEqual([2, expect.stringContaining('would empty')]);
});

test("Codex's file keeps its comments, and is written through a symbolic link", async () => {
  const yard = testYard();
  const text =
    '# Mine\nmodel = "m"\n\n[mcp_servers.a]\ncommand = "a" # why\n\n# Projects\n[projects."/x"]\ntrusted = true';
  const real = yard.write('dotfiles/codex.toml', text);
  yard.write('.codex/other', '');
  symlinkSync(real, join(yard.dir, '.codex/config.toml'));
  await yard.run('import', '--from', 'codex', '--apply');

  await yard.run('install', 'codex', '--replace');

  expect(lstatSync(join(yard.dir, '.codex/config.toml')).isSymbolicLink()).toBe(true);
  expect(Object.keys(parseToml(read(real)).mcp_servers)).toEqual(['toolyard']);
  expect(read(real)).toContain('# Mine\nmodel = "m"\n\n# Projects\n');
  await yard.run('uninstall', 'codex');
  expect(read(real)).toBe(text);
});

test.for([
  ['claude-code', 'mcpServers', { type: 'http', url: 'https://gw.example.com/x/view/ops/mcp' }],
  ['vscode', 'servers', { type: 'http', url: 'https://gw.example.com/x/view/ops/mcp' }],
  ['windsurf', 'mcpServers', { serverUrl: 'https://gw.example.com/x/view/ops/mcp' }],
  ['gemini-cli', 'mcpServers', { httpUrl: 'https://gw.example.com/x/view/ops/mcp' }],
  ['cline', 'mcpServers', { type: 'streamableHttp', url: 'https://gw.example.com/x/view/ops/mcp' }],
] as const)(
  '--url writes the dialect of %s into a new file, which uninstall removes',
  async ([client, root, entry]) => {
    const yard = testYard();
    const { file } = await yard.json('install', client, '--url', 'https://gw.example.com/x/', '--view', 'ops');
    expect(JSON.parse(read(file))).toEqual({ [root]: { toolyard: entry } });
    await yard.run('uninstall', client);
    expect(existsSync(file)).toBe(false);
  },
);

test('a broken file, an unknown view and an unknown client change nothing', async () => {
  const yard = testYard();
  const file = yard.write('.cursor/mcp.json', '{"mcpServers": {"a": }');
  const outcomes = [
    await yard.run('install', 'cursor'),
    await yard.run('install', 'cursor', '--view', 'nope'),
    await yard.run('install', 'cusror'),
    await yard.run('install', 'claude-desktop', '--url'),
  ];
  expect(outcomes.map(({ code }) => code)).toEqual([2, 2, 2, 2]);
  expect(outcomes.map(({ stderr }) => stderr).join()).toMatch(/mcp.json:1:22 .*no view.*mean "cursor".*programs only/s);
  expect(read(file)).toBe('{"mcpServers": {"a": }');
});

test('init goes from a client file to a connected client, and leaves it what did not start', async () => {
  const yard = testYard();
  const mcpServers = { memory: { command: process.execPath, args: [MEMORY] }, gone: { command: 'no-such-program' } };
  const file = yard.write('.cursor/mcp.json', JSON.stringify({ mcpServers }));

  expect((await yard.run('init')).stdout).toContain('add --yes');
  expect(await yard.json('config', 'history')).toEqual([]);
  const { code, stdout } = await yard.run('init', '--yes', '--wait', '60');

  expect([code, stdout]).toEqual([0, expect.stringMatching(/memory: \d+ tools.*gone: .*not found/s)]);
  expect(Object.keys(JSON.parse(read(file)).mcpServers)).toEqual(['toolyard', 'gone']);
});

test('on a terminal, init asks its questions, hides a secret and tells of each failure once', async () => {
  const yard = testYard();
  const memory = { command: process.execPath, args: [MEMORY], env: { API_TOKEN: '${env:GRAPH_TOKEN}' } };
  const file = yard.write('.cursor/mcp.json', JSON.stringify({ mcpServers: { memory, gone: { command: 'no-such' } } }));
  const project = yard.write('work/.cursor/mcp.json', JSON.stringify({ mcpServers: { memory } }));
  const inTerminal =
    'import pty, sys; pty.spawn(["sh", "-c", \'stty cols 200 rows 50; exec "$@"\', "sh", *sys.argv[1:]])';
  const options = { cwd: join(yard.dir, 'work'), env: yard.env };
  const child = spawn('python3', ['-c', inTerminal, process.execPath, BIN, 'init', '--wait', '60'], options);
  onTestFinished(() => void child.kill());
  let screen = '';
  child.stdout.setEncoding('utf8').on('data', (text) => {
    screen += text;
  });

  const answers = { 'Import from': '', GRAPH_TOKEN: 'typed-0123456789', 'Connect to': '', 'Take out': '' };
  for (const [question, answer] of Object.entries(answers)) {
    await expect.poll(() => screen, { timeout: 60_000 }).toContain(question);
    child.stdin.write(`${answer}\r`);
  }
  await once(child, 'close');

  expect(screen).toMatch(/memory: \d+ tools/);
  expect(screen).not.toContain('typed-0123456789');
  expect(screen.match(/was not found/g)).toHaveLength(1);
  expect(screen).toContain(`${project} is unchanged`);
  expect(Object.keys(JSON.parse(read(file)).mcpServers)).toEqual(['toolyard', 'gone']);
}, 120_000);
