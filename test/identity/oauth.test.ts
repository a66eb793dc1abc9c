import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { apiAt, post } from '../support/api.ts';
import { findProgram } from '../support/programs.ts';
import { post as rawPost } from '../support/raw.ts';
import { REDIRECT, redeem, register, Visitor } from '../support/visitor.ts';
import { type Running, testYard, Yard } from '../support/yard.ts';
import {
  bearer,
  everyStream,
  listen,
  member,
  openCount,
  openSession,
  request,
  statusAt,
  TWO_VIEWS,
} from './support.ts';

const yard = new Yard(TWO_VIEWS);
const [keyFile, certFile] = ['key.pem', 'cert.pem'].map((name) => join(yard.dir, name));
let gateway: Running;
let url: string;
let api: ReturnType<typeof apiAt>;
let ann: Visitor;
let client_id: string;

const refresh = (tokens, at = url) =>
  redeem(at, { grant_type: 'refresh_token', refresh_token: tokens.refresh_token, client_id: tokens.client_id });

beforeAll(async () => {
  const names = ['-subj', '/CN=test', '-addext', 'subjectAltName=DNS:localhost,IP:127.0.0.1'];
  const kind = ['-x509', '-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes'];
  execFileSync(findProgram('openssl'), ['req', ...kind, ...names, '-keyout', keyFile, '-out', certFile], {
    stdio: 'ignore',
  });
  gateway = await yard.serve([], { NODE_EXTRA_CA_CERTS: certFile, TOOLYARD_CLIENT_HOSTS: '127.0.0.1' });
  url = gateway.url;
  api = apiAt(url);
  ann = await member(url, 'ann', { admin: true });
  ({ client_id } = (await register(url)).body);
});
afterAll(() => yard.close());

test('a 401 leads to the resource’s metadata, and from there to the server’s', async () => {
  const challenge = (await fetch(`${url}/view/other/mcp`, { method: 'POST' })).headers.get('www-authenticate');
  const resource = await (await fetch(/resource_metadata="([^"]+)"/.exec(challenge)[1])).json();
  expect(resource).toMatchObject({ resource: `${url}/view/other/mcp`, authorization_servers: [url] });
  const server = await (await fetch(`${url}/.well-known/oauth-authorization-server`)).json();
  expect(server).toMatchObject({ issuer: url, code_challenge_methods_supported: ['S256'] });
  expect((await (await fetch(server.jwks_uri)).json()).keys).toEqual([
    expect.not.objectContaining({ d: expect.anything() }),
  ]);
  expect((await (await fetch(`${url}/.well-known/oauth-protected-resource`)).json()).resource).toBe(`${url}/`);
});

test('a token works at its audience only, gives no admin right, and is named in the audit log', async () => {
  const { access_token } = await ann.tokens({ scope: 'openid offline_access unknown', nonce: 'n' });
  expect((await request(`${url}/mcp`, access_token, 'tools/call', { name: 's_echo' })).reply.result).toBeDefined();
  expect(await statusAt(`${url}/view/other/mcp`, access_token)).toBe(401);
  expect((await post(url, 'me.get', {}, access_token)).status).toBe(401);
  expect((await fetch(`${url}/mcp?access_token=${access_token}`, { method: 'POST' })).status).toBe(401);
  const [row] = await api('audit.list', { tool: 's_echo' });
  expect((await api('clients.list')).find(({ id }) => id === row.key)).toMatchObject({ user: 'ann', name: 'Test app' });
});

test('a token for the whole gateway holds the views that were ticked', async () => {
  const { access_token } = await ann.tokens({ resource: undefined }, ['other']);
  expect(await statusAt(`${url}/view/other/mcp`, access_token)).toBe(200);
  const refused = await request(`${url}/mcp`, access_token);
  expect([refused.status, refused.headers.get('www-authenticate')]).toEqual([
    403,
    expect.stringContaining('insufficient_scope'),
  ]);
  expect((await post(url, 'status.get', {}, access_token)).status).toBe(403);
  expect(await statusAt(`${url}/admin/mcp`, access_token)).toBe(403);
});

test('a code needs its verifier and its client, and a second use ends what the first gave', async () => {
  const form = await ann.allow(client_id);
  expect((await redeem(url, { ...form, code_verifier: 'x'.repeat(43) })).body.error).toBe('invalid_grant');
  expect((await redeem(url, { ...form, client_id: (await register(url)).body.client_id })).body.error).toBe(
    'invalid_grant',
  );
  const { access_token } = (await redeem(url, form)).body;
  expect(await statusAt(`${url}/mcp`, access_token)).toBe(200);
  expect((await redeem(url, form)).body.error).toBe('invalid_grant');
  expect(await statusAt(`${url}/mcp`, access_token)).toBe(401);
  expect(gateway.stderr).toContain('Refused: OAuth invalid_grant at token');
});

test('refresh tokens rotate, a session outlives the change, and a reused one ends the whole family', async () => {
  const first = await ann.tokens();
  const session = await openSession(`${url}/mcp`, first.access_token);
  const second = { ...first, ...(await refresh(first)).body };
  expect(second.refresh_token).not.toBe(first.refresh_token);
  const ping = { jsonrpc: '2.0', id: 1, method: 'ping' };
  expect((await rawPost(`${url}/mcp`, ping, { ...session, ...bearer(second.access_token) })).status).toBe(200);
  const streams = await everyStream(url, second.access_token);
  expect((await refresh(first)).body.error).toBe('invalid_grant');
  await expect.poll(() => openCount(streams)).toBe(0);
  expect([await statusAt(`${url}/mcp`, second.access_token), (await refresh(second)).status]).toEqual([401, 400]);
});

test('replicas share clients and tokens, and give a raced refresh token to one caller at most', async () => {
  const replica = await yard.serve([], { TOOLYARD_TOKEN_SECONDS: '3' });
  onTestFinished(() => replica.stop());
  const tokens = await ann.tokens();
  expect(await statusAt(`${replica.url}/mcp`, tokens.access_token)).toBe(200);
  const raced = await Promise.all([url, replica.url, url, replica.url].map((at) => refresh(tokens, at)));
  expect(raced.filter(({ status }) => status === 200).length).toBeLessThanOrEqual(1);
  await expect.poll(() => statusAt(`${replica.url}/mcp`, tokens.access_token)).toBe(401);
});

test('an expired token is refused and its streams end, but a call under way finishes', async () => {
  const brief = await yard.serve([], { TOOLYARD_TOKEN_SECONDS: '3' });
  onTestFinished(() => brief.stop());
  const { access_token } = await (await Visitor.through(brief.url, (await api('console.link')).url)).tokens();
  const call = request(`${brief.url}/mcp`, access_token, 'tools/call', { name: 's_wait', arguments: { ms: 4000 } });
  const stream = await listen(`${brief.url}/mcp`, access_token);
  await expect.poll(() => stream.isOpen).toBe(false);
  expect((await request(`${brief.url}/mcp`, access_token)).text).toContain('The token has expired');
  expect((await call).text).toContain('done');
});

test('a person, an admin and the client itself can each end a client’s access', async () => {
  const ben = await member(url, 'ben');
  const endings = [
    async () => ben.api('clients.revoke', { id: (await ben.api('clients.list')).body.at(-1).id }),
    ({ access_token: token, client_id }) => ben.go('oauth/revoke', { token, client_id }),
    ({ refresh_token: token, client_id }) => ben.go('oauth/revoke', { token, client_id }),
    () => api('users.revoke', { user: 'ben' }),
  ];
  expect((await ben.api('clients.list')).body).toEqual([]);
  for (const [index, end] of endings.entries()) {
    const tokens = await ben.tokens();
    const stream = await listen(`${url}/mcp`, tokens.access_token);
    await end(tokens);
    await expect.poll(() => stream.isOpen).toBe(false);
    expect(await statusAt(`${url}/mcp`, tokens.access_token)).toBe(401);
    expect((await refresh(tokens)).status).toBe(index === 1 ? 200 : 400);
  }
});

test('a grant for one client lets no other in', async () => {
  await api('users.add', { name: 'cleo' });
  await api('users.grant', { user: 'cleo', client: client_id });
  const cleo = await Visitor.through(url, (await api('console.link', { user: 'cleo' })).url);
  expect(await statusAt(`${url}/mcp`, (await redeem(url, await cleo.allow(client_id))).body.access_token)).toBe(200);
  expect((await cleo.authorize((await register(url)).body.client_id)).status).toBe(403);
  expect((await cleo.api('keys.create', { name: 'way round' })).status).toBe(403);
});

test('consent is asked every time, of a signed-in person, for views that they hold', async () => {
  const stranger = new Visitor(url);
  const asked = await stranger.authorize(client_id);
  expect(asked.text).toContain('One-time link');
  expect((await stranger.go(asked.url, { decision: 'allow' })).leftFor).toBeUndefined();
  expect((await ann.go(asked.url)).text).toContain('This request has ended');
  expect((await ann.authorize(client_id, { prompt: 'none' })).text).toContain('Connect Test app?');
  const dana = await member(url, 'dana');
  const page = await dana.authorize(client_id, { resource: url });
  const forged = /name="view" value="([^"]+)\/default"/.exec(page.text)[1];
  expect((await dana.go(page.url, { decision: 'allow', view: `${forged}/other` })).status).toBe(400);
  const { leftFor } = await dana.go(page.url, { decision: 'deny' });
  expect(Object.fromEntries(leftFor.searchParams)).toMatchObject({ error: 'access_denied', state: 'xyz', iss: url });
});

test('a bad request is refused, and an unregistered redirect is never followed', async () => {
  const elsewhere = await ann.authorize(client_id, { redirect_uri: 'https://example.com/callback' });
  expect([elsewhere.status, elsewhere.leftFor]).toEqual([400, undefined]);
  expect((await ann.authorize('no-such-client')).status).toBe(400);
  const errorOf = async (more) => (await ann.authorize(client_id, more)).leftFor.href.match(/error=(\w+)/)[1];
  expect(await errorOf({ code_challenge: undefined, code_challenge_method: undefined })).toBe('invalid_request');
  expect(await errorOf({ code_challenge_method: 'plain' })).toBe('invalid_request');
  expect(await errorOf({ resource: 'https://example.com/mcp' })).toBe('invalid_target');
  expect(await errorOf({ resource: `${url}/admin/mcp` })).toBe('invalid_target');
  expect(await errorOf({ response_type: 'token' })).toBe('unsupported_response_type');
  for (const uri of ['javascript:alert(1)', 'http://example.com/callback', 'nonsense']) {
    expect([uri, (await register(url, { redirect_uris: [uri] })).status]).toEqual([uri, 400]);
  }
  expect((await register(url, { client_name: 'x'.repeat(100_000) })).status).toBe(400);
  expect(gateway.stderr).toContain('invalid_redirect_uri');
});

test('a client that repeats scopes of its own at a refresh gets a token for `mcp`', async () => {
  const { refresh_token } = (await redeem(url, await ann.allow(client_id))).body;
  const scope = 'openid offline_access';
  const renewed = await redeem(url, { grant_type: 'refresh_token', refresh_token, client_id, scope });
  expect(renewed).toMatchObject({ status: 200, body: { scope: 'mcp' } });
});

test('clients register as they really do, and their names stay text', async () => {
  const grant_types = ['authorization_code', 'refresh_token', 'urn:ietf:params:oauth:grant-type:device_code'];
  const editor = { redirect_uris: ['https://example.com/redirect', 'http://127.0.0.1/callback', 'editor://auth/done'] };
  const odd = { scope: 'mcp claudeai', logo_uri: '', client_name: '<img src=x>\u202e', grant_types };
  const registered = (await register(url, { ...editor, ...odd })).body;
  const page = await ann.authorize(registered.client_id);
  expect(page.text).toContain('&lt;img src=x&gt;\\u{202e}');
  expect(page.headers.get('content-security-policy')).toContain("frame-ancestors 'none'");
  const hosted = (await register(url, { token_endpoint_auth_method: 'client_secret_post' })).body;
  const form = await ann.allow(hosted.client_id);
  expect((await redeem(url, { ...form, client_secret: 'wrong' })).status).toBe(401);
  expect((await redeem(url, { ...form, client_secret: hosted.client_secret })).status).toBe(200);
});

test('a client may be a metadata document, unless its host is private and not listed', async () => {
  let connections = 0;
  const server = createServer(
    { key: readFileSync(keyFile), cert: readFileSync(certFile) },
    ({ headers, url }, response) => {
      const id = url === '/other.json' ? 'https://example.com/client.json' : `https://${headers.host}${url}`;
      if (url === '/moved.json') response.writeHead(302, { location: '/client.json' });
      response.end(JSON.stringify({ client_id: id, client_name: 'Documented', redirect_uris: [REDIRECT] }));
    },
  ).on('connection', () => connections++);
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  expect([(await ann.authorize(`https://localhost:${port}/client.json`)).status, connections]).toEqual([400, 0]);
  await expect.poll(() => gateway.stderr).toContain('localhost is on a private network');
  for (const name of ['other', 'moved'])
    expect((await ann.authorize(`https://127.0.0.1:${port}/${name}.json`)).status).toBe(400);
  const id = `https://127.0.0.1:${port}/client.json`;
  expect((await ann.authorize(id)).text).toContain(`The name comes from <strong>127.0.0.1:${port}`);
  expect(await statusAt(`${url}/mcp`, (await redeem(url, await ann.allow(id))).body.access_token)).toBe(200);
});

test('a flood of registrations is cut short for its sender alone, and logged', async () => {
  const flooded = await testYard({}, { TOOLYARD_PUBLIC_URL: 'https://tools.example.com/' }).serve();
  const from = (address) => register(flooded.url, {}, { 'x-forwarded-for': `forged, ${address}` });
  const statuses = (await Promise.all(Array.from({ length: 80 }, () => from('192.0.2.1')))).map(({ status }) => status);
  expect([201, 429].map((status) => statuses.filter((each) => each === status).length)).toEqual([60, 20]);
  expect((await from('192.0.2.2')).status).toBe(201);
  expect(flooded.stderr.match(/Refused: More than 60/g)).toHaveLength(2);
  expect(flooded.stderr + flooded.stdout).not.toContain('oidc-provider');
});

test('the server can be turned off', async () => {
  const plain = await testYard({}, { TOOLYARD_OAUTH_SERVER: 'off' }).serve();
  expect((await fetch(`${plain.url}/mcp`, { method: 'POST' })).headers.get('www-authenticate')).toBe('Bearer');
  expect((await register(plain.url)).status).toBe(404);
});
