import { once } from 'node:events';
import { createServer } from 'node:http';
import { fetch } from 'undici';
import { expect, onTestFinished, test } from 'vitest';
import { isPublicAddress, PrivateAddress, publicDispatcher } from './public-network.ts';

test('tells public addresses from all others', () => {
  const special = '0.0.0.0 10.1.2.3 100.127.0.1 127.9.9.9 169.254.1.1 172.31.255.255 192.168.0.1 255.255.255.255';
  const specialV6 = ':: ::1 ::ffff:10.0.0.1 ::ffff:7f00:1 64:ff9b::a00:1 2002:a00:1:: fd00::1 fe80::1 ff02::1';
  expect(`${special} ${specialV6} name`.split(' ').filter(isPublicAddress)).toEqual([]);
  expect(['11.0.0.1', '172.32.0.1', '100.128.0.1', '2a00::1'].every(isPublicAddress)).toBe(true);
});

test('makes no connection to a private address, by number or by name, unless its host is trusted', async () => {
  let connections = 0;
  const server = createServer((_request, response) => response.end('here')).listen(0, '127.0.0.1');
  server.on('connection', () => connections++);
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, 'listening');
  const get = (host, dispatcher) => fetch(`http://${host}:${server.address().port}/`, { dispatcher });
  for (const host of ['127.0.0.1', 'localhost', '2130706433', '[::ffff:127.0.0.1]']) {
    expect((await get(host, publicDispatcher()).catch((error) => error)).cause).toBeInstanceOf(PrivateAddress);
  }
  expect(connections).toBe(0);
  const trusting = publicDispatcher((host) => host === '127.0.0.1');
  expect(await (await get('127.0.0.1', trusting)).text()).toBe('here');
});
