import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { request } from 'undici';
import { describe, expect, test } from 'vitest';
import { callText, connect } from '../support/clients.ts';
import { POST_HEADERS, post, rawClient } from '../support/raw.ts';
import { scripted, scriptedOverHttp } from '../support/servers.ts';
import { KEY, testYard } from '../support/yard.ts';

const INITIALIZE = {
  jsonrpc: '2.0',
  id: 1,
  method: 'initialize',
  params: { protocolVersion: '2025-11-25', capabilities: {} },
};

async function statusWith(url, headers) {
  const options = { method: 'POST', body: JSON.stringify(INITIALIZE), headers: { ...POST_HEADERS, ...headers } };
  const { statusCode, body } = await request(url, options);
  await body.dump();
  return statusCode;
}

describe('the door', () => {
  test('the first start prints a key once, which opens the default view and no other', async () => {
    const yard = testYard({ tool_views: { default: {}, other: {} } }, { TOOLYARD_API_KEY: undefined });
    const first = await yard.serve();
    const key = /Bearer (\S+)"/.exec(first.stdout)[1];
    await first.stop();
    const { url, stdout } = await yard.serve();
    expect(stdout).not.toContain(key);
    expect(await statusWith(`${url}/mcp`, { authorization: `Bearer ${key}` })).toBe(200);
    expect(await statusWith(`${url}/view/other/mcp`, { authorization: `Bearer ${key}` })).toBe(403);
    expect(await statusWith(`${url}/mcp`, { authorization: `Bearer ${key}x` })).toBe(401);
    expect(await statusWith(`${url}/mcp?access_token=${key}`, { authorization: undefined })).toBe(401);
    expect((await fetch(`${url}/sse`)).status).toBe(401);
  });

  test('a foreign Host or Origin is refused, even with --no-auth', async () => {
    const url = `${(await testYard({}).serve(['--no-auth'])).url}/mcp`;
    expect(await statusWith(url, { authorization: undefined, origin: new URL(url).origin })).toBe(200);
    expect(await statusWith(url, { host: 'rebound.test' })).toBe(403);
    expect(await statusWith(url, { host: '127.0.0.1.rebound.test' })).toBe(403);
    for (const origin of ['http://page.test', 'null', 'http://localhost:1'])
      expect(await statusWith(url, { origin })).toBe(403);
  });

  test('a public URL allows its own Host and keeps its prefix, and rules out --no-auth', async () => {
    const yard = testYard({}, { TOOLYARD_PUBLIC_URL: 'https://tools.test/gw' });
    const { url } = await yard.serve();
    for (const path of ['/mcp', '/gw/mcp']) {
      expect(await statusWith(url + path, { host: 'tools.test', origin: 'https://tools.test' })).toBe(200);
    }
    const reader = (await fetch(`${url}/sse`, { headers: POST_HEADERS })).body.getReader();
    expect(Buffer.from((await reader.read()).value).toString()).toMatch(
      /^event: endpoint\ndata: \/gw\/sse\?sessionId=/,
    );
    await reader.cancel();
    expect((await yard.run('serve', '--no-auth')).code).toBe(2);
    expect((await testYard({}).run('serve', '--no-auth', '--host', '0.0.0.0')).code).toBe(2);
  });
});

test('a malformed, oversized or too deep message is refused, and the session goes on', async () => {
  const { url } = await testYard({ mcp_servers: { s: scripted() } }).serve();
  const client = await rawClient(`${url}/mcp`);
  const refusals = [
    ['{"jsonrpc":', 400, 'ends too early'],
    [Buffer.from('{"jsonrpc":"2.0","method":"\xff"}', 'latin1'), 400, 'not valid UTF-8'],
    ['{"jsonrpc":"2.0","id":{},"method":"ping"}', 400, 'must be a string or a number'],
    ['[]', 400, 'batch is empty'],
    ['['.repeat(1_000_000), 400, 'deeper than 256'],
    [Buffer.alloc(17 * 1024 * 1024, ' '), 413, 'over 16777216 bytes'],
  ];
  for (const [body, status, cause] of refusals) {
    expect(await client.send(body)).toMatchObject({
      status,
      reply: { error: { message: expect.stringContaining(cause) } },
    });
  }
  expect((await client.send({}, { 'content-type': 'text/plain' })).status).toBe(415);
  expect((await client.request('tools/call', { name: 's_echo', arguments: [] })).reply.error.code).toBe(-32602);
  expect((await client.call('s_echo', { message: 'fine' })).text).toContain('fine');
});

test('sessions are capped, and abandoned ones expire', async () => {
  const url = `${(await testYard({ limits: { max_sessions: 5, session_idle_seconds: 3 } }).serve()).url}/mcp`;
  const opened = await Promise.all(Array.from({ length: 200 }, () => post(url, INITIALIZE)));
  expect(opened.slice(0, 20).filter(({ status }) => status === 429).length).toBeGreaterThan(0);
  await expect.poll(async () => (await post(url, INITIALIZE)).status).toBe(200);
  const session = { 'mcp-session-id': opened.find(({ status }) => status === 200).headers.get('mcp-session-id') };
  const notification = { jsonrpc: '2.0', method: 'notifications/initialized' };
  await expect.poll(async () => (await post(url, notification, session)).status).toBe(404);
});

test('canaries in env, args, headers and URLs appear nowhere, while ordinary values do', async () => {
  const remote = await scriptedOverHttp(['--token', 'something-else']);
  const env = { DB_PASSWORD: 'canary-env/&"1', PLACE: '${HOME}', INDIRECT: '${MY_TOKEN}' };
  const mcp_servers = {
    s: { ...scripted('--', '--api-key', 'canary-arg-2'), env },
    r: { url: `${remote.url}?token=canary-url-3`, headers: { Authorization: 'Bearer canary-header-4' } },
  };
  const yard = testYard({ mcp_servers }, { MY_TOKEN: 'canary-host-5' });
  const gateway = await yard.serve();
  const client = await connect(`${gateway.url}/mcp`);
  const all = `${encodeURIComponent(env.DB_PASSWORD)} canary-arg-2 canary-url-3 canary-header-4 canary-host-5 ${KEY}`;
  const progress = [];
  const seen = [
    await callText(client, 's_about'),
    await callText(client, 'r_echo'),
    await client.callTool(
      { name: 's_wait', arguments: { ms: 20, steps: 2, label: all } },
      { onprogress: (each) => progress.push(each) },
    ),
    await callText(client, 's_fail', { error: { code: 1, message: all, data: all } }).catch(({ message, data }) => [
      message,
      data,
    ]),
    await callText(client, 'canary-arg-2').catch(() => ''),
    await callText(client, 's_crash', { last_words: all }),
    await yard.run('status'),
    await yard.run('audit', '--json'),
  ];
  await gateway.stop();
  const everything = JSON.stringify([seen, progress, gateway.stderr, yard.stored()]);
  expect(everything.match(/.{0,80}(canary|test-key-0123).{0,20}/g)).toBeNull();
  expect(JSON.parse(seen[0]).env).toMatchObject({ PLACE: yard.dir, INDIRECT: '[masked]', DB_PASSWORD: '[masked]' });
  expect(progress).not.toEqual([]);
});

test('every answered call is in the audit log after kill -9', async () => {
  const yard = testYard({ mcp_servers: { s: scripted() } });
  const gateway = await yard.serve();
  let answered = 0;
  const callUntilKilled = async () => {
    const client = await rawClient(`${gateway.url}/mcp`);
    while (await client.call('s_echo').catch(() => false)) if (++answered === 400) gateway.child.kill('SIGKILL');
  };
  await Promise.all(Array.from({ length: 8 }, callUntilKilled));
  const rows = await yard.json('audit', '--limit', '10000', '--tool', 's_echo');
  expect(rows.length).toBeGreaterThanOrEqual(answered);
  expect(rows[0]).toMatchObject({ user: 'owner', client: 'raw', view: 'default', server: 's', outcome: 'ok' });
});

test('only the user can read the state folder', async () => {
  const yard = testYard({}, { TOOLYARD_DATABASE_URL: undefined, TOOLYARD_MASTER_KEY: undefined });
  await yard.serve();
  const modes = ['.', ...readdirSync(yard.stateDir)].map((name) => [
    name,
    statSync(join(yard.stateDir, name)).mode & 0o077,
  ]);
  expect(modes).toContainEqual(['master.key', 0]);
  expect(modes.filter(([, others]) => others !== 0)).toEqual([]);
});
