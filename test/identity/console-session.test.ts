import { afterAll, beforeAll, expect, test } from 'vitest';
import { apiAt } from '../support/api.ts';
import { Visitor } from '../support/visitor.ts';
import { testYard, Yard } from '../support/yard.ts';
import { hold, member, statusAt, TWO_VIEWS } from './support.ts';

/** What a browser sends for an address that was typed, or handed to it by a terminal. */
const OPENED = { 'sec-fetch-site': 'none', 'sec-fetch-dest': 'document' };

const yard = new Yard(TWO_VIEWS);
let url: string;
let api: ReturnType<typeof apiAt>;

beforeAll(async () => {
  ({ url } = await yard.serve());
  api = apiAt(url);
});
afterAll(() => yard.close());

test('the first start prints a key and a link, and no later start does', async () => {
  const fresh = testYard(undefined, { TOOLYARD_API_KEY: undefined });
  const first = await fresh.serve();
  await expect.poll(() => first.stdout).toContain('signin?code=');
  const owner = await Visitor.through(first.url, /http\S+signin\S+/.exec(first.stdout)[0]);
  expect((await owner.api('me.get')).body).toMatchObject({ user: 'owner', rights: ['use', 'admin', 'operator'] });
  expect(await statusAt(`${first.url}/mcp`, /tyk_[\w-]+/.exec(first.stdout)[0])).toBe(200);
  await owner.api('keys.revoke', { id: (await owner.api('keys.list')).body[0].id });
  await first.stop();
  const second = await fresh.serve();
  await expect.poll(() => second.stdout).toContain('toolyard console');
  expect(second.stdout).not.toMatch(/tyk_|code=/);
});

test('a link signs in one of the browsers that race for it, with a cookie that scripts cannot read', async () => {
  const link = (await yard.json('console')).url;
  expect(link.startsWith(`${url}/signin?code=`)).toBe(true);
  await fetch(link, { method: 'HEAD' });
  const answers = await Promise.all([1, 2, 3, 4].map(() => fetch(link, { redirect: 'manual' })));
  expect(answers.map(({ status }) => status).sort()).toEqual([303, 401, 401, 401]);
  expect(answers.flatMap(({ headers }) => headers.getSetCookie())).toEqual([
    expect.stringContaining('HttpOnly; SameSite=Lax'),
  ]);
});

test("a preview, a prefetch, another site and another user's link all lead to a page that asks", async () => {
  const own = (await api('console.link')).url;
  const anothers = (await (await member(url, 'eve', { admin: true })).api('console.link')).body.url;
  const visits = [
    [(await api('console.link', { user: 'eve' })).url, {}],
    [own, { ...OPENED, 'sec-purpose': 'prefetch' }],
    [own, { ...OPENED, 'sec-fetch-site': 'cross-site' }],
    [anothers, OPENED],
  ];
  for (const [link, headers] of visits) {
    const answer = await fetch(link, { headers, redirect: 'manual' });
    expect([answer.headers.getSetCookie(), await answer.text()]).toEqual([[], expect.stringContaining('signs you in')]);
  }
  expect((await (await Visitor.through(url, own)).api('me.get')).body.user).toBe('owner');
});

test('without --config, the link is still for the gateway that is running', async () => {
  const owner = await Visitor.through(url, (await yard.exec(['console'])).stdout);
  expect((await owner.api('me.get')).body.views).toEqual(['default', 'other']);
});

test('an invitation survives being fetched, as chat programs do', async () => {
  await api('users.add', { name: 'ann', views: ['default'] });
  const link = (await api('console.link', { user: 'ann' })).url;
  expect((await fetch(link)).headers.getSetCookie()).toEqual([]);
  const { body } = await (await Visitor.through(url, link)).api('me.get');
  expect(body).toMatchObject({ user: 'ann', via: 'session', rights: ['use'], views: ['default'] });
});

test('the cookie writes only from the gateway’s own pages, and is no key', async () => {
  const { cookie } = (await Visitor.through(url, (await api('console.link')).url)).headers;
  const send = async (path, more) => {
    const headers = { cookie, 'content-type': 'application/json', ...more };
    return (await fetch(url + path, { method: 'POST', body: '{}', headers })).status;
  };
  expect(await send('/api/me.get', { origin: url })).toBe(200);
  for (const more of [{}, { origin: 'null' }, { origin: 'https://example.com' }, { origin: 'http://127.0.0.1:1' }]) {
    expect(await send('/api/me.get', more)).toBe(403);
  }
  expect(await send('/mcp', { origin: url })).toBe(401);
  expect(await send('/admin/mcp', { origin: url })).toBe(401);
  expect(await statusAt(`${url}/mcp`, cookie.split('=')[1])).toBe(401);
  const code = new URL((await api('console.link')).url).searchParams.get('code');
  expect(await send('/api/me.get', { origin: url, cookie: cookie.replace(/=.*/, `=${code}`) })).toBe(401);
});

test('signing out ends that session and its event stream, and leaves the others', async () => {
  const here = await member(url, 'ben', { admin: true });
  const there = await Visitor.through(url, (await here.api('console.link')).body.url);
  const events = await hold(`${url}/api/events`, { headers: here.headers });
  expect((await here.api('me.sign_out')).status).toBe(200);
  await expect.poll(() => events.isOpen).toBe(false);
  expect([(await here.api('me.get')).status, (await there.api('me.get')).status]).toEqual([401, 200]);
});

test('a person switches among their workspaces, and to no other', async () => {
  await api('users.add', { name: 'dana', own_workspace: true });
  const cleo = await member(url, 'cleo', { views: ['default'], own_workspace: true });
  expect((await cleo.api('me.get')).body.workspaces).toEqual([expect.stringMatching(/^file-/), 'user-cleo']);
  expect((await cleo.api('me.switch_workspace', { workspace: 'user-dana' })).status).toBe(403);
  expect((await cleo.api('me.switch_workspace', { workspace: 'user-cleo' })).status).toBe(200);
  expect((await cleo.api('me.get')).body).toMatchObject({ workspace: 'user-cleo', rights: ['use', 'admin'] });
  expect((await cleo.api('users.list')).body.map(({ name }) => name)).toEqual(['cleo']);
  expect((await cleo.api('users.grant', { user: 'dana' })).status).toBe(403);
});
