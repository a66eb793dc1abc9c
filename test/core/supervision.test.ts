import { existsSync, readFileSync } from 'node:fs';
import { connect as openSocket } from 'node:net';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { callText, connect, toolNames } from '../support/clients.ts';
import { MODERN_META, POST_HEADERS, rawClient } from '../support/raw.ts';
import { isAlive, scripted } from '../support/servers.ts';
import { testYard } from '../support/yard.ts';

const JOURNAL = ['--journal', 'journal'];
const SILENT = { command: process.execPath, args: ['-e', 'process.stdin.resume()'] };
const PATIENT = { first_list_wait_seconds: 40 };

function startsIn(yard) {
  const file = join(yard.dir, 'journal');
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  return [...text.matchAll(/^(\d+) start$/gm)].map(([, pid]) => Number(pid));
}

async function served(config, options = {}) {
  const yard = testYard(config);
  const gateway = await yard.serve();
  return { yard, gateway, client: await connect(`${gateway.url}/mcp`, options) };
}

test('stopping the gateway ends a grandchild that ignores SIGTERM', async () => {
  const { gateway, client } = await served({ mcp_servers: { s: scripted() } });
  const grandchild = Number(await callText(client, 's_grandchild'));
  expect(isAlive(grandchild)).toBe(true);
  expect(await gateway.stop()).toBe(0);
  await expect.poll(() => isAlive(grandchild)).toBe(false);
});

test('closing the stdin of `stdio` ends the whole tree, and its stdout holds only JSON-RPC', async () => {
  const yard = testYard({ mcp_servers: { s: scripted('--dribble') } }, { TOOLYARD_LOG_LEVEL: 'debug' });
  const gateway = yard.spawn(['stdio', ...yard.workspaceArgs]);
  const send = (id, method, params) =>
    gateway.child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\r\n`);
  send(1, 'initialize', { protocolVersion: '2025-06-18', capabilities: {} });
  gateway.child.stdin.write('not json\n');
  send(2, 'tools/call', { name: 's_echo', arguments: { message: '🌍\r\n🌍' } });
  send(3, 'tools/call', { name: 's_grandchild' });
  await expect.poll(() => gateway.stdout).toContain('"id":3');
  gateway.child.stdin.end();
  expect(await gateway.exited).toBe(0);
  const messages = gateway.stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const textFor = (id) => messages.find((message) => message.id === id).result.content[0].text;
  expect(messages).toContainEqual(
    expect.objectContaining({ id: null, error: expect.objectContaining({ code: -32700 }) }),
  );
  expect(textFor(2)).toBe('🌍\r\n🌍');
  expect(gateway.stderr).toContain('Scripted server is ready');
  await expect.poll(() => isAlive(Number(textFor(3)))).toBe(false);
});

test('twenty first calls at once start one child', async () => {
  const { yard, client } = await served({ mcp_servers: { s: scripted('--delay', '300', ...JOURNAL) } });
  const counts = await Promise.all(Array.from({ length: 20 }, () => callText(client, 's_count')));
  expect(new Set(counts).size).toBe(20);
  expect(startsIn(yard)).toHaveLength(1);
});

test('stopping while a server starts leaves no child', async () => {
  const { yard, gateway } = await served({ mcp_servers: { s: scripted('--delay', '30000', ...JOURNAL) } });
  await expect.poll(() => startsIn(yard)).toHaveLength(1);
  await gateway.stop();
  expect(isAlive(startsIn(yard)[0])).toBe(false);
});

test('a child that exits during a call is explained, cleaned up after and restarted', async () => {
  const { yard, client } = await served({
    mcp_servers: { s: { ...scripted(), env: { API_TOKEN: 'canary-token-value' } } },
  });
  const grandchild = Number(await callText(client, 's_grandchild'));
  const result = await client.callTool({
    name: 's_crash',
    arguments: { code: 7, last_words: 'bad key canary-token-value' },
  });
  expect(result.isError).toBe(true);
  expect(result.content[0].text).toMatch(/Server "s" exited with code 7.*bad key \[masked\].*was not sent again/s);
  expect(await callText(client, 's_count')).toBe('1');
  await expect.poll(() => isAlive(grandchild)).toBe(false);
  expect(await yard.json('audit', '--outcome', 'failed')).toMatchObject([{ tool: 's_crash', server: 's' }]);
});

test('a missing and a silent server cost only themselves, and say why', async () => {
  const mcp_servers = {
    gone: { command: 'no-such-program' },
    silent: SILENT,
    unset: scripted('${NOT_SET}'),
    s: scripted(),
  };
  const { yard, client } = await served({ mcp_servers, limits: { first_list_wait_seconds: 1 } });
  await expect.poll(() => toolNames(client)).toContain('s_echo');
  expect(await callText(client, 'gone_anything')).toContain(
    `"no-such-program" was not found in PATH (${process.env.PATH}`,
  );
  expect((await yard.json('status', '--wait', '2')).servers.slice(0, 3)).toMatchObject([
    { state: 'failed', reason: expect.stringContaining('was not found') },
    { state: 'starting', reason: 'has not answered yet' },
    { state: 'failed', reason: expect.stringContaining('NOT_SET is not set. Run: toolyard secrets set NOT_SET') },
  ]);
});

test('a late server is announced to the session that has already listed', async () => {
  let announced = false;
  const prepare = (client) =>
    client.setNotificationHandler('notifications/tools/list_changed', () => {
      announced = true;
    });
  const config = { mcp_servers: { s: scripted('--delay', '2500') }, limits: { first_list_wait_seconds: 0.1 } };
  const { client } = await served(config, { prepare });
  expect(await toolNames(client)).not.toContain('s_echo');
  await expect.poll(() => announced).toBe(true);
  expect(await callText(client, 's_echo', { message: 'late' })).toBe('late');
});

test('a first list waits for a slow server, and a second start lists before it is up', async () => {
  const { yard, gateway, client } = await served({
    mcp_servers: { s: scripted('--delay', '${DELAY:-500}') },
    limits: PATIENT,
  });
  expect(await toolNames(client)).toContain('s_echo');
  await gateway.stop();
  const again = await yard.serve([], { DELAY: '600000' });
  expect(await toolNames(await connect(`${again.url}/mcp`))).toContain('s_echo');
});

test('a legacy server is found out whether it ignores the probe or dies of it, and of any revision', async () => {
  const mcp_servers = {
    ignores: scripted('--probe', 'ignore', '--revision', '2024-11-05'),
    dies: scripted('--probe', 'exit', '--revision', '2025-03-26'),
    slow: scripted('--era', 'modern', '--delay', '2000'),
  };
  const { servers } = await testYard({ mcp_servers }).json('status', '--wait', '40');
  expect(servers.map(({ revision }) => revision)).toEqual(['2024-11-05', '2025-03-26', '2026-07-28']);
});

test('a child gets its arguments unchanged, its own folder, and a clean environment', async () => {
  const args = ['two words', 'a&b|c', '"quoted"', "$HOME 'x'", ''];
  const server = { ...scripted('--', ...args), env: { GIVEN: '${FROM_FILE}-${FROM_HOST}' } };
  const yard = testYard({ mcp_servers: { s: server } }, { FROM_HOST: 'host', FROM_FILE: 'loses', LC_ALL: 'C' });
  yard.write('.env', '\uFEFFFROM_FILE="file"\r\n');
  const about = JSON.parse((await yard.json('call', 's_about')).content[0].text);
  expect([about.args, about.cwd, about.env.GIVEN]).toEqual([args, yard.dir, 'file-host']);
  expect(
    Object.keys(about.env)
      .filter((name) => !name.startsWith('__CF'))
      .sort(),
  ).toEqual(['GIVEN', 'HOME', 'LC_ALL', 'PATH']);
});

test('progress keeps a long call alive, while a silent one times out and is cancelled', async () => {
  const { client } = await served({ mcp_servers: { s: { ...scripted(), timeout_seconds: 1.5 } } });
  const reporting = client.callTool({ name: 's_wait', arguments: { ms: 2500, steps: 25 } }, { onprogress() {} });
  expect(await callText(client, 's_wait', { ms: 30_000 })).toContain('silent for 1.5 s');
  expect((await reporting).content[0].text).toBe('done');
  expect(JSON.parse(await callText(client, 's_cancelled'))).toHaveLength(1);
});

test('an oversized, too deep or broken answer fails its own call at once', async () => {
  const { client } = await served({ mcp_servers: { s: scripted() }, limits: { max_server_message_bytes: 100_000 } });
  const neighbour = callText(client, 's_wait', { ms: 500 });
  expect(await callText(client, 's_large', { bytes: 300_000 })).toContain('over 100000 bytes');
  expect(await callText(client, 's_verbatim', { result: `{"a":${'['.repeat(300)}${']'.repeat(300)}}` })).toContain(
    'deeper than 256',
  );
  expect(await callText(client, 's_verbatim', { result: '{"a":NaN}' })).toContain('cannot be read');
  expect(await neighbour).toBe('done');
});

test('a client that leaves before its reply disturbs nobody', async () => {
  const { gateway, client } = await served({ mcp_servers: { s: scripted() } });
  const leaver = await rawClient(`${gateway.url}/mcp`);
  const params = { name: 's_wait', arguments: { ms: 300 } };
  await expect(leaver.request('tools/call', params, { signal: AbortSignal.timeout(100) })).rejects.toThrow();
  expect(await callText(client, 's_wait', { ms: 400 })).toBe('done');
  expect(await callText(client, 's_cancelled')).toBe('[]');
});

test('a notification with an object for its token costs nothing', async () => {
  const { client } = await served({ mcp_servers: { s: scripted() } });
  const odd = '{"jsonrpc":"2.0","method":"notifications/progress","params":{"progressToken":{"toString":1}}';
  expect(await callText(client, 's_verbatim', { result: `{"content":[{"type":"text","text":"1"}]}}\n${odd}` })).toBe(
    '1',
  );
  expect(await callText(client, 's_echo', { message: 'alive' })).toBe('alive');
});

test('a client that leaves cancels all of its pipelined calls, not only the first', async () => {
  const { yard, gateway, client } = await served({ mcp_servers: { s: scripted(...JOURNAL) } });
  const { host, port } = new URL(gateway.url);
  const params = { name: 's_wait', arguments: { ms: 50_000 }, _meta: MODERN_META };
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params });
  const mirrored = { 'mcp-protocol-version': '2026-07-28', 'mcp-method': 'tools/call', 'mcp-name': 's_wait' };
  const headers = Object.entries({ ...POST_HEADERS, ...mirrored, host, 'content-length': body.length });
  await callText(client, 's_echo');
  const socket = openSocket(Number(port), '127.0.0.1');
  socket.write(`POST /mcp HTTP/1.1\r\n${headers.map((pair) => pair.join(': ')).join('\r\n')}\r\n\r\n${body}`.repeat(3));
  await expect.poll(() => readFileSync(join(yard.dir, 'journal'), 'utf8').match(/tools\/call/g)).toHaveLength(4);
  socket.destroy();
  await expect.poll(async () => JSON.parse(await callText(client, 's_cancelled'))).toHaveLength(3);
});
