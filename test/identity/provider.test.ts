import { generateKeyPairSync } from 'node:crypto';
import { SignJWT, UnsecuredJWT } from 'jose';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { apiAt, post } from '../support/api.ts';
import { startProvider } from '../support/openid-provider.ts';
import { freePort } from '../support/servers.ts';
import { Visitor } from '../support/visitor.ts';
import { KEY, type Running, testYard, Yard } from '../support/yard.ts';
import { everyStream, openCount, request, statusAt, TWO_VIEWS } from './support.ts';

const yard = new Yard(TWO_VIEWS);
let provider: Awaited<ReturnType<typeof startProvider>>;
let gateway: Running;
let url: string;
let api: ReturnType<typeof apiAt>;

beforeAll(async () => {
  const port = await freePort();
  url = `http://127.0.0.1:${port}`;
  provider = await startProvider([`${url}/signin/callback`]);
  const more = {
    TOOLYARD_ADMIN_EMAILS: 'Boss@example.com, kate@example.com',
    TOOLYARD_OIDC_AUDIENCE: 'api://toolyard',
  };
  gateway = await yard.serve(['--port', String(port)], { ...provider.env, ...more });
  api = apiAt(url);
});
afterAll(async () => {
  await yard.close();
  provider.close();
});

/** Goes to the provider and logs in. Resolves to the address that it sends the browser back to. */
async function logIn(visitor, account) {
  const atProvider = new Visitor(provider.issuer);
  const login = await atProvider.go((await visitor.go('signin/oidc')).leftFor.href);
  return (await atProvider.go(login.url, { account })).leftFor.href;
}

async function signIn(account) {
  const visitor = new Visitor(url);
  return { visitor, page: await visitor.go(await logIn(visitor, account)) };
}

const me = async (account) => (await (await signIn(account)).visitor.api('me.get')).body;

test('someone unknown waits for a grant, and an admin sees them', async () => {
  const { visitor, page } = await signIn('ann');
  expect([page.status, page.text]).toEqual([403, expect.stringContaining('toolyard users grant ann@example.com')]);
  expect((await visitor.api('me.get')).status).toBe(401);
  expect(await api('users.list')).toContainEqual(
    expect.objectContaining({ issuer: provider.issuer, subject: 'ann', views: [] }),
  );
  await api('users.grant', { user: 'ann@example.com' });
  expect(await me('ann')).toMatchObject({ user: 'ann@example.com', rights: ['use'], views: ['default'] });
});

test('a place kept for an address goes only to whoever the provider vouches for, and only once', async () => {
  await api('users.add', { name: 'benjamin', email: 'Ben@example.com', views: ['other'] });
  expect((await signIn('unverified-ben')).page.text).toContain('<strong>unverified-ben</strong>');
  expect(await me('ben')).toMatchObject({ user: 'benjamin', views: ['other'] });
  const namesake = await provider.sign('someone-else', { aud: url, email: 'ben@example.com' });
  expect(await statusAt(`${url}/view/other/mcp`, namesake)).toBe(403);
  for (const sub of ['owner', 'benjamin']) {
    expect(await statusAt(`${url}/view/other/mcp`, await provider.sign(sub, { aud: url, email: undefined }))).toBe(403);
  }
});

test('someone removed before their first sign-in stays out, until an admin adds the address again', async () => {
  await api('users.add', { name: 'kate@example.com', views: ['default'] });
  await api('users.remove', { user: 'kate@example.com' });
  expect((await signIn('kate')).page.text).toContain('You have been removed');
  await api('users.add', { name: 'kate', email: 'kate@example.com' });
  expect((await me('kate')).user).toBe('kate');

  await api('users.remove', { user: 'kate' });
  await api('users.add', { name: 'katherine', email: 'kate@example.com' });
  expect((await signIn('kate')).page.text).toContain('You have been removed');
});

test('TOOLYARD_ADMIN_EMAILS makes admins of verified addresses, and never operators', async () => {
  expect((await signIn('unverified-boss')).page.status).toBe(403);
  expect((await me('boss')).rights).toEqual(['use', 'admin']);
  const asBoss = async (claims) => (await post(url, 'status.get', {}, await provider.sign('boss', claims))).status;
  expect([await asBoss({ aud: url }), await asBoss({ aud: `${url}/mcp` })]).toEqual([200, 401]);
  expect(await asBoss({ aud: url, email_verified: false })).toBe(403);
  const kelvin = await provider.sign('look-alike', { aud: url, email: '\u212aate@example.com' });
  expect((await post(url, 'status.get', {}, kelvin)).status).toBe(403);
});

test('an answer from the provider counts once, in the browser that asked', async () => {
  const visitor = new Visitor(url);
  const answer = await logIn(visitor, 'boss');
  const victim = new Visitor(url);
  expect((await victim.go(answer)).status).toBe(401);
  await victim.go('signin/oidc');
  expect((await victim.go(answer)).status).toBe(401);
  const copy = new Visitor(url);
  for (const [name, value] of visitor.cookies) copy.cookies.set(name, value);
  await visitor.go(answer);
  expect([(await visitor.api('me.get')).status, (await copy.go(answer)).status]).toEqual([200, 401]);
  expect((await signIn('')).page.text).toContain('The provider answered access_denied');
});

test('the provider’s access tokens work, signed or opaque, until the grant is revoked', async () => {
  await api('users.add', { name: 'cleo', subject: 'cleo', views: ['*'] });
  const tokens = [await provider.opaque('cleo', `${url}/mcp`)];
  for (const aud of [url, `${url}/mcp`, ['x', `${url}/`], 'api://toolyard'])
    tokens.push(await provider.sign('cleo', { aud }));
  for (const token of tokens) {
    expect((await request(`${url}/mcp`, token, 'tools/call', { name: 's_echo' })).reply.result).toBeDefined();
  }
  expect(await statusAt(`${url}/view/other/mcp`, tokens[2])).toBe(401);
  expect((await api('audit.list', { tool: 's_echo' }))[0]).toMatchObject({ user: 'cleo', key: 'oidc:app' });
  const streams = await everyStream(url, tokens[1]);
  await api('users.remove', { user: 'cleo' });
  await expect.poll(() => openCount(streams)).toBe(0);
  expect([
    await statusAt(`${url}/mcp`, tokens[1]),
    await statusAt(`${url}/mcp`, await provider.sign('cleo', { aud: url, jti: 'new' })),
  ]).toEqual([403, 403]);
});

test('expired, unsigned, forged, wrong-audience and wrong-issuer tokens are refused and logged', async () => {
  const good = { aud: url, iss: provider.issuer, sub: 'boss', exp: Math.floor(Date.now() / 1000) + 600 };
  const stranger = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey;
  const bad = [
    ['has expired', await provider.sign('boss', { aud: url, exp: 1 })],
    ['"exp" claim', await provider.sign('boss', { aud: url, exp: undefined })],
    ['"nbf" claim', await provider.sign('boss', { aud: url, nbf: good.exp })],
    ['"iss" claim', await provider.sign('boss', { aud: url, iss: 'https://example.com' })],
    ['"aud" claim', await provider.sign('boss')],
    ['audience is not', await provider.sign('boss', { aud: 'toolyard' })],
    ['audience is not', await provider.sign('boss', { aud: `${url}0/mcp` })],
    ['audience is not', await provider.opaque('boss', 'https://example.com/mcp')],
    ['bound to a key', await provider.sign('boss', { aud: url, cnf: { jkt: 'x' } })],
    ['not signed', await provider.sign('boss', good, stranger)],
    ['not signed', new UnsecuredJWT(good).encode()],
    ['not signed', await new SignJWT(good).setProtectedHeader({ alg: 'HS256', kid: 'only' }).sign(Buffer.alloc(32))],
    ['not signed', 'a.b.c'],
    ['not valid', 'x'.repeat(43)],
  ];
  for (const [reason, token] of bad) {
    const { status, reply } = await request(`${url}/mcp`, token);
    expect([status, reply.error.message]).toEqual([401, expect.stringContaining(reason)]);
    await expect.poll(() => gateway.stderr).toContain(reason.replaceAll('"', '\\"'));
  }
  expect(gateway.stderr).not.toMatch(/eyJ|provider-secret/);
});

test('newcomers can be given a workspace of their own, and clients can be sent to the provider alone', async () => {
  const env = { ...provider.env, TOOLYARD_NEW_USERS: 'own-workspace', TOOLYARD_OAUTH_SERVER: 'off' };
  const other = await testYard(TWO_VIEWS, env).serve();
  const token = await provider.sign('dana', { aud: other.url });
  expect(await apiAt(other.url, token)('me.get')).toMatchObject({
    workspace: 'user-dana@example.com',
    rights: ['use', 'admin'],
  });
  expect((await request(`${other.url}/mcp`, token)).text).not.toContain('s_echo');
  const metadata = await (await fetch(`${other.url}/.well-known/oauth-protected-resource/mcp`)).json();
  expect(metadata.authorization_servers).toEqual([provider.issuer]);
});

test('a provider that is down or misnamed is said to be, and keys work on', async () => {
  const misnamed = testYard({}, { ...provider.env, TOOLYARD_OIDC_ISSUER: `${provider.issuer}/nowhere` });
  const alone = await misnamed.serve();
  expect((await new Visitor(alone.url).go('signin/oidc')).text).toContain('Cannot use the OpenID provider at');
  expect([await statusAt(`${alone.url}/mcp`, 'a.b.c'), await statusAt(`${alone.url}/mcp`, KEY)]).toEqual([500, 200]);
  const plain = await misnamed.exec(['serve'], { env: { TOOLYARD_OIDC_ISSUER: 'http://id.example.com' } });
  expect([plain.code, plain.stderr]).toEqual([2, expect.stringContaining('must be an https address')]);
});
