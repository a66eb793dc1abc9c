import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { OPERATIONS } from '../../src/admin/registry.ts';
import { webListener } from '../../src/endpoints/http/web.ts';
import { Gateway } from '../../src/gateway.ts';
import { apiAt } from '../support/api.ts';
import { startProvider } from '../support/openid-provider.ts';
import { ADMIN_KEY, KEY, Yard } from '../support/yard.ts';
import { bearer, member, request, TWO_VIEWS } from './support.ts';

// The real web app, caught as it is made, lists its own routes.
const apps = vi.hoisted(() => []);
vi.mock('hono', async (original) => {
  const { Hono } = await original();
  class Caught extends Hono {
    index = apps.push(this);
  }
  return { Hono: Caught };
});

const RIGHTS = ['use', 'admin', 'operator'];

/** What someone without the admin right may touch. An operation on any other noun must ask for more. */
const NOUNS_OF_USERS = /^(chat|clients|console|events|inspect|keys|logins|me|questions|tools)\.|^config\.schema$/;
const OF_THE_HOST = /^(backup|import|workspaces)\.|^providers\.run$|^servers\.add$|^catalog\.search$/;
const NOT_FOR_MODELS = /^(keys|users|clients|console|secrets)\.|^approvals\.(approve|deny)$|^review\.accept$/;

/** Routes that answer a stranger. Any other that the web app has must not. */
const PUBLIC = /^\/($|assets\/|healthz|readyz|signin|oauth\/|\.well-known\/|upstream\/|favicon)/;

interface Kind {
  headers: Record<string, string>;
  /** The highest right on the API. None: it is not let in there. */
  right?: string;
  /** The statuses at the views `default` and `other`. */
  views: [number, number];
  isCookie?: boolean;
}

const yard = new Yard(TWO_VIEWS);
const kinds: Record<string, Kind> = {};
let provider: Awaited<ReturnType<typeof startProvider>>;
let url: string;

beforeAll(async () => {
  provider = await startProvider(['http://127.0.0.1:1/unused']);
  ({ url } = await yard.serve([], { TOOLYARD_OIDC_ISSUER: provider.issuer }));
  const api = apiAt(url);
  const key = async (input) => bearer((await api('keys.create', { name: 'k', ...input })).key);
  const cookie = (visitor, right, views) => ({ headers: visitor.headers, right, views, isCookie: true });
  const revoked = await api('keys.create', { name: 'revoked', admin: true });
  await api('keys.revoke', { id: revoked.id });
  const user = await member(url, 'user');
  const admin = await member(url, 'admin', { admin: true });
  const operator = await member(url, 'operator', { operator: true });
  const loner = await member(url, 'loner', { own_workspace: true });
  const lonersKey = (await loner.api('keys.create', { name: 'k', admin: true })).body.key;
  await api('users.add', { name: 'known', subject: 'known', admin: true });
  const outside = async (sub, aud) => bearer(await provider.sign(sub, { aud }));
  Object.assign(kinds, {
    nobody: { headers: {}, views: [401, 401] },
    'a wrong key': { headers: bearer('x'.repeat(43)), views: [401, 401] },
    'a revoked key': { headers: bearer(revoked.key), views: [401, 401] },
    'an expired key': { headers: await key({ admin: true, expires_in: 0.001 }), views: [401, 401] },
    TOOLYARD_API_KEY: { headers: bearer(KEY), right: 'use', views: [200, 200] },
    TOOLYARD_ADMIN_KEY: { headers: bearer(ADMIN_KEY), right: 'operator', views: [200, 200] },
    "a user's key": { headers: await key({ user: 'user' }), right: 'use', views: [200, 403] },
    "an operator's plain key": { headers: await key({ user: 'operator' }), right: 'use', views: [200, 403] },
    "an admin's key": { headers: await key({ user: 'admin', admin: true }), right: 'admin', views: [200, 200] },
    "an operator's key": {
      headers: await key({ user: 'operator', admin: true }),
      right: 'operator',
      views: [200, 200],
    },
    'a key of another workspace': { headers: bearer(lonersKey), right: 'admin', views: [200, 404] },
    "a user's session": cookie(user, 'use', [401, 401]),
    "an admin's session": cookie(admin, 'admin', [401, 401]),
    "an operator's session": cookie(operator, 'operator', [401, 401]),
    "an operator's token for a view": { headers: bearer((await operator.tokens()).access_token), views: [200, 401] },
    "an operator's token for the gateway": {
      headers: bearer((await operator.tokens({ resource: url })).access_token),
      right: 'use',
      views: [200, 200],
    },
    "an admin's outside token for a view": { headers: await outside('known', `${url}/mcp`), views: [200, 401] },
    "an admin's outside token": { headers: await outside('known', url), right: 'admin', views: [200, 200] },
    "a stranger's outside token": { headers: await outside('stranger', url), right: 'none', views: [403, 403] },
  });
});
afterAll(async () => {
  await yard.close();
  provider.close();
});

async function status(at: string, method: string, path: string, headers, body?: object) {
  const all = { 'content-type': 'application/json', accept: 'application/json, text/event-stream', ...headers };
  const response = await fetch(at + path, {
    method,
    headers: all,
    body: method === 'GET' ? undefined : JSON.stringify(body),
  });
  await response.body?.cancel();
  return response.status;
}

/** Input that no operation takes: 400 shows that the right was there, and nothing runs. */
const tryOperation = (at: string, name: string, headers) =>
  status(at, 'POST', `/api/${name}`, headers, { no_such_field: 1 });

const answerTo = ({ right }: Kind, needed: string, success: number) =>
  right === undefined ? 401 : RIGHTS.indexOf(right) >= RIGHTS.indexOf(needed) ? success : 403;

test('each operation asks for the right that its subject calls for', () => {
  const names = (fits) =>
    Object.entries(OPERATIONS).flatMap(([name, operation]) => (fits(name, operation) ? name : []));
  expect(names((name, { right }) => right === 'use' && !NOUNS_OF_USERS.test(name))).toEqual([]);
  expect(names((name, { right }) => right !== 'operator' && OF_THE_HOST.test(name))).toEqual([]);
  expect(names((name, { forModels }) => forModels && NOT_FOR_MODELS.test(name))).toEqual([]);
});

test('every operation, against every kind of principal', async () => {
  const [actual, expected] = [{}, {}];
  for (const [who, kind] of Object.entries(kinds)) {
    const tries = Object.entries(OPERATIONS).map(async ([name, { right }]) => {
      actual[`${who}: ${name}`] = await tryOperation(url, name, kind.headers);
      expected[`${who}: ${name}`] = answerTo(kind, right, 400);
    });
    await Promise.all(tries);
  }
  expect(actual).toEqual(expected);
});

test('every endpoint, against every kind of principal', async () => {
  const params = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'matrix', version: '1' } };
  const hello = { jsonrpc: '2.0', id: 1, method: 'initialize', params };
  const atView = (index: number) => (kind: Kind) => kind.views[index];
  const endpoints = [
    ['POST /mcp', atView(0)],
    ['GET /sse', atView(0)],
    ['GET /v1/tools', atView(0)],
    ['POST /view/other/mcp', atView(1)],
    ['GET /view/other/sse', atView(1)],
    ['GET /v1/tools?view=other', atView(1)],
    ['POST /admin/mcp', (kind) => (kind.isCookie ? 401 : answerTo(kind, 'admin', 200))],
    ['GET /api/events', (kind) => answerTo(kind, 'use', 200)],
    ['GET /metrics', (kind) => (kind.isCookie || !kind.right ? 401 : 200)],
    ['GET /healthz', () => 200],
  ] as const;
  const [actual, expected] = [{}, {}];
  for (const [who, kind] of Object.entries(kinds)) {
    for (const [endpoint, answer] of endpoints) {
      actual[`${who}: ${endpoint}`] = await status(url, ...endpoint.split(' '), kind.headers, hello);
      expected[`${who}: ${endpoint}`] = answer(kind);
    }
  }
  expect(actual).toEqual(expected);
});

test('the admin MCP endpoint offers a model only what its key may do, and nothing that needs a person', async () => {
  for (const who of ["an admin's key", "an operator's key"]) {
    const { headers, right } = kinds[who];
    const listed = (await request(`${url}/admin/mcp`, headers.authorization.slice(7))).reply.result.tools;
    const allowed = Object.entries(OPERATIONS).filter(
      ([, each]) => each.forModels && answerTo({ right }, each.right, 1) === 1,
    );
    expect(listed.map(({ name }) => name).sort()).toEqual(allowed.map(([name]) => name.replaceAll('.', '_')).sort());
    const refused = await request(`${url}/admin/mcp`, headers.authorization.slice(7), 'tools/call', {
      name: 'keys_create',
    });
    expect(refused.reply.error.code).toBe(-32602);
  }
});

test('no route of the web app answers a stranger unless it is public, and --no-auth opens only the views', async () => {
  const gateway = await Gateway.open({ stateDir: yard.stateDir, environment: yard.env, log: () => {} });
  webListener({ ...gateway.shared, served: gateway.workspace });
  const [{ routes }] = apps;
  await gateway.close();
  const guarded = routes.filter(({ path }) => !PUBLIC.test(path) && !/^\/?\*$/.test(path));
  expect(guarded.length).toBeGreaterThan(5);
  const open = await yard.serve(['--no-auth']);
  for (const { method, path } of guarded) {
    const sent = [method === 'ALL' ? 'POST' : method, path.replace(/:\w+(\{.*\})?|\*/g, 'status.get'), {}, {}] as const;
    expect([path, await status(url, ...sent)]).toEqual([path, 401]);
    expect([path, (await status(open.url, ...sent)) === 401]).toEqual([path, !/^\/(v1|view)\//.test(path)]);
  }
  for (const name of Object.keys(OPERATIONS))
    expect([name, await tryOperation(open.url, name, {})]).toEqual([name, 401]);
  expect(await status(open.url, 'GET', '/view/other/sse', {})).toBe(200);
});
