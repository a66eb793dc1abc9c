import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { apiAt, post } from '../support/api.ts';
import { post as rawPost } from '../support/raw.ts';
import { KEY, type Running, testYard, Yard } from '../support/yard.ts';
import {
  bearer,
  everyStream,
  hold,
  listen,
  member,
  openCount,
  openSession,
  request,
  statusAt,
  TWO_VIEWS,
} from './support.ts';

const yard = new Yard(TWO_VIEWS);
let gateway: Running;
let api: ReturnType<typeof apiAt>;
let mcp: string;
let other: string;

beforeAll(async () => {
  gateway = await yard.serve();
  api = apiAt(gateway.url);
  mcp = `${gateway.url}/mcp`;
  other = `${gateway.url}/view/other/mcp`;
});
afterAll(() => yard.close());

test('a key is shown once, stored hashed, limited to its views, and named in the audit log', async () => {
  const made = await yard.json('keys', 'create', '--name', 'laptop', '--view', 'default', '--user', 'Ann');
  expect(Object.keys(made)).toEqual(['id', 'key']);
  expect((await request(mcp, made.key, 'tools/call', { name: 's_echo' })).reply.result).toBeDefined();
  expect(await statusAt(other, made.key)).toBe(403);
  const listed = (await api('keys.list')).find(({ id }) => id === made.id);
  expect(listed).toMatchObject({ name: 'laptop', user: 'ann', views: ['default'], admin: false, expires_at: null });
  expect(Date.parse(listed.last_used_at)).toBeGreaterThan(0);
  expect(await api('audit.list', { user: 'ann' })).toMatchObject([{ key: made.id, tool: 's_echo' }]);
  const files = readdirSync(yard.stateDir, { withFileTypes: true }).filter((file) => file.isFile());
  const kept = files.map(({ name }) => readFileSync(join(yard.stateDir, name), 'latin1')).join();
  expect(kept + gateway.stderr + JSON.stringify(listed)).not.toContain(made.key);
});

test('revoking a key in another process ends its streams and its calls, and no other key’s', async () => {
  const { id, key } = await api('keys.create', { name: 'doomed', admin: true });
  const streams = [
    ...(await everyStream(gateway.url, key)),
    await hold(`${gateway.url}/api/events`, { headers: bearer(key) }),
  ];
  const bystanders = await everyStream(gateway.url, KEY);
  const call = request(mcp, key, 'tools/call', { name: 's_wait', arguments: { ms: 50_000 } }).catch(() => 'cut');
  expect((await yard.run('keys', 'revoke', id)).code).toBe(0);
  await expect.poll(() => openCount(streams)).toBe(0);
  expect(await call).toBe('cut');
  expect(await statusAt(mcp, key)).toBe(401);
  expect(openCount(bystanders)).toBe(3);
  expect((await api('keys.list')).map((each) => each.id)).not.toContain(id);
});

test('a key that expires ends its streams', async () => {
  const { key } = await api('keys.create', { name: 'brief', expires_in: '3s' });
  const stream = await listen(mcp, key);
  await expect.poll(() => stream.isOpen).toBe(false);
  expect((await request(mcp, key)).text).toContain('The key has expired');
});

test('a narrower grant ends the streams on that view only, and a wider one revives no more than the key had', async () => {
  await api('users.add', { name: 'ben', views: ['*'] });
  const { key } = await api('keys.create', { name: 'both', user: 'ben', views: ['default', 'other'] });
  const [lost, kept] = [await listen(other, key), await everyStream(gateway.url, key)];
  await api('users.revoke', { user: 'ben', views: ['other'] });
  await expect.poll(() => lost.isOpen).toBe(false);
  expect([await statusAt(other, key), openCount(kept)]).toEqual([403, 3]);
  await api('users.grant', { user: 'ben', admin: true });
  expect(await statusAt(other, key)).toBe(200);
  expect((await post(gateway.url, 'status.get', {}, key)).status).toBe(403);
});

test('revoking a whole grant ends keys and sessions for good', async () => {
  const cleo = await member(gateway.url, 'cleo');
  const { key } = (await cleo.api('keys.create', { name: 'own' })).body;
  const streams = await everyStream(gateway.url, key);
  expect((await yard.run('users', 'revoke', 'cleo')).stdout).toContain('no grant here');
  await expect.poll(() => openCount(streams)).toBe(0);
  await expect(api('keys.create', { name: 'again', user: 'cleo' })).rejects.toThrow('403 cleo does not have');
  await api('users.grant', { user: 'cleo' });
  expect([await statusAt(mcp, key), (await cleo.api('me.get')).status]).toEqual([401, 401]);
});

test('a key never exceeds what its creator may do now', async () => {
  const dana = await member(gateway.url, 'dana', { operator: true });
  const own = (await dana.api('keys.create', { name: 'own', admin: true })).body.key;
  const owners = (await dana.api('keys.create', { name: 'theirs', admin: true, user: 'owner' })).body.key;
  const rightsOf = async (key) => (await apiAt(gateway.url, key)('me.get')).rights;
  expect(await rightsOf(owners)).toEqual(['use', 'admin', 'operator']);
  await api('users.revoke', { user: 'dana', operator: true });
  expect([await rightsOf(own), await rightsOf(owners)]).toEqual([
    ['use', 'admin'],
    ['use', 'admin'],
  ]);
  await api('users.remove', { user: 'dana' });
  expect([await statusAt(mcp, own), await statusAt(mcp, owners)]).toEqual([401, 401]);
  await expect(api('users.add', { name: 'dana' })).rejects.toThrow('409');
});

test('people manage their own keys only, and hand out no more than they hold', async () => {
  const eli = await member(gateway.url, 'eli');
  const foreign = await api('keys.create', { name: 'not yours' });
  const { id, key } = (await eli.api('keys.create', { name: 'mine' })).body;
  expect((await eli.api('keys.list')).body.map((each) => each.id)).toEqual([id]);
  expect((await eli.api('keys.revoke', { id: foreign.id })).status).toBe(404);
  for (const more of [{ views: ['other'] }, { views: ['*'] }, { admin: true }, { user: 'owner' }, { user: 'new' }]) {
    expect((await eli.api('keys.create', { name: 'more', ...more })).status).toBe(403);
  }
  expect((await post(gateway.url, 'keys.create', { name: 'child' }, key)).status).toBe(403);
  expect((await eli.api('keys.revoke', { id })).status).toBe(200);
});

test('an admin cannot become an operator, or someone else', async () => {
  const { key } = await api('keys.create', { name: 'admin', admin: true, user: 'fay' });
  const lesser = await api('keys.create', { name: 'owner less the host', admin: true, operator: false });
  await api('users.add', { name: 'gus', operator: true });
  const attempts = [
    ['users.grant', { user: 'fay', operator: true }],
    ['users.add', { name: 'puppet', operator: true }],
    ['users.add', { name: 'boss@example.com', email: 'fay@example.com' }],
    ['users.revoke', { user: 'gus' }],
    ['keys.create', { name: 'as gus', user: 'gus' }],
    ['console.link', { user: 'gus' }],
    ['console.link', {}],
  ];
  for (const each of [key, lesser.key]) {
    for (const [name, input] of attempts)
      expect([name, (await post(gateway.url, name, input, each)).status]).toEqual([name, 403]);
    const child = await apiAt(gateway.url, each)('keys.create', { name: 'child', admin: true });
    expect((await apiAt(gateway.url, child.key)('me.get')).rights).toEqual(['use', 'admin']);
  }
});

test('a session answers only the key that opened it', async () => {
  const { key } = await api('keys.create', { name: 'second' });
  const session = await openSession(mcp, KEY);
  const ping = { jsonrpc: '2.0', id: 1, method: 'ping' };
  expect((await rawPost(mcp, ping, { ...session, ...bearer(key) })).status).toBe(404);
  expect((await rawPost(mcp, ping, session)).status).toBe(200);
});

test('bad input names its cause, and a key of another workspace opens nothing', async () => {
  const typo = await yard.run('keys', 'create', '--name', 'x', '--view', 'defualt');
  expect([typo.code, typo.stderr]).toEqual([2, expect.stringContaining('The views are: default, other')]);
  for (const expires_in of ['soon', '0s', '-1d', '9999999w']) {
    await expect(api('keys.create', { name: 'x', expires_in })).rejects.toThrow('400 expires_in must be');
  }
  for (const name of ['owner', 'a/b', '', 'x'.repeat(200)])
    await expect(api('users.add', { name })).rejects.toThrow('400');
  await expect(api('users.revoke', { user: 'ann', views: ['defualt'] })).rejects.toThrow('400');
  const stored = JSON.parse((await yard.exec(['keys', 'create', '--name', 'x', '--json'])).stdout);
  expect((await request(mcp, stored.key)).text).toContain('belongs to another workspace');
});

test('a flood of wrong keys is refused and logged in a few lines, and right keys still work', async () => {
  const flooded = await testYard({}).serve();
  const statuses = [];
  for (let round = 0; round < 30; round++) {
    const tries = Array.from({ length: 10 }, (_, each) => `tyk_${`${round}-${each}`.padEnd(43, 'x')}`);
    statuses.push(...(await Promise.all(tries.map((key) => statusAt(`${flooded.url}/mcp`, key)))));
  }
  expect([statuses[0], statuses.at(-1), new Set(statuses).size]).toEqual([401, 429, 2]);
  const { key } = await apiAt(flooded.url)('keys.create', { name: 'new' });
  expect(await statusAt(`${flooded.url}/mcp`, key)).toBe(200);
  expect(flooded.stderr.match(/Refused: The key is not valid/g)).toHaveLength(3);
  expect(flooded.stderr).not.toContain('xxxxx');
});
