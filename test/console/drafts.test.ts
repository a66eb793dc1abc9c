import { expect, test } from 'vitest';
import { callText, connect, toolNames } from '../support/clients.ts';
import { scripted } from '../support/servers.ts';
import { stored } from './stored.ts';
import { apply, press, see, write } from './visit.ts';

const CONFIG = { mcp_servers: { s: scripted() }, tool_views: { default: { tools: { s: { echo: {} } } } } };

test('a draft survives a reload, a lost connection, a failed apply and a conflict', async () => {
  const { page, open, api, gateway, restart, mcp } = await stored(CONFIG);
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
