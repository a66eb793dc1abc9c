import { expect, onTestFinished, test } from 'vitest';
import { apiAt } from '../support/api.ts';
import { launchBrowser } from '../support/browser.ts';
import { callText, connect } from '../support/clients.ts';
import { linkIn, OAuthServer, visit } from '../support/oauth-server.ts';
import { freePort } from '../support/servers.ts';
import { Visitor } from '../support/visitor.ts';
import { testYard } from '../support/yard.ts';

/** A gateway with a public URL, and the owner's link to its server `wiki`. */
async function setUp() {
  const [wiki, port] = [await OAuthServer.start(), await freePort()];
  const base = `http://localhost:${port}/gw`;
  const entry = { url: `${wiki.url}/mcp`, oauth: true };
  const mcp_servers = { wiki: entry, common: { ...entry, scope: 'shared' } };
  const yard = testYard({ mcp_servers }, { TOOLYARD_PUBLIC_URL: base });
  const { url } = await yard.serve(['--port', String(port)]);
  const api = apiAt(url);
  const link = await api('logins.start', { server: 'wiki' });
  return { wiki, yard, base, url, api, link };
}

/** Where the authorization server sends a browser back to. */
async function callbackFrom(authorizeUrl: URL) {
  return (await fetch(authorizeUrl, { redirect: 'manual' })).headers.get('location');
}

test('with a public URL, a sign-in completes only in the browser that confirmed it', async () => {
  const { wiki, base, api, link } = await setUp();
  const [first, colleague] = [new Visitor(base), new Visitor(base)];
  expect(link.authorize_url).toBeNull();

  const asked = await colleague.go(link.url);
  expect(asked.status).toBe(200);
  expect(asked.text).toMatch(/<bdi>wiki<\/bdi>.*Toolyard user <strong><bdi>owner</s);
  expect([asked.leftFor, colleague.cookies.size]).toEqual([undefined, 0]);

  // The first user confirms, and passes on the address that this leads to.
  const { leftFor } = await first.go(link.url, {});
  const callback = await callbackFrom(leftFor);
  expect(await colleague.go(callback)).toMatchObject({ status: 403, text: expect.stringContaining('<bdi>owner<') });

  // Having confirmed another sign-in is no help, under either cookie's name.
  await colleague.go((await api('logins.start', { server: 'common' })).url, {});
  colleague.cookies.set([...first.cookies.keys()][0], [...colleague.cookies.values()][0]);
  expect(await colleague.go(callback)).toMatchObject({ status: 403 });
  expect(wiki.counts.authorization_code).toBe(0);

  expect(await first.go(await callbackFrom(leftFor))).toMatchObject({ status: 200 });
  expect(await api('logins.wait', { id: link.id })).toMatchObject({ state: 'done' });
});

test("a form that is not the gateway's own confirms nothing", async () => {
  const { wiki, link } = await setUp();
  for (const headers of [{ origin: wiki.url }, { origin: 'null' }, {}]) {
    const answer = await fetch(link.url, { method: 'POST', headers, redirect: 'manual' });
    expect([answer.status, answer.headers.getSetCookie()]).toEqual([403, []]);
  }
});

test("the user's own console session need not confirm, unless the sign-in is for everyone", async () => {
  const { yard, base, api, link } = await setUp();
  const owner = await Visitor.through(base, (await yard.json('console')).url);

  const { leftFor } = await owner.go(link.url);
  expect((await owner.go(await callbackFrom(leftFor))).text).toContain('Signed in to wiki');

  const shared = await api('logins.start', { server: 'common' });
  expect((await owner.go(shared.url)).text).toContain('every user');
});

test("a command's own loopback port asks nothing, though a public URL is set", async () => {
  const wiki = await OAuthServer.start();
  const env = { TOOLYARD_PUBLIC_URL: 'http://localhost:1/gw' };
  const yard = testYard({ mcp_servers: { wiki: { url: `${wiki.url}/mcp` } } }, env);
  const running = yard.spawn(['login', 'wiki', ...yard.workspaceArgs]);
  await expect.poll(() => linkIn(running.stdout)).toBeDefined();
  expect((await visit(linkIn(running.stdout))).text).toContain('Signed in to wiki');
});

test('a real browser that came round the link confirms at the callback, and is signed in', async () => {
  const { wiki, base, url, link } = await setUp();
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();

  await page.goto((await new Visitor(base).go(link.url, {})).leftFor.href);
  expect(wiki.counts.authorization_code).toBe(0);
  await page.getByRole('button', { name: 'Continue as owner' }).click();

  await page.getByRole('heading', { name: 'Signed in to wiki' }).waitFor();
  expect(await callText(await connect(`${url}/mcp`), 'wiki_whoami')).toBe('ada with [masked]');
});
