import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:tls';
import { expect, onTestFinished, test, vi } from 'vitest';
import { dispatcherFor } from './network.ts';
import { publicDispatcher } from './public-network.ts';

async function portOf(server) {
  onTestFinished(() => void server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

/** The environment of a proxy that hands each tunnel to `target`, whichever host was asked for. */
async function proxyTo(target) {
  const proxy = createServer((request, response) => target.emit('request', request, response));
  proxy.on('connect', (_request, socket) => {
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    target.emit('connection', socket);
  });
  return { HTTP_PROXY: `http://127.0.0.1:${await portOf(proxy)}` };
}

function get(origin, dispatcher) {
  onTestFinished(() => dispatcher.destroy());
  return dispatcher.request({ origin, path: '/', method: 'GET' });
}

test('a plain HTTP server behind a proxy may take ten minutes to answer', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const server = createServer((_request, response) => {
    vi.advanceTimersByTime(600_000);
    response.end('late');
  });
  const url = new URL('http://server.test');
  const { body } = await get(url.origin, dispatcherFor(url, await proxyTo(server)));
  expect(await body.text()).toBe('late');
});

test('no kind of connection offers HTTP/2', async () => {
  const offers: string[] = [];
  const server = createTlsServer({ ALPNCallback: ({ protocols }) => void offers.push(protocols.join()) });
  const near = new URL(`https://127.0.0.1:${await portOf(server)}`);
  const far = new URL('https://server.test');
  const trusting = publicDispatcher(() => true);
  await expect(get(near.origin, dispatcherFor(near, {}))).rejects.toThrow();
  await expect(get(far.origin, dispatcherFor(far, await proxyTo(server)))).rejects.toThrow();
  await expect(get(near.origin, trusting)).rejects.toThrow();
  expect(offers).toEqual(['http/1.1', 'http/1.1', 'http/1.1']);
});
