import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { callText, connect } from '../support/clients.ts';
import { freePort, official, scriptedOverHttp } from '../support/servers.ts';
import { testYard } from '../support/yard.ts';

async function clientOf(server) {
  const gateway = await testYard({ mcp_servers: { s: server } }).serve();
  return connect(`${gateway.url}/mcp`);
}

// The reference server has no flag for its address.
const ON_LOOPBACK = `import {Server} from 'node:net'; const {listen} = Server.prototype;
  Server.prototype.listen = function (port, ready) { return listen.call(this, port, '127.0.0.1', ready) }`;

test.each([
  ['streamableHttp', 'mcp', 'http'],
  ['sse', 'sse', 'sse'],
])('the reference server is reached over %s without being told so', async (mode, path, transport) => {
  const port = await freePort();
  const { command, args } = official('everything', mode);
  const server = spawn(command, ['--import', `data:text/javascript,${ON_LOOPBACK}`, ...args], {
    env: { PORT: String(port) },
  });
  onTestFinished(() => void server.kill('SIGKILL'));
  await expect.poll(() => fetch(`http://127.0.0.1:${port}/`).then(() => true)).toBe(true);
  const yard = testYard({ mcp_servers: { s: { url: `http://127.0.0.1:${port}/${path}` } } });
  expect((await yard.json('status', '--wait', '40')).servers).toMatchObject([{ state: 'ready', transport }]);
  expect((await yard.run('call', 's_get-sum', '{"a":1,"b":2}')).stdout).toContain('3');
});

test.each(['404', '400'])(
  'a session that the server answers with %s is opened again, and the call runs once',
  async (status) => {
    const client = await clientOf({ url: (await scriptedOverHttp(['--forgotten', status])).url });
    await callText(client, 's_grow', { name: 'forget' });
    await expect.poll(() => callText(client, 's_forget')).toBe('forgotten');
    const counts = await Promise.all([1, 2, 3].map(() => callText(client, 's_count')));
    expect(counts.sort()).toEqual(['1', '2', '3']);
  },
);

test('a call whose socket dropped is not sent again', async () => {
  const client = await clientOf({ url: (await scriptedOverHttp()).url });
  expect(await callText(client, 's_hang_up')).toContain('may have run');
  expect(await callText(client, 's_count')).toBe('2');
});

test('a server that goes away is reported, and used again once it is back', async () => {
  const remote = await scriptedOverHttp();
  const client = await clientOf({ url: remote.url });
  expect(await callText(client, 's_count')).toBe('1');
  await remote.stop();
  await expect.poll(() => callText(client, 's_count')).toMatch(/cannot be reached.*did not run/s);
  await scriptedOverHttp([], remote.port);
  expect(await callText(client, 's_count')).toBe('1');
});

test("the server gets its own credential, never the caller's", async () => {
  const { url } = await scriptedOverHttp(['--token', 'upstream-canary-1']);
  const client = await clientOf({ url, headers: { Authorization: 'Bearer upstream-canary-1' } });
  expect(JSON.parse(await callText(client, 's_request')).headers.authorization).toBe('Bearer [masked]');
});

test('a password in a URL may hold a bare percent sign', async () => {
  const { url } = await scriptedOverHttp();
  const client = await clientOf({ url: url.replace('//', '//a:1%@') });
  expect(JSON.parse(await callText(client, 's_request')).headers.authorization).toBe('Basic [masked]');
});

test('a redirect to another origin is not followed', async () => {
  const elsewhere = await scriptedOverHttp();
  const redirector = createServer((_request, response) => response.writeHead(307, { location: elsewhere.url }).end());
  onTestFinished(() => void redirector.close());
  await once(redirector.listen(0, '127.0.0.1'), 'listening');
  const client = await clientOf({ url: `http://127.0.0.1:${redirector.address().port}/mcp` });
  expect(await callText(client, 's_echo')).toContain('redirects to another origin');
});
