import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { fetchFor } from './reach.ts';

/** The server's own address is never dialled here. */
const remote = { server: 'wiki', url: new URL('https://wiki.invalid/mcp'), grant: 'authorization_code' } as const;

async function listener() {
  const seen = { port: 0, connections: 0 };
  const server = createServer((socket) => {
    seen.connections++;
    socket.once('data', () => socket.end('HTTP/1.1 204 No Content\r\n\r\n'));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return Object.assign(seen, { port: (server.address() as { port: number }).port });
}

test('a remote server cannot name a private host, by address or by name', async () => {
  const seen = await listener();
  for (const origin of ['http://127.0.0.1', 'https://127.0.0.1', 'https://localhost']) {
    const attempt = fetchFor(remote, {})(`${origin}:${seen.port}/token`);
    await expect(attempt).rejects.toThrow(/private network.*set oauth.issuer/);
  }
  expect(seen.connections).toBe(0);
});

test('a private host that the entry names as its issuer is reached', async () => {
  const issuer = `http://127.0.0.1:${(await listener()).port}`;
  expect(await fetchFor({ ...remote, issuer }, {})(`${issuer}/token`)).toMatchObject({ status: 204 });
});
