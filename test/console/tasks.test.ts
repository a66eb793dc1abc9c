import { expect, onTestFinished, test } from 'vitest';
import { callText, connect, toolNames } from '../support/clients.ts';
import { scriptedModel } from '../support/model-server.ts';
import { OAuthServer } from '../support/oauth-server.ts';
import { scripted } from '../support/servers.ts';
import { stored } from './stored.ts';
import { apply, press, see, write } from './visit.ts';

test('a provider is written, given its secret, tested and published, and a command runs beside it', async () => {
  const { page, open, mcp } = await stored({});
  await open('studio');
  await press(page, 'New provider');
  await page.getByRole('radio', { name: /^TypeScript/ }).check();
  await press(page, 'Next');
  await page.getByLabel('Name', { exact: true }).fill('shop');
  await press(page, 'Next');
  await page.getByLabel('Names of the secrets').fill('SHOP_TOKEN');
  await page.getByLabel(/^SHOP_TOKEN/).fill('twenty-one-characters');
  await press(page, 'Store SHOP_TOKEN');
  await page.getByLabel('SHOP_TOKEN Set').waitFor();
  await press(page, 'Create');

  await write(page, 'Code', 'export function greet( {');
  await page.getByRole('textbox', { name: /^name/ }).fill('Ada');
  await press(page, 'Run the test');
  await page.getByRole('region', { name: 'Test run' }).getByRole('alert').waitFor();
  await write(
    page,
    'Code',
    "export const greet = (args) => { console.log('at work'); return `${args.name} ${args.shop_token.length}`; };",
  );
  await press(page, 'Run the test');
  await see(page, 'Ada 21');
  await page.getByRole('figure', { name: 'console output' }).getByText('at work').waitFor();
  const client = await connect(mcp);
  expect(await toolNames(client)).toEqual([]);

  await press(page, 'Publish');
  await apply(page);
  expect(await callText(client, 'shop_greet', { name: 'Bob' })).toBe('Bob 21');

  await page.getByRole('link', { name: 'Run a command' }).click();
  await page
    .getByRole('textbox', { name: 'Command' })
    .fill('node -e "console.log(6 * 7); setTimeout(() => {}, 60000)"');
  await press(page, 'Run');
  await page.getByRole('figure', { name: 'output' }).getByText('42').waitFor();
  await press(page, 'Stop');
  await see(page, 'Stopped');
});

test("a client's file is imported, and keys and users are managed", async () => {
  const { page, open, mcp, api } = await stored({});
  await open('servers');
  await press(page, 'Import');
  const entry = { ...scripted(), env: { API_TOKEN: 'a-literal-credential-0123456789' } };
  await page.getByLabel('Or its text').fill(JSON.stringify({ mcpServers: { brought: entry } }));
  await press(page, 'Preview');
  await see(page, 'brought (added)');
  await press(page, 'Apply');
  await page.getByRole('row', { name: /^brought.*Connected/ }).waitFor();
  await open('secrets');
  await page.getByRole('row', { name: /API_TOKEN Set brought/ }).waitFor();

  await open('keys');
  await press(page, 'Create key');
  await page.getByLabel('Name').fill('laptop');
  await press(page, 'Create');
  const key = await page.getByRole('figure', { name: 'key' }).innerText();
  expect(await toolNames(await connect(mcp, { key }))).toContain('brought_echo');
  await press(page, 'Done');
  await press(page, 'Revoke laptop');
  await press(page, 'Revoke');
  await see(page, 'No keys');
  await expect(connect(mcp, { key })).rejects.toThrow();

  await open('users');
  await press(page, 'Add user');
  await page.getByLabel('Name').fill('support');
  await page.getByLabel('Role').selectOption('Admin');
  await press(page, 'Add');
  await page.getByRole('row', { name: /support Admin/ }).waitFor();
  await press(page, 'Change the access of support');
  await page.getByLabel('Role').selectOption('Member');
  await press(page, 'Save');
  await page.getByRole('row', { name: /support Member/ }).waitFor();
  expect(await api('users.list')).toMatchObject([{ name: 'support', admin: false, views: ['default'] }]);
});

test('a server is added by its URL, signed in to, deactivated and removed', async () => {
  const wiki = await OAuthServer.start();
  const { page, open, api } = await stored({});
  await open('servers');
  await press(page, 'Catalog');
  await press(page, 'Add GitHub');
  await page.getByLabel(/^GITHUB\w+ Not set/).waitFor();
  await press(page, 'Cancel');

  await press(page, 'Add server');
  await page.getByLabel('Name', { exact: true }).fill('wiki');
  await page.getByText('More settings').click();
  await page.getByLabel('Prefix of tool names').fill('w_');
  await page.getByRole('radio', { name: 'URL' }).check();
  await press(page, 'Add header');
  await page.getByLabel('Value of header 1').fill('docs');
  await page.getByLabel('Name of header 1').fill('X-Team');
  await page.getByRole('textbox', { name: 'URL' }).fill(`${wiki.url}/mcp`);
  await press(page, 'Save & Connect');
  await apply(page);
  await page.getByRole('link', { name: 'wiki' }).click();
  await press(page, 'Sign in');
  await page.getByText('Signed in', { exact: true }).waitFor();
  await see(page, '3 tools');
  expect((await api('config.get')).config.mcp_servers).toEqual({
    wiki: { url: `${wiki.url}/mcp`, prefix: 'w_', headers: { 'X-Team': 'docs' } },
  });

  await press(page, 'Deactivate');
  await apply(page);
  await see(page, 'Inactive');
  await press(page, 'Remove');
  await apply(page);
  await see(page, 'No servers yet');
  expect((await api('status.get')).servers).toEqual([]);
});

test('a chat offers only the chosen tools, ends at its cap on rounds, and can be stopped', async () => {
  const model = await scriptedModel();
  onTestFinished(model.close);
  const { page, open } = await stored({
    mcp_servers: { s: scripted() },
    chat: { models: { m: { url: model.url, model: 'm' } } },
  });
  await open('chat');
  await press(page, 'All tools');
  await page.getByRole('checkbox', { name: 's_echo' }).waitFor();
  await page.getByRole('checkbox', { name: 'Select all' }).uncheck();
  await page.getByRole('searchbox').fill('s_wait');
  await page.getByRole('checkbox', { name: 's_wait' }).check();
  await page.getByLabel('Most rounds').fill('1');
  await press(page, 'Done');

  model.replies.push({ calls: [{ name: 's_wait', arguments: { ms: 1 } }] });
  await page.getByRole('textbox', { name: 'Message' }).fill('Go');
  await press(page, 'Send');
  await see(page, 'The model used up its rounds');
  expect(JSON.stringify(model.requests)).toContain('s_wait');
  expect(JSON.stringify(model.requests)).not.toContain('s_echo');

  model.replies.push({ calls: [{ name: 's_wait', arguments: { ms: 60_000, steps: 600, label: 'Still at it' } }] });
  await page.getByRole('textbox', { name: 'Message' }).fill('Again');
  await press(page, 'Send');
  await page.getByRole('status').getByText('Still at it').waitFor();
  await press(page, 'Stop');
  await see(page, 'Stopped.');
});
