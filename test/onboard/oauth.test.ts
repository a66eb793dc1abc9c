import { expect, test } from 'vitest';
import { apiAt, post } from '../support/api.ts';
import { callText, connect, connectStdio, toolNames } from '../support/clients.ts';
import { linkIn, OAuthServer, visit } from '../support/oauth-server.ts';
import { Visitor } from '../support/visitor.ts';
import { KEY, testYard, type Yard } from '../support/yard.ts';

async function setUp(entry = {}, others = {}) {
  const wiki = await OAuthServer.start();
  return { wiki, yard: testYard({ mcp_servers: { wiki: { url: `${wiki.url}/mcp`, ...entry }, ...others } }) };
}

async function startLogin(yard: Yard, server = 'wiki') {
  const running = yard.spawn(['login', server, ...yard.workspaceArgs]);
  await expect.poll(() => linkIn(running.stdout) ?? running.child.exitCode).not.toBeNull();
  return running;
}

async function login(yard: Yard, server = 'wiki') {
  const running = await startLogin(yard, server);
  if (linkIn(running.stdout)) await visit(linkIn(running.stdout));
  return { code: await running.exited, stderr: running.stderr };
}

async function keyFor(yard: Yard, user: string) {
  await yard.json('users', 'add', user, '--view', 'default');
  return (await yard.json('keys', 'create', '--name', user, '--user', user, '--view', 'default')).key;
}

test('with no oauth key, status leads to login, and the tokens are sealed and masked', async () => {
  const { wiki, yard } = await setUp();
  expect((await yard.run('status')).stdout).toContain(`toolyard login wiki --config ${yard.configFile}`);
  expect(wiki.counts.register).toBe(0);

  expect(await login(yard)).toMatchObject({ code: 0 });

  expect(wiki.authorizations).toMatchObject([
    { scope: 'read', resource: `${wiki.url}/mcp`, code_challenge_method: 'S256' },
  ]);
  expect((await yard.run('call', 'wiki_whoami')).stdout).toBe('ada with [masked]\n');
  expect(await yard.json('login')).toMatchObject([{ server: 'wiki', signed_in: true, scope: 'read' }]);
  const stored = yard.stored();
  for (const token of wiki.issued) expect(stored).not.toContain(token);
  await yard.run('logout', 'wiki');
  expect((await yard.run('call', 'wiki_whoami')).stdout).toContain('needs a sign-in');
});

test('logout revokes both tokens, and signs out even when that fails', async () => {
  const { wiki, yard } = await setUp();
  wiki.metadata = { revocation_endpoint: `${wiki.url}/revoke` };
  await login(yard);
  expect(await yard.json('logout', 'wiki')).toMatchObject({ removed: true, revoked: true });
  expect(wiki.revocations).toMatchObject([
    { token: wiki.issued[1], token_type_hint: 'refresh_token', client_id: 'client-1' },
    { token: wiki.issued[0], token_type_hint: 'access_token', client_id: 'client-1' },
  ]);

  wiki.metadata = { revocation_endpoint: `${wiki.url}/missing` };
  await login(yard);
  expect(await yard.run('logout', 'wiki')).toMatchObject({ code: 0, stderr: expect.stringContaining('not revoked') });
  expect((await yard.run('call', 'wiki_whoami')).stdout).toContain('needs a sign-in');
});

test("removing a user or a server revokes their tokens, with the configured client's secret", async () => {
  const [wiki, yard] = [await OAuthServer.start(), testYard()];
  wiki.metadata = { revocation_endpoint: `${wiki.url}/revoke` };
  const { url } = await yard.serve();
  const api = apiAt(url);
  const oauth = { client_id: 'robot', client_secret: 'robot-secret-0123' };
  await api('config.apply', { config: { mcp_servers: { wiki: { url: `${wiki.url}/mcp`, oauth } } } });
  for (const key of [await keyFor(yard, 'second'), KEY])
    await visit((await apiAt(url, key)('logins.start', { server: 'wiki' })).url);

  await api('users.remove', { user: 'second' });
  expect(wiki.revocations.map(({ token }) => token).sort()).toEqual(wiki.issued.slice(0, 2));
  await api('servers.remove', { name: 'wiki' });
  expect(wiki.revocations.map(({ token }) => token).sort()).toEqual(wiki.issued.toSorted());
  expect(wiki.revocations[0].authorization).toBe(`Basic ${btoa('robot:robot-secret-0123')}`);
});

test("a client is offered a sign-in tool, whose link brings the server's tools", async () => {
  const { yard } = await setUp();
  const client = await connectStdio(yard);
  await expect.poll(() => toolNames(client)).toEqual(['wiki_sign_in']);

  expect(await visit(linkIn(await callText(client, 'wiki_sign_in')))).toMatchObject({ status: 200 });

  await expect.poll(() => toolNames(client)).not.toEqual([]);
  expect(await toolNames(client)).toEqual(['wiki_whoami', 'wiki_publish', 'wiki_never']);
  expect(await callText(client, 'wiki_whoami')).toBe('ada with [masked]');
});

test("each user calls with their own tokens, and nobody's key goes upstream", async () => {
  const { wiki, yard } = await setUp();
  const key = await keyFor(yard, 'second');
  const { url } = await yard.serve();
  const [owner, second] = [await connect(`${url}/mcp`), await connect(`${url}/mcp`, { key, era: 'modern' })];

  await visit(linkIn(await callText(owner, 'wiki_whoami')));
  expect(await callText(owner, 'wiki_whoami')).toMatch(/^ada /);
  const refusal = await callText(second, 'wiki_whoami');
  expect(refusal).toContain('The call did not run');
  wiki.account = 'grace';
  await visit(linkIn(refusal));

  const calls = Array.from({ length: 10 }, (_, index) => callText(index % 2 ? second : owner, 'wiki_whoami'));
  expect((await Promise.all(calls)).map((said) => said.split(' ')[0]).join()).toBe('ada,grace,'.repeat(5).slice(0, -1));
  expect(JSON.stringify(await second.listResources())).not.toContain('ada');
  expect(wiki.presented.join()).not.toMatch(new RegExp(`${KEY}|${key}`));

  await apiAt(url, key)('logins.remove', { server: 'wiki' });
  expect(await callText(second, 'wiki_whoami')).toContain('needs a sign-in');
  expect(await callText(owner, 'wiki_whoami')).toMatch(/^ada /);
});

test('a shared sign-in serves every user, and only an admin is given its link', async () => {
  const { yard } = await setUp({ oauth: true, scope: 'shared' });
  const key = await keyFor(yard, 'second');
  const { url } = await yard.serve();
  const second = await connect(`${url}/mcp`, { key });

  expect(linkIn(await callText(second, 'wiki_whoami'))).toBeUndefined();
  expect(await post(url, 'logins.start', { server: 'wiki' }, key)).toMatchObject({ status: 403 });
  await visit((await apiAt(url)('logins.start', { server: 'wiki' })).url);

  expect(await callText(second, 'wiki_whoami')).toMatch(/^ada /);
});

test('two processes and ten calls refresh an expired token once, and keep the new one', async () => {
  const { wiki, yard } = await setUp();
  await login(yard);
  const clients = [await connectStdio(yard), await connect(`${(await yard.serve()).url}/mcp`)];
  for (const client of clients) await callText(client, 'wiki_whoami');
  wiki.tokenDelayMs = 300;

  for (const round of [1, 2]) {
    wiki.expireAccessTokens();
    const calls = Array.from({ length: 10 }, (_, index) => callText(clients[index % 2], 'wiki_whoami'));
    expect(new Set(await Promise.all(calls))).toEqual(new Set(['ada with [masked]']));
    expect(wiki.counts.refresh_token).toBe(round);
  }
});

test('the last four sets of tokens are masked, and older ones are let go', async () => {
  const { wiki, yard } = await setUp();
  const client = await connectStdio(yard);
  await visit(linkIn(await callText(client, 'wiki_whoami')));
  await callText(client, 'wiki_whoami');
  for (let count = 0; count < 4; count++) {
    wiki.expireAccessTokens();
    await callText(client, 'wiki_whoami');
  }
  wiki.remark = `: ${wiki.issued.join()}`;
  const shown = [...wiki.issued.slice(0, 2), ...Array(8).fill('[masked]')];
  expect(await callText(client, 'wiki_whoami')).toBe(`ada with [masked]: ${shown.join()}`);
});

test('an outage of the token endpoint loses no sign-in, and a revoked one leads to a new link', async () => {
  const { wiki, yard } = await setUp();
  await login(yard);
  const client = await connectStdio(yard);
  await callText(client, 'wiki_whoami');

  wiki.expireAccessTokens();
  wiki.isTokenEndpointDown = true;
  expect(await callText(client, 'wiki_whoami')).toContain('could not be given a token');
  wiki.isTokenEndpointDown = false;
  expect(await callText(client, 'wiki_whoami')).toMatch(/^ada /);

  wiki.revokeEverything();
  await visit(linkIn(await callText(client, 'wiki_whoami')));
  expect(await callText(client, 'wiki_whoami')).toMatch(/^ada /);
});

test('a token is renewed when its time is up, without being refused first', async () => {
  const { wiki, yard } = await setUp();
  wiki.lifetimeSeconds = 0.001;
  await login(yard);
  wiki.lifetimeSeconds = 3600;
  expect((await yard.run('call', 'wiki_whoami')).stdout).toMatch(/^ada /);
  expect(wiki.presented).not.toContain(`Bearer ${wiki.issued[0]}`);
});

test('twenty 401s make one link and one refresh, while another server works', async () => {
  const robot = await OAuthServer.start();
  const oauth = { grant: 'client_credentials', client_id: 'robot', client_secret: 'robot-secret-0123' };
  const { wiki, yard } = await setUp({}, { other: { url: `${robot.url}/mcp`, oauth } });
  const client = await connect(`${(await yard.serve()).url}/mcp`);
  const links = async () => {
    const together = await Promise.all(Array.from({ length: 10 }, () => callText(client, 'wiki_whoami')));
    for (let count = 0; count < 10; count++) together.push(await callText(client, 'wiki_whoami'));
    return [...new Set(together.map(linkIn))];
  };

  const first = await links();
  expect([first.length, wiki.counts.register]).toEqual([1, 1]);
  await visit(first[0]);
  expect(await visit(first[0])).toMatchObject({ status: 400 });
  await callText(client, 'wiki_whoami');
  wiki.refusesEveryToken = true;

  expect(await links()).toEqual([expect.stringContaining('/upstream/login/')]);
  expect(wiki.counts).toMatchObject({ register: 1, refresh_token: 1 });
  expect(await callText(client, 'other_whoami')).toBe('robot with [masked]');
});

test.for([{ transport: 'sse' }, {}])('a server on SSE signs in, refreshes and steps up with %o', async (entry) => {
  const wiki = await OAuthServer.start();
  wiki.resourceMetadata = { resource: `${wiki.url}/sse` };
  const yard = testYard({ mcp_servers: { wiki: { url: `${wiki.url}/sse`, ...entry } } });
  const client = await connectStdio(yard);
  await visit(linkIn(await callText(client, 'wiki_whoami')));
  expect(await callText(client, 'wiki_whoami')).toBe('ada with [masked]');

  wiki.expireAccessTokens();
  expect(await callText(client, 'wiki_whoami')).toBe('ada with [masked]');
  expect(wiki.counts.refresh_token).toBe(1);

  await visit(linkIn(await callText(client, 'wiki_publish')));
  await expect.poll(() => callText(client, 'wiki_publish')).toBe('ada with [masked]');
});

test('a step-up asks for the old scopes and the new, once', async () => {
  const { wiki, yard } = await setUp();
  await login(yard);
  expect((await yard.run('call', 'wiki_publish')).stdout).toMatch(/more scopes \(write\).*toolyard login wiki/);

  await login(yard);

  expect(wiki.authorizations.map(({ scope }) => scope)).toEqual(['read', 'read write']);
  expect((await yard.run('call', 'wiki_publish')).stdout).toMatch(/^ada /);
  expect((await yard.run('call', 'wiki_never')).stdout).toContain('answered HTTP 403');
});

test('client credentials step up by themselves, and a wrong secret is named', async () => {
  const oauth = { grant: 'client_credentials', client_id: 'robot', client_secret: '${ROBOT}' };
  const { wiki, yard } = await setUp({ oauth });
  const call = async (ROBOT: string) =>
    (await yard.exec(['call', 'wiki_publish', ...yard.workspaceArgs], { env: { ROBOT } })).stdout;
  expect(await call('wrong-secret-0123')).toContain('could not be given a token');
  const before = wiki.counts.client_credentials;
  expect(await call('robot-secret-0123')).toMatch(/^robot /);
  expect(wiki.counts.client_credentials - before).toBe(2);
});

test('tokens do not follow a name to another address', async () => {
  const { yard } = await setUp();
  await login(yard);
  const elsewhere = await OAuthServer.start();
  yard.write('toolyard.yaml', { mcp_servers: { wiki: { url: `${elsewhere.url}/mcp` } } });
  expect((await yard.run('status')).stdout).toContain('needs a sign-in');
  expect(new Set(elsewhere.presented)).toEqual(new Set([undefined]));
});

test('the address that a browser on another machine ended on can be pasted', async () => {
  const { yard } = await setUp({ oauth: { client_id: 'mine' } });
  const running = await startLogin(yard);
  const { headers } = await fetch(linkIn(running.stdout), { redirect: 'manual' });
  running.child.stdin.write(`${headers.get('location')}\n`);
  expect(await running.exited).toBe(0);
});

test('a link is refused in a browser that is signed in to the console as another user', async () => {
  const { wiki, yard } = await setUp();
  const key = await keyFor(yard, 'second');
  const { url } = await yard.serve();
  const { cookie } = (await Visitor.through(url, (await yard.json('console')).url)).headers;
  const link = await apiAt(url, key)('logins.start', { server: 'wiki' });

  expect(await visit(link.url, { cookie })).toMatchObject({ status: 403 });
  expect(await apiAt(url)('logins.wait', { id: link.id, seconds: 0 })).toMatchObject({ state: 'expired' });
  expect(wiki.authorizations).toEqual([]);
});

test.for([
  ['no PKCE', { metadata: { code_challenge_methods_supported: undefined } }, /does not advertise PKCE/],
  ['another issuer in its metadata', { metadata: { issuer: 'https://other.example' } }, /issuer/i],
  ['another resource', { resourceMetadata: { resource: 'https://other.example/mcp' } }, /another resource/],
  ['a sign-in page without TLS', { metadata: { authorization_endpoint: 'http://other.example/a' } }, /needs HTTPS/],
  ['no registration', { metadata: { registration_endpoint: undefined } }, /set oauth.client_id/],
  ['another issuer in its answer', { answer: { iss: 'https://other.example' } }, /issuer/i],
  ['a refusal', { answer: { error: 'access_denied' } }, /refused \(access_denied\)/],
] as const)('a server with %s gets no token request', async ([_fault, settings, cause]) => {
  const { wiki, yard } = await setUp();
  Object.assign(wiki, settings);
  expect(await login(yard)).toEqual({ code: 1, stderr: expect.stringMatching(cause) });
  expect(wiki.counts.authorization_code).toBe(0);
});

test('an entry with its own Authorization header, or oauth: false, is never led to sign in', async () => {
  const wiki = await OAuthServer.start();
  const url = `${wiki.url}/mcp`;
  const yard = testYard({
    mcp_servers: { a: { url, headers: { authorization: 'Bearer stale' } }, b: { url, oauth: false } },
  });
  const { servers } = await yard.json('status');
  expect(servers.map(({ reason }) => reason)).toEqual(Array(2).fill(expect.stringContaining('answered HTTP 401')));
});

test('a REST provider signs in, refreshes and masks by the same code', async () => {
  const api = await OAuthServer.start();
  const endpoints = { authorize_url: `${api.url}/authorize`, token_url: `${api.url}/token`, client_id_env: 'ID' };
  const provider = (auth: object) => ({
    rest: { base_url: `${api.url}/api`, endpoints: [{ name: 'me', path: '/me' }], auth },
  });
  const mcp_servers = {
    person: { provider: provider({ type: 'authorization_code', ...endpoints, client_id_env: 'STORED_ID' }) },
    robot: { provider: provider({ type: 'client_credentials', ...endpoints, client_secret_env: 'SECRET' }) },
  };
  const yard = testYard({ mcp_servers }, { ID: 'robot', SECRET: 'robot-secret-0123' });
  await yard.exec(['secrets', 'set', 'STORED_ID', ...yard.workspaceArgs], { input: 'a-client-id-that-is-masked' });
  const client = await connectStdio(yard);
  const me = async (server: string) => JSON.parse(await callText(client, `${server}_me`));

  expect(await callText(client, 'person_me')).toContain('open this link');
  expect(await login(yard, 'person')).toMatchObject({ code: 0 });
  expect([await me('person'), await me('robot')]).toEqual(
    ['ada', 'robot'].map((account) => ({ account, token: '[masked]' })),
  );
  api.expireAccessTokens();
  expect([await me('person'), await me('robot')]).toMatchObject([{ account: 'ada' }, { account: 'robot' }]);
  expect(api.counts).toEqual({ register: 0, authorization_code: 1, refresh_token: 1, client_credentials: 2 });
});
