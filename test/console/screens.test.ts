// With CONSOLE_SCREENSHOTS set to a folder, this also saves a picture of each stop in each look.
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { stageScene } from './scene.ts';
import { axeFindings, PHONE, press, see, visit, WIDE } from './visit.ts';

const folder = process.env.CONSOLE_SCREENSHOTS;

let scene: Awaited<ReturnType<typeof stageScene>>;
let browser: Awaited<ReturnType<typeof launchBrowser>>;
let tab: Awaited<ReturnType<typeof visit>>;

beforeAll(async () => {
  [scene, browser] = await Promise.all([stageScene(), launchBrowser()]);
  tab = await visit(browser, scene.yard);
});

afterAll(async () => {
  await browser?.close();
  await scene?.close();
});

/** A name, an address, a text that shows when it is ready, and what to do there first. */
type Stop = [name: string, fragment: string, ready: string | RegExp, act?: (page: Page) => Promise<unknown>];

const STOPS: Stop[] = [
  ['overview', '', 'Mean latency'],
  [
    'palette',
    '',
    'read_text_file',
    (page) => page.keyboard.press('Control+k').then(() => page.getByRole('combobox', { name: 'Go to' }).fill('read')),
  ],
  ['servers', 'servers', 'Inactive (1)'],
  ['server', 'servers/files', 'running on stdio'],
  ['server-form', 'servers', 'More settings', (page) => press(page, 'Add server')],
  ['catalog', 'servers', 'DeepWiki', (page) => press(page, 'Catalog')],
  ['import', 'servers', "No client's file was found", (page) => press(page, 'Import')],
  ['views', 'views', /≈ [\d,]+ tokens/],
  ['view-tool', 'views/default', 'To bind a value', (page) => press(page, 'Edit read_text_file of files')],
  [
    'view-settings',
    'views/playground',
    'Take tools from',
    (page) => page.getByRole('radio', { name: 'Settings' }).click(),
  ],
  ['providers', 'studio', 'Looks up'],
  ['wizard', 'studio', 'An MCP server from npm', (page) => press(page, 'New provider')],
  [
    'studio',
    'studio/orders',
    'looking up A-1042',
    (page) =>
      page
        .getByLabel(/^order_id/)
        .fill('A-1042')
        .then(() => press(page, 'Run the test')),
  ],
  [
    'studio-tools',
    'studio/orders',
    'Schema of its arguments',
    (page) => page.getByRole('radio', { name: 'Tools' }).click(),
  ],
  [
    'run',
    'run/orders',
    'Exited with code 0',
    (page) =>
      page
        .getByRole('textbox', { name: 'Command' })
        .fill('python3 --version')
        .then(() => press(page, 'Run')),
  ],
  ['changes', 'changes', 'mcp_servers'],
  ['history', 'changes/history', 'First servers'],
  ['diff', 'changes/history', 'max_risk: L3', (page) => press(page, 'Diff of revision 2')],
  ['output', 'changes/settings', 'Largest whole result'],
  ['inspector', 'inspector/view/playground/tools/everything_get-tiny-image', 'Success', (page) => press(page, 'Call')],
  ['inspector-form', 'inspector/server/files/tools/read_text_file', 'The result shows here'],
  ['chat', 'chat', 'has two dates', (page) => page.getByRole('link', { name: /When does/ }).click()],
  ['approvals', 'approvals', 'Exactly these arguments'],
  ['review', 'review', /^Suspicious$/],
  ['activity', 'activity', 'orders_find_order'],
  ['secrets', 'secrets', 'TRACKER_TOKEN'],
  ['keys', 'keys', 'Cursor'],
  ['key-form', 'keys', 'With my admin', (page) => press(page, 'Create key')],
  ['users', 'users', 'support-team'],
  [
    'apply',
    'views/default',
    'Changed view default',
    (page) =>
      page
        .getByLabel('Expose read_file of files')
        .check()
        .then(() => press(page, 'Review & Apply')),
  ],
];

const LOOKS = [
  ['light', 'wide', WIDE],
  ['dark', 'wide', WIDE],
  ['dark', 'phone', PHONE],
  ['light', 'phone', PHONE],
] as const;

test.for(STOPS)('%s passes axe, and fits a phone', async ([name, fragment, ready, act]) => {
  const { page, open, mishaps } = tab;
  await page.keyboard.press('Escape');
  await page.setViewportSize(WIDE);
  await open(fragment);
  await act?.(page);
  await see(page, ready);
  for (const [colorScheme, width, viewport] of LOOKS) {
    // Colours depend only on the scheme and layout only on the width, so two looks cover both.
    const isChecked = (colorScheme === 'light') === (width === 'wide');
    if (!isChecked && !folder) continue;
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    if (folder) await page.screenshot({ path: join(folder, `${name}-${colorScheme}-${width}.png`) });
    if (!isChecked) continue;
    expect.soft(await axeFindings(page), `${colorScheme}, ${width}`).toEqual([]);
    const overflow = await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth);
    expect.soft(overflow, `sideways overflow, ${width}`).toBe(0);
  }
  expect(mishaps.splice(0)).toEqual([]);
});
