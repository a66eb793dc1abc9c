import { once } from 'node:events';
import { createServer } from 'node:http';
import { Client, StreamableHTTPClientTransport, UnauthorizedError } from '@modelcontextprotocol/client';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { apiAt } from '../support/api.ts';
import { launchBrowser } from '../support/browser.ts';
import { callText } from '../support/clients.ts';
import { startNginx } from '../support/nginx.ts';
import { startProvider } from '../support/openid-provider.ts';
import { freePort } from '../support/servers.ts';
import { testYard } from '../support/yard.ts';
import { TWO_VIEWS } from './support.ts';

const MODERN = { versionNegotiation: { mode: 'auto' } };

let browser: Browser;

beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

/** The official client, knowing only the URL. `inBrowser` does what the person does. */
async function connectByUrl(url: string, inBrowser, options = {}, metadata = {}) {
  const home = createServer((_request, response) => response.end('Connected')).listen(0, '127.0.0.1');
  onTestFinished(() => void home.close().closeAllConnections());
  await once(home, 'listening');
  const redirectUrl = `http://127.0.0.1:${home.address().port}/callback`;
  const kept = {};
  const grant_types = ['authorization_code', 'refresh_token'];
  const authProvider = {
    redirectUrl,
    clientMetadata: {
      client_name: 'Notebook',
      redirect_uris: [redirectUrl],
      grant_types,
      token_endpoint_auth_method: 'none',
      ...metadata,
    },
    clientInformation: () => kept.client,
    saveClientInformation: (client) => Object.assign(kept, { client }),
    tokens: () => kept.tokens,
    saveTokens: (tokens) => Object.assign(kept, { tokens }),
    codeVerifier: () => kept.verifier,
    saveCodeVerifier: (verifier) => Object.assign(kept, { verifier }),
    discoveryState: () => kept.discovery,
    saveDiscoveryState: (discovery) => Object.assign(kept, { discovery }),
    redirectToAuthorization: (start) => Object.assign(kept, { start }),
  };
  const newClient = () => new Client({ name: 'notebook', version: '1' }, options);
  const newTransport = () => new StreamableHTTPClientTransport(new URL(url), { authProvider });
  const first = newTransport();
  await expect(newClient().connect(first)).rejects.toThrow(UnauthorizedError);

  const context = await browser.newContext();
  onTestFinished(() => context.close());
  const page = await context.newPage();
  const complaints = [];
  page.on(
    'console',
    (message) => message.text().includes('Content Security Policy') && complaints.push(message.text()),
  );
  await page.goto(kept.start.href);
  const done = (await inBrowser(page)) ?? page;
  await done.waitForURL(`${redirectUrl}*`);
  expect(complaints).toEqual([]);
  await first.finishAuth(new URL(done.url()).searchParams);

  const client = newClient();
  onTestFinished(() => client.close());
  await client.connect(newTransport());
  return { client, kept, context };
}

async function logIn(page, account: string) {
  await page.getByLabel('Account').fill(account);
  await page.getByRole('button', { name: 'Log in' }).click();
}

async function allow(page, view: string) {
  await page.getByRole('heading', { name: 'Connect Notebook?' }).waitFor();
  expect(await page.getByRole('group').innerText()).toContain(view);
  await page.getByRole('button', { name: 'Allow' }).click();
}

test('with no provider and no public URL, the owner’s link is enough, opened or pasted', async () => {
  const yard = testYard(TWO_VIEWS, { TOOLYARD_TOKEN_SECONDS: '2' });
  const { url } = await yard.serve();
  const inNewTab = async (page) => {
    const tab = await page.context().newPage();
    await tab.goto((await yard.json('console')).url);
    await allow(tab, 'default');
    return tab;
  };
  const { client, kept } = await connectByUrl(`${url}/mcp`, inNewTab, MODERN);
  const { refresh_token } = kept.tokens;
  await expect
    .poll(async () => [await callText(client, 's_echo', { message: 'hi' }), kept.tokens.refresh_token], {
      interval: 300,
    })
    .toEqual(['hi', expect.not.stringContaining(refresh_token)]);

  const pasted = await connectByUrl(`${url.replace('127.0.0.1', 'localhost')}/view/other/mcp`, async (page) => {
    await page.getByLabel('One-time link').fill((await apiAt(url)('console.link')).url);
    await page.keyboard.press('Enter');
    await allow(page, 'other');
  });
  expect(await callText(pasted.client, 's_count')).toBe('1');
});

test('behind nginx under a sub-path, over two replicas, through a separate provider', async () => {
  const port = await freePort();
  const base = `http://localhost:${port}/gw`;
  const provider = await startProvider([`${base}/signin/callback`]);
  onTestFinished(provider.close);
  const yard = testYard(TWO_VIEWS, { ...provider.env, TOOLYARD_PUBLIC_URL: base });
  const replicas = [await yard.serve(), await yard.serve()];
  onTestFinished(
    await startNginx({ port, prefix: '/gw/', gateways: replicas.map(({ url }) => Number(new URL(url).port)) }),
  );
  await apiAt(base)('users.add', { name: 'ann@example.com', views: ['other'] });

  const { client, context } = await connectByUrl(
    `${base}/view/other/mcp`,
    async (page) => {
      await page.getByRole('link', { name: 'Sign in with Example ID' }).click();
      await logIn(page, 'ann');
      await allow(page, 'other');
    },
    MODERN,
  );
  expect(await callText(client, 's_echo', { message: 'through' })).toBe('through');
  expect(await apiAt(base)('audit.list', { tool: 's_echo' })).toMatchObject([
    { user: 'ann@example.com', view: 'other' },
  ]);
  const cookies = (await context.cookies()).filter(({ name }) => name.startsWith('toolyard'));
  expect(cookies.filter(({ path, httpOnly }) => !path.startsWith('/gw/') || !httpOnly)).toEqual([]);

  const page = await context.newPage();
  const asked = () => fetch('api/clients.list', { method: 'POST', headers: { 'content-type': 'application/json' } });
  await page.goto(`${base}/healthz`);
  expect(await page.evaluate(`(${asked})().then((answer) => answer.json())`)).toMatchObject([{ name: 'Notebook' }]);
});

test('with its own server off, a client gets its token from the provider', async () => {
  const provider = await startProvider(['http://127.0.0.1:1/unused']);
  onTestFinished(provider.close);
  const env = {
    TOOLYARD_OIDC_ISSUER: provider.issuer,
    TOOLYARD_OAUTH_SERVER: 'off',
    TOOLYARD_NEW_USERS: 'default-view',
  };
  const { url } = await testYard(TWO_VIEWS, env).serve();
  const { client } = await connectByUrl(`${url}/mcp`, (page) => logIn(page, 'ben'), {}, { scope: 'mcp' });
  expect(await callText(client, 's_echo', { message: 'direct' })).toBe('direct');
  expect(await apiAt(url)('users.list')).toMatchObject([{ name: 'ben', subject: 'ben', views: ['default'] }]);
});
