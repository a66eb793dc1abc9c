import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { apiAt } from '../support/api.ts';
import { launchBrowser } from '../support/browser.ts';
import { callText, connect, toolNames } from '../support/clients.ts';
import { freePort, scripted } from '../support/servers.ts';
import { testYard } from '../support/yard.ts';
import { apply, press, see, visit, write } from './visit.ts';

let browser: Awaited<ReturnType<typeof launchBrowser>>;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

const CONFIG = { mcp_servers: { s: scripted() }, tool_views: { default: { tools: { s: { echo: {} } } } } };

async function stored(config: object = CONFIG) {
  const yard = testYard();
  const port = ['--port', String(await freePort())];
  const gateway = await yard.serve(port);
  const api = apiAt(gateway.url);
  await api('config.apply', { config });
  const tab = await visit(browser, yard);
  onTestFinished(async () => {
    await tab.close();
    expect(tab.mishaps).toEqual([]);
  });
  return { ...tab, yard, api, gateway, mcp: `${gateway.url}/mcp`, restart: () => yard.serve(port) };
}

test('a draft survives a reload, a lost connection, a failed apply and a conflict', async () => {
  const { page, open, api, gateway, restart, mcp } = await stored();
  await open('views');
  const box = page.getByRole('checkbox', { name: 'Expose count of s' });
  await box.check();
  await page.reload();
  expect(await box.isChecked()).toBe(true);

  await press(page, 'Review & Apply');
  await see(page, 'Changed view default');
  await gateway.stop();
  await press(page, 'Apply');
  await see(page, 'The gateway cannot be reached');
  await see(page, 'Reconnecting');

  await restart();
  await api('config.apply', {
    config: { ...CONFIG, tool_views: { default: { tools: { s: { echo: {}, about: {} } } } } },
  });
  await see(page, 'Revision 2 was applied while you edited revision 1');
  await press(page, 'Put my changes on top');
  await apply(page);
  expect((await toolNames(await connect(mcp))).sort()).toEqual(['s_about', 's_count', 's_echo']);
});

test('the editor marks a mistake in place, keeps credentials masked, and agrees with the other screens', async () => {
  const token = 'a-literal-credential-0123456789';
  const { page, open, mcp, api } = await stored({
    ...CONFIG,
    mcp_servers: { s: { ...scripted(), env: { API_TOKEN: token } } },
  });
  await open('changes');
  await see(page, /\[masked:\w+\]/);
  const { text } = await api('config.get', { text: 'yaml' });
  await write(page, 'Configuration', `${text}    inlcude_all: true\n`);
  await see(page, /Line \d+: unknown key "inlcude_all".*Did you mean "include_all"/);
  await page.locator('.cm-lintRange-error').first().waitFor();
  await open('views');
  await see(page, 'The editor holds text that cannot be read yet');

  await open('changes');
  await see(page, 'inlcude_all');
  await write(page, 'Configuration', `${text}    include_all: true\n`);
  await page.getByRole('region', { name: 'Unapplied changes' }).getByText('view default').waitFor();
  await open('views');
  await page.getByRole('checkbox', { name: 'Expose crash of s' }).uncheck();
  await press(page, 'Review & Apply');
  await apply(page);

  const client = await connect(mcp);
  expect(await toolNames(client)).not.toContain('s_crash');
  // The gateway masks the value on its way out, which it would not do to a placeholder's own text.
  expect(JSON.parse(await callText(client, 's_about')).env.API_TOKEN).not.toMatch(/masked:\w{12}/);
  expect((await api('config.diff', { revision: 2 })).summary).toBe('changed view default');
  expect(await page.evaluate('JSON.stringify(sessionStorage) + document.body.innerText')).not.toContain(token);
});

test('a cap disables tools, approval brings one back, and a composite is made, all by keyboard', async () => {
  const { page, mcp } = await stored({
    ...CONFIG,
    mcp_servers: { s: { ...scripted(), other_tools: 'shown', tools: { count: { risk: 'L4' } } } },
  });
  const { keyboard } = page;
  async function tabTo(name: string) {
    const target = page
      .getByLabel(name, { exact: true })
      .or(page.getByRole('button', { name, exact: true }))
      .first();
    await target.waitFor();
    const element = await target.elementHandle();
    for (let presses = 0; !(await element.evaluate((each) => each === document.activeElement)); presses++) {
      if (presses > 60) throw new Error(`Tab does not reach ${name}`);
      await keyboard.press('Tab');
    }
  }
  await keyboard.press('Control+k');
  await keyboard.type('views');
  await keyboard.press('Enter');
  await page.getByRole('searchbox').waitFor();
  await keyboard.press('/');
  await keyboard.type('count');
  await tabTo('Risk cap');
  await keyboard.type('L3');
  await see(page, 'Over the cap');
  expect(await page.getByRole('checkbox', { name: 'Expose count of s' }).isDisabled()).toBe(true);
  await keyboard.press('Shift+Tab');
  await page.getByRole('searchbox').focus();
  await tabTo('L4 High');
  await keyboard.press('Enter');
  await see(page, 'Set by an admin');
  await keyboard.press('Escape');
  await tabTo('Approval for count of s');
  await keyboard.press('Space');
  await page.getByRole('region', { name: 'Exposed names' }).getByText('s_count').waitFor();

  await page.getByRole('radio', { name: 'Tools' }).press('ArrowRight');
  await tabTo('New composite');
  await keyboard.press('Enter');
  await keyboard.type('say_hello');
  await tabTo('Add step');
  await keyboard.press('Enter');
  await page.getByLabel('Tool of step 1').fill('s.echo');
  await page.getByLabel('Arguments of step 1').fill('{"message": "hello"}');
  await keyboard.press('Control+Enter');
  await keyboard.press('Control+s');
  await see(page, 'Changed view default');
  await keyboard.press('Enter');
  await see(page, 'Applied as revision 2');
  expect(await callText(await connect(mcp), 'say_hello')).toContain('hello');
});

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
