import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { apiAt } from '../support/api.ts';
import { callText, connect } from '../support/clients.ts';
import { echoApi } from '../support/echo-api.ts';
import { testYard } from '../support/yard.ts';

const TOKEN = 'canary-token-0123456789';
const auth = { type: 'bearer', token_env: 'SHOP_TOKEN' };
const get = (operationId, more = {}) => ({ get: { operationId, ...more } });
const at = (url) => ({ servers: [{ url }] });

/** An API that also serves these documents, by path. */
async function site(documents = {}) {
  const api = await echoApi(({ url }, response) => url in documents && response.end(JSON.stringify(documents[url])));
  onTestFinished(api.close);
  return { ...api, documents, seen: () => api.requests.map(({ url, headers }) => [url, headers.authorization]) };
}

function yardOf(rest) {
  const mcp_servers = { api: { provider: { rest: { auth, ...rest } } } };
  return testYard({ limits: { first_list_wait_seconds: 40 }, mcp_servers }, { SHOP_TOKEN: TOKEN });
}

test("an operation goes to its own or its path's server, with credentials only where they belong", async () => {
  const [own, other, listed] = await Promise.all([site(), site(), site()]);
  const yard = yardOf({ openapi: 'api.yaml', base_url: `${own.url}/stage`, trusted_origins: [listed.url] });
  const paths = {
    '/plain': get('plain'),
    '/below': { ...at('https://shop.test/v1/admin'), ...get('below') },
    '/relative': get('relative', at('/v2')),
    '/away': { ...at(own.url), ...get('away', at(`${other.url}/files`)) },
    '/upload': get('upload', at(listed.url)),
  };
  yard.write('api.yaml', { openapi: '3.0.3', ...at('https://shop.test/v1'), paths });
  const { url } = await yard.serve();
  const client = await connect(`${url}/mcp`);
  for (const path of Object.keys(paths)) expect(await callText(client, `api_${path.slice(1)}`)).toContain('"ok"');
  const bearer = `Bearer ${TOKEN}`;
  expect(own.seen()).toEqual(['/stage/plain', '/stage/admin/below', '/v2/relative'].map((path) => [path, bearer]));
  expect([...other.seen(), ...listed.seen()]).toEqual([
    ['/files/away', undefined],
    ['/upload', bearer],
  ]);
  expect((await apiAt(url)('status.get')).servers[0].warnings).toEqual([expect.stringContaining(other.url)]);

  yard.write('api.yaml', 'openapi: [');
  expect((await yard.run('call', 'api_plain')).code).toBe(0);
});

test('a fetched document is followed to others, but not to a file or an unnamed private host', async () => {
  const [own, other, inner] = await Promise.all([site(), site(), site({ '/a.json': { type: 'null' } })]);
  const yard = yardOf({ openapi: `${own.url}/docs/api.json` });
  const file = pathToFileURL(yard.write('local.json', '{"type": "boolean"}')).href;
  const unnamed = inner.url.replace('127.0.0.1', 'localhost');
  const references = { near: 'parts.json#/Near', far: `${other.url}/x/far.json`, file, inner: `${unnamed}/a.json` };
  const parameters = Object.entries(references).map(([name, $ref]) => ({ name, in: 'query', schema: { $ref } }));
  const paths = { '/find': get('find', { parameters }), '/inside': get('inside', at(unnamed)) };
  own.documents['/docs/api.json'] = { openapi: '3.1.0', paths };
  own.documents['/docs/parts.json'] = { Near: { $ref: '#/Id' }, Id: { type: 'integer' } };
  other.documents['/x/far.json'] = { properties: { id: { $ref: 'id.json' }, file: { $ref: file } } };
  other.documents['/x/id.json'] = { type: 'string' };
  const client = await connect(`${(await yard.serve()).url}/mcp`);
  expect((await client.listTools()).tools[0].inputSchema.properties).toEqual({
    near: { type: 'integer' },
    far: { properties: { id: { type: 'string' }, file: {} } },
    file: {},
    inner: {},
  });
  expect(await callText(client, 'api_inside')).toContain('localhost is on a private network');
  expect(own.seen().at(-1)).toEqual(['/docs/parts.json', `Bearer ${TOKEN}`]);
  expect(other.seen()).toEqual(['/x/far.json', '/x/id.json'].map((path) => [path, undefined]));
  expect(inner.requests).toEqual([]);
});
