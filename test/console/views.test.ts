import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { callText, connect, toolNames } from '../support/clients.ts';
import { official, scripted } from '../support/servers.ts';
import { stored } from './stored.ts';
import { apply, press, see } from './visit.ts';

const ECHO = { mcp_servers: { s: scripted() }, tool_views: { default: { tools: { s: { echo: {} } } } } };

const box = (page: Page, name: string) => page.getByRole('checkbox', { name, exact: true });
const showTab = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).click();

async function reviewAndApply(page: Page) {
  await press(page, 'Review & Apply');
  await apply(page);
}

test('including later servers shows no more of the present ones, and stays on when one is ticked', async () => {
  const mcp_servers = { part: official('everything'), none: official('everything') };
  const tools = { part: { echo: {} }, none: { echo: { name: 'say', enabled: false } } };
  const { page, open, api, mcp } = await stored({ mcp_servers, tool_views: { default: { tools } } });
  await open('views');
  await showTab(page, 'Settings');
  await box(page, 'Include servers that are added later').check();
  await showTab(page, 'Tools');
  await page.getByRole('searchbox').fill('none get-sum');
  await box(page, 'Expose get-sum of none').check();
  await reviewAndApply(page);

  const { config } = await api('config.get');
  await api('config.apply', { config: { ...config, mcp_servers: { ...mcp_servers, later: scripted() } } });
  await api('status.get', { wait_seconds: 30 });
  const client = await connect(mcp);
  const names = await toolNames(client);
  expect(names.filter((name) => !name.startsWith('later_'))).toEqual(['part_echo', 'none_get-sum']);
  expect(names).toContain('later_echo');
  expect([(await client.listPrompts()).prompts, (await client.listResources()).resources]).toEqual([[], []]);
});

test('a server that the draft removes leaves the view, and one that it adds stays when servers are listed', async () => {
  const { page, open, api } = await stored({ mcp_servers: { s: scripted(), old: scripted() } });
  await open('servers/old');
  await press(page, 'Remove');
  await press(page, 'Keep editing');
  await open('servers');
  await press(page, 'Add server');
  await page.getByLabel('Name', { exact: true }).fill('fresh');
  await page.getByRole('textbox', { name: 'Command' }).fill('node --version');
  await press(page, 'Save & Connect');
  await press(page, 'Keep editing');

  await open('views');
  const summary = page.getByRole('region', { name: 'Exposed names' });
  await summary.getByText('s_echo').waitFor();
  expect([await box(page, 'Expose all tools of old').count(), await summary.getByText('old_').count()]).toEqual([0, 0]);
  await showTab(page, 'Settings');
  await box(page, 'Include servers that are added later').uncheck();
  await reviewAndApply(page);
  expect((await api('config.get')).config.tool_views.default).toEqual({ include_all_servers: ['s', 'fresh'] });
});

test('an alias and a rate limit are set in place', async () => {
  const { page, open, mcp } = await stored(ECHO);
  await open('views');
  await press(page, 'Edit echo of s');
  await press(page, 'Add alias');
  await page.getByLabel('Name of alias 1').fill('say');
  await page.getByLabel('Most calls for each caller').fill('1');
  await page.getByLabel('Within seconds').fill('3600');
  await reviewAndApply(page);

  const client = await connect(mcp);
  expect(await callText(client, 'say', { message: 'hello' })).toContain('hello');
  expect(await callText(client, 's_echo')).toMatch(/3[56]\d\d/);
});

test('an edit made while an apply is under way is kept', async () => {
  const { page, open } = await stored(ECHO);
  const held = new Promise((resolve) => page.route('**/api/config.apply', resolve));
  await open('views');
  await box(page, 'Expose count of s').check();
  await press(page, 'Review & Apply');
  await press(page, 'Apply');
  await press(page, 'Keep editing');
  await box(page, 'Expose about of s').check();
  await (await held).continue();

  await see(page, 'Applied as revision 2');
  expect(await box(page, 'Expose about of s').isChecked()).toBe(true);
});

test('Escape closes an untouched form, and asks about a filled one however often it is pressed', async () => {
  const { page, open } = await stored(ECHO);
  const dialogs = page.locator('dialog[open]');
  await open('servers');
  await press(page, 'Add server');
  await page.keyboard.press('Escape');
  await expect.poll(() => dialogs.count()).toBe(0);

  await press(page, 'Add server');
  await page.keyboard.type('notes');
  for (const expected of [2, 1, 2, 1, 2]) {
    await page.keyboard.press('Escape');
    await expect.poll(() => dialogs.count()).toBe(expected);
  }
  await press(page, 'Keep editing');
  expect(await page.getByLabel('Name', { exact: true }).inputValue()).toBe('notes');
  await press(page, 'Close');
  await press(page, 'Discard');
  await expect.poll(() => dialogs.count()).toBe(0);
});
