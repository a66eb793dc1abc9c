import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { allowsUrl, hostRuleOf } from '../../config/hosts.ts';
import { Cancellation } from '../../protocol/cancellation.ts';
import { Fetcher } from './fetch.ts';

// No test can set up a public name that leads to this machine.
vi.mock('node:dns', () => ({
  lookup: (_name, _options, answer) => answer(null, [{ address: '127.0.0.1', family: 4 }]),
}));

test('a listed name that leads to a private address is refused, also after a redirect', async () => {
  const visits = [];
  const server = createServer((request, response) => {
    visits.push(request.headers.host);
    response.writeHead(302, { location: `http://shop.test:${server.address().port}/` }).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  const fetcher = new Fetcher({ hosts: ['shop.test', '127.0.0.1'] });
  onTestFinished(() => fetcher.close().then(() => void server.close()));
  for (const host of ['shop.test', '127.0.0.1']) {
    const fetching = fetcher.fetch([`http://${host}:${port}/`, { method: 'GET', headers: [] }], 20, new Cancellation());
    await expect(fetching).rejects.toThrow('shop.test is on a private network');
  }
  expect(visits).toEqual([`127.0.0.1:${port}`]);
});

test.each([
  ['Shop.test', 'https://shop.test:8443/', true],
  ['shop.test', 'https://shop.test.other.test/', false],
  ['shop.test', 'https://api.shop.test/', false],
  ['*.shop.test', 'https://api.shop.test/', true],
  ['*.shop.test', 'https://workshop.test/', false],
  ['shop.test:443', 'https://shop.test/', true],
  ['shop.test:443', 'http://shop.test/', false],
])('the entry %s allows %s: %s', (entry, url, isAllowed) => {
  expect(allowsUrl(hostRuleOf(entry), new URL(url))).toBe(isAllowed);
});
