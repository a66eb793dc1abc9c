import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { apiAt } from '../support/api.ts';
import { callText, connect } from '../support/clients.ts';
import { echoApi } from '../support/echo-api.ts';
import { freePort } from '../support/servers.ts';
import { type Running, Yard } from '../support/yard.ts';

const TOKEN = 'canary-token-0123456789';
const json = (schema) => ({ content: { 'application/json': { schema } } });

const OPENAPI = {
  openapi: '3.0.3',
  servers: [{ url: '/{version}', variables: { version: { default: 'v3' } } }],
  paths: {
    '/pets/{id}': {
      parameters: [{ $ref: '#/components/parameters/id' }],
      get: {
        operationId: 'pets/get',
        summary: 'Gets a pet.',
        parameters: [
          { name: 'tags', in: 'query', explode: false, schema: { type: 'array', items: { type: 'string' } } },
          { name: 'page[size]', in: 'query', schema: { type: 'integer', minimum: 0, exclusiveMinimum: true } },
          { name: 'where', in: 'query', style: 'deepObject', schema: { type: 'object' } },
          { name: 'more', in: 'query', schema: { type: 'object' } },
          { name: 'X-Trace', in: 'header', schema: { type: 'string' } },
          { name: 'X-API-Key', in: 'header', required: true, schema: { type: 'string' } },
          { name: 'Host', in: 'header', schema: { type: 'string' } },
          { name: 'theme', in: 'cookie', schema: { type: 'string' } },
        ],
      },
      put: { operationId: 'putPet', requestBody: { required: true, ...json({ $ref: '#/components/schemas/Pet' }) } },
      delete: {},
    },
    '/batch': { post: { operationId: 'batch', requestBody: json({ type: 'array', items: { $ref: '#/nowhere' } }) } },
  },
  components: {
    parameters: { id: { name: 'id', in: 'path', required: true, schema: { type: 'string' } } },
    schemas: {
      Named: { type: 'object', required: ['name'], properties: { name: { type: 'string', nullable: true } } },
      Pet: {
        allOf: [{ $ref: '#/components/schemas/Named' }],
        required: ['created'],
        properties: {
          id: { type: 'integer' },
          created: { type: 'string', readOnly: true },
          mother: { $ref: '#/components/schemas/Pet' },
        },
      },
    },
  },
};

const swagger = (host: string) => `swagger: 2.0
host: ${host}
basePath: /v2
schemes: [http]
paths:
  /notes:
    get:
      operationId: list
      parameters: [{name: ids, in: query, type: array, items: {type: integer}, collectionFormat: pipes}]
    post:
      operationId: add
      parameters: [{name: note, in: body, required: true, schema: {$ref: 'parts/note.yaml#/Note'}}]
  /form:
    post: {operationId: form, parameters: [{name: text, in: formData, type: string}]}
  /upload:
    post: {operationId: upload, parameters: [{name: file, in: formData, type: file}]}
`;

const endpoints = [
  { name: 'get', path: '/items/{id}', path_params: ['id'], query_params: ['q'], header_params: ['X-Note'] },
  { name: 'add', method: 'post', path: '/items', query_params: ['dry'], body_params: ['title'] },
  { name: 'cancel', method: 'DELETE', path: '/items/{id}' },
];

let yard: Yard;
let gateway: Running;
let api: Awaited<ReturnType<typeof echoApi>>;
let other: typeof api;
let issued = 0;

function answer({ url, headers }, response) {
  const special = {
    '/openapi.json': () => response.end(JSON.stringify(OPENAPI)),
    '/items/moved': () => response.writeHead(302, { location: '/items/here' }).end(),
    '/items/away': () => response.writeHead(307, { location: `${other.url}/catch` }).end(),
    '/items/missing': () => response.writeHead(404).end(`no such item for ${headers.authorization}`),
    '/items/exact': () => response.end('{"id": 9007199254740993}'),
    '/items/latin': () => response.setHeader('content-type', 'text/plain; charset=latin1').end('é', 'latin1'),
    '/items/picture': () => response.setHeader('content-type', 'image/png').end('abc'),
    '/items/empty': () => response.writeHead(204).end(),
    '/items/silent': () => {},
    '/items/expiring': () => (headers.authorization.endsWith('-1') ? response.writeHead(401).end() : false),
    '/token': () =>
      response
        .setHeader('content-type', 'application/json')
        .end(JSON.stringify({ access_token: `issued-token-${++issued}`, token_type: 'Bearer', expires_in: 3600 })),
  }[url.replace(/\?.*/, '')];
  return special ? special() : false;
}

beforeAll(async () => {
  [api, other] = [await echoApi(answer), await echoApi()];
  const declared = (auth, more = {}) => ({ provider: { rest: { base_url: api.url, endpoints, auth, ...more } } });
  const oauth = { token_url: `${api.url}/token`, client_id_env: 'ID', client_secret_env: 'TOKEN', scopes: ['read'] };
  const mcp_servers = {
    bearer: declared({ type: 'bearer', token_env: 'TOKEN' }, { headers: { 'X-Team': '${TEAM:-blue}' } }),
    file: declared({ type: 'bearer', token_file: 'token.txt' }),
    header: declared({ type: 'api_key', value_env: 'TOKEN', header: 'Authorization', prefix: 'Token' }),
    query: declared({ type: 'api_key', value_env: 'TOKEN', in: 'query', name: 'key' }),
    machine: declared({ type: 'client_credentials', ...oauth }),
    slow: { ...declared({ type: 'none' }), timeout_seconds: 0.3 },
    down: declared(undefined, { base_url: `http://127.0.0.1:${await freePort()}` }),
    pets: { provider: { rest: { openapi: `${api.url}/openapi.json`, auth: { type: 'api_key', value_env: 'TOKEN' } } } },
    notes: { provider: { rest: { openapi: 'swagger.yaml' } } },
    chosen: {
      provider: { rest: { openapi: 'swagger.yaml' }, tools: [{ name: 'list', description: 'Mine.' }, { name: 'ad' }] },
    },
    wrong: { provider: { rest: { openapi: 'toolyard.yaml' } } },
  };
  yard = new Yard({ mcp_servers }, { TOKEN, ID: 'client-1' });
  yard.write('swagger.yaml', swagger(new URL(api.url).host));
  yard.write(
    'parts/note.yaml',
    stringify({ Text: { type: 'string' }, Note: { properties: { text: { $ref: '#/Text' } } } }),
  );
  gateway = await yard.serve();
  await apiAt(gateway.url)('status.get', { wait_seconds: 60 });
}, 90_000);

afterAll(async () => {
  await yard.close();
  api.close();
  other.close();
});

const call = async (name: string, args = {}) => callText(await connect(`${gateway.url}/mcp`), name, args);

/** The request that a call makes. */
async function sent(name: string, args = {}) {
  expect(await call(name, args)).toBe('{"ok":true}');
  return api.requests.at(-1);
}

async function refused(name: string, args: object) {
  const count = api.requests.length;
  const text = await call(name, args);
  expect(api.requests.length).toBe(count);
  return text;
}

async function listed() {
  const { tools } = await (await connect(`${gateway.url}/mcp`)).listTools();
  return Object.fromEntries(tools.map((tool) => [tool.name, tool]));
}

describe('declared endpoints', () => {
  test('put each argument in its place, and the others in the query or the body', async () => {
    expect(await sent('bearer_get', { id: 'a/b?c#d é', q: ['x&y=z', 2], 'X-Note': 'hi', extra: true })).toMatchObject({
      method: 'GET',
      url: '/items/a%2Fb%3Fc%23d%20%C3%A9?q=x%26y%3Dz&q=2&extra=true',
      headers: { 'x-note': 'hi', 'x-team': 'blue' },
    });
    expect(await sent('bearer_add', { title: 'T', dry: true, extra: null })).toMatchObject({
      method: 'POST',
      url: '/items?dry=true',
      headers: { 'content-type': 'application/json' },
      body: '{"title":"T","extra":null}',
    });
  });

  test('refuse an argument that would leave its place', async () => {
    for (const id of ['..', '.', '../admin', 'a\\..\\b']) expect(await refused('bearer_get', { id })).toContain('".."');
    expect(await refused('bearer_get', { id: '' })).toContain('not empty');
    expect(await refused('bearer_get', { id: 1, 'X-Note': 'a\r\nX-Admin: 1' })).toContain('one line');
    expect(await refused('query_get', { id: 1, KEY: 'mine' })).toContain('cannot set the query parameter');
  });

  test('take their annotations and risk from the method', async () => {
    const tools = await listed();
    const level = (name) => tools[name]._meta['toolyard/risk'].level;
    expect(tools.bearer_get.annotations).toMatchObject({ readOnlyHint: true, destructiveHint: false });
    expect(tools.bearer_add.annotations).toMatchObject({ readOnlyHint: false, idempotentHint: false });
    expect(tools.bearer_cancel.annotations).toMatchObject({ destructiveHint: true });
    expect([level('bearer_get') <= 'L2', level('bearer_add'), level('bearer_cancel')]).toEqual([true, 'L3', 'L5']);
  });

  test('give back what the API answered', async () => {
    const get = (id) => call('bearer_get', { id });
    expect(await get('exact')).toBe('{"id": 9007199254740993}');
    expect(await get('latin')).toBe('é');
    expect(await get('empty')).toBe('HTTP 204 No Content');
    expect(await get('missing')).toBe('HTTP 404 Not Found\nno such item for Bearer [masked]');
    const client = await connect(`${gateway.url}/mcp`);
    const { content } = await client.callTool({ name: 'bearer_get', arguments: { id: 'picture' } });
    expect(content).toEqual([{ type: 'image', mimeType: 'image/png', data: 'YWJj' }]);
    expect(await call('slow_get', { id: 'silent' })).toMatch(/timed out.*\nThe call may have run/);
    expect(await call('down_get', { id: 1 })).toMatch(/cannot be reached.*\nThe call did not run/);
  });

  test('follow a redirect only within the origin', async () => {
    expect(await sent('query_get', { id: 'moved' })).toMatchObject({ url: `/items/here?key=${TOKEN}` });
    expect(await call('bearer_get', { id: 'away' })).toContain('another origin');
    expect(other.requests).toEqual([]);
  });
});

describe('authentication', () => {
  test('sends a token or key where the provider says', async () => {
    expect((await sent('bearer_get', { id: 1 })).headers.authorization).toBe(`Bearer ${TOKEN}`);
    expect((await sent('header_get', { id: 1 })).headers.authorization).toBe(`Token ${TOKEN}`);
    expect((await sent('query_get', { id: 1, q: 'a' })).url).toBe(`/items/1?key=${TOKEN}&q=a`);
    expect(await refused('file_get', { id: 1 })).toContain('token.txt: there is no such file');
    for (const token of ['first-token', 'second-token']) {
      yard.write('token.txt', `${token}\r\n`);
      expect((await sent('file_get', { id: 1 })).headers.authorization).toBe(`Bearer ${token}`);
    }
  });

  test('gets one token with client credentials, and another when it is refused', async () => {
    await Promise.all([1, 2, 3].map((id) => sent('machine_get', { id })));
    expect(issued).toBe(1);
    expect((await sent('machine_get', { id: 'expiring' })).headers.authorization).toBe('Bearer issued-token-2');
  });
});

describe('an OpenAPI document', () => {
  test('becomes tools with plain schemas', async () => {
    const tools = await listed();
    expect(Object.keys(tools).filter((name) => name.startsWith('pets_'))).toEqual([
      'pets_pets_get',
      'pets_putPet',
      'pets_delete_pets_id',
      'pets_batch',
    ]);
    const { properties } = tools.pets_pets_get.inputSchema;
    expect(Object.keys(properties)).toEqual(['id', 'tags', 'page_size', 'where', 'more', 'X-Trace', 'theme']);
    expect(properties.page_size).toEqual({ type: 'integer', exclusiveMinimum: 0 });
    expect(tools.pets_putPet.inputSchema).toEqual({
      type: 'object',
      required: ['id', 'name'],
      properties: {
        id: { type: 'string' },
        name: { type: ['string', 'null'] },
        body_id: { type: 'integer' },
        mother: {},
      },
    });
  });

  test('has its styles and bodies followed', async () => {
    const args = { id: 'a', tags: ['x,y', 'z'], page_size: 5, where: { age: { gt: 1 } }, more: { b: 1 }, theme: 'a;b' };
    expect(await sent('pets_pets_get', args)).toMatchObject({
      url: '/v3/pets/a?tags=x%2Cy,z&page%5Bsize%5D=5&where%5Bage%5D%5Bgt%5D=1&b=1',
      headers: { 'x-api-key': TOKEN, cookie: 'theme=a%3Bb' },
    });
    expect((await sent('pets_putPet', { id: 'a', body_id: 7, name: null })).body).toBe('{"id":7,"name":null}');
    expect((await sent('pets_batch', { body: [1, 2] })).body).toBe('[1,2]');
    expect(await refused('pets_pets_get', { id: 'a', more: { tags: 'x' } })).toContain('cannot set');
    expect(await refused('pets_pets_get', { id: 'a', 'page[size]': -1 })).toContain('Use "page_size"');
  });

  test('may be Swagger 2, in YAML and in several files', async () => {
    expect((await sent('notes_list', { ids: [1, 2] })).url).toBe('/v2/notes?ids=1%7C2');
    expect((await listed()).notes_add.inputSchema.properties).toEqual({ text: { type: 'string' } });
    expect((await sent('notes_form', { text: 'a&b' })).body).toBe('text=a%26b');
    const { body, headers } = await sent('notes_upload', { file: 'YWJj' });
    const form = await new Response(body, { headers: { 'content-type': headers['content-type'] } }).formData();
    expect(await form.get('file').text()).toBe('abc');
  });

  test('is narrowed by tools, and status tells what is wrong with one', async () => {
    const chosen = Object.values(await listed()).filter(({ name }) => name.startsWith('chosen_'));
    expect(chosen).toMatchObject([{ name: 'chosen_list', description: 'Mine.' }]);
    const { servers } = await apiAt(gateway.url)('status.get');
    const status = Object.fromEntries(servers.map((server) => [server.name, server]));
    expect(status.chosen.warnings).toEqual(['Its API has no operation "ad". Did you mean "add"?']);
    expect(status.pets.warnings).toEqual([expect.stringContaining('"#/nowhere"')]);
    expect(status.wrong.reason).toContain('it has no "openapi: 3.x" or "swagger: 2.0"');
  });
});
