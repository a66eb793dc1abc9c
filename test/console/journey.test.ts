import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { callText, connect, textOf, toolNames } from '../support/clients.ts';
import { scriptedModel } from '../support/model-server.ts';
import { official } from '../support/servers.ts';
import { Yard } from '../support/yard.ts';
import { apply, press, see, visit } from './visit.ts';

// One person's first session, from an empty gateway. Each test goes on from the one before.
const yard = new Yard();
const notes = join(yard.dir, 'notes');
let browser: Awaited<ReturnType<typeof launchBrowser>>;
let tab: Awaited<ReturnType<typeof visit>>;
let model: Awaited<ReturnType<typeof scriptedModel>>;
let page: Page;
let mcp: string;

beforeAll(async () => {
  yard.write('notes/plan.md', 'Ship on Thursday');
  [browser, model] = await Promise.all([launchBrowser(), scriptedModel()]);
  mcp = `${(await yard.serve()).url}/mcp`;
  tab = await visit(browser, yard);
  page = tab.page;
});

afterEach(() => expect(tab.mishaps.splice(0)).toEqual([]));

afterAll(() => Promise.all([browser?.close(), model?.close(), yard.close()]));

async function connectServer(name: string, { command, args }: { command: string; args: string[] }) {
  await press(page, 'Add server');
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByRole('textbox', { name: 'Command' }).fill(command);
  await page.getByLabel('Arguments').fill(args.join('\n'));
  await press(page, 'Test');
  await see(page, /Connected over stdio .* with \d+ tools/);
  await press(page, 'Save & Connect');
  await see(page, `Added server ${name}`);
  await apply(page);
  await page.getByRole('row', { name: new RegExp(`^${name}.*Connected`) }).waitFor();
}

async function reveal(tool: string) {
  await page.getByRole('searchbox').fill(tool.split(' ')[0]);
}

test('the guide leads to two connected servers', async () => {
  await page.getByRole('link', { name: 'Open Servers' }).click();
  await see(page, 'No servers yet');
  await connectServer('files', official('filesystem', notes));
  await connectServer('demo', official('everything'));
});

test('three tools of each are picked, one renamed, one bound and one gated, and a client gets just that', async () => {
  await page.getByRole('link', { name: 'Views' }).click();
  await page.getByRole('checkbox', { name: 'Select all' }).uncheck();
  const picked = {
    files: ['read_text_file', 'write_file', 'list_directory'],
    demo: ['echo', 'get-sum', 'get-tiny-image'],
  };
  for (const [server, tools] of Object.entries(picked)) {
    for (const tool of tools) {
      await reveal(tool);
      await page.getByRole('checkbox', { name: `Expose ${tool} of ${server}` }).check();
    }
  }
  await reveal('write_file');
  await page.getByRole('checkbox', { name: 'Approval for write_file of files' }).check();
  await reveal('read_text_file');
  await press(page, 'Edit read_text_file of files');
  await page.getByLabel('Exposed name', { exact: true }).fill('read_note');
  await reveal('get-sum');
  await press(page, 'Edit get-sum of demo');
  await page.getByLabel('Default of b').fill('100');
  await page.getByRole('checkbox', { name: 'Hide b' }).check();
  await reveal('');
  await see(page, /14 tools · 3 exposed/);
  await page.getByRole('region', { name: 'Exposed names' }).getByText('read_note').waitFor();

  const client = await connect(mcp);
  expect((await toolNames(client)).length).toBeGreaterThan(20);
  await press(page, 'Review & Apply');
  await page.getByRole('figure', { name: 'Diff' }).getByText('name: read_note').waitFor();
  await apply(page);

  expect((await toolNames(client)).sort()).toEqual([
    'demo_echo',
    'demo_get-sum',
    'demo_get-tiny-image',
    'files_list_directory',
    'files_write_file',
    'read_note',
  ]);
  expect(await callText(client, 'read_note', { path: join(notes, 'plan.md') })).toBe('Ship on Thursday');
  expect(await callText(client, 'demo_get-sum', { a: 1 })).toContain('101');
});

test("a client's gated call is announced, shown with its arguments, and runs only once approved", async () => {
  const client = await connect(mcp);
  const [denied, approved] = [join(notes, 'denied.md'), join(notes, 'approved.md')];
  const refusal = client.callTool({ name: 'files_write_file', arguments: { path: denied, content: 'No' } });
  await see(page, 'asks to call files_write_file');
  await page.getByRole('link', { name: 'Approvals 1 waiting' }).click();
  await press(page, 'Deny');
  expect((await refusal).isError).toBe(true);
  await see(page, 'Nothing waits');

  const call = client.callTool({ name: 'files_write_file', arguments: { path: approved, content: 'Yes\u202e' } });
  await page.getByRole('figure', { name: 'arguments' }).getByText('Yes⟨U+202E⟩').waitFor();
  expect(existsSync(approved)).toBe(false);
  await press(page, 'Approve');
  expect(textOf(await call)).toContain('approved.md');
  expect(readFileSync(approved, 'utf8')).toBe('Yes\u202e');
  expect(existsSync(denied)).toBe(false);
});

test('Activity shows calls as they happen, and filters them', async () => {
  await page.getByRole('link', { name: 'Activity' }).click();
  await page.getByRole('row', { name: /read_note/ }).waitFor();
  await callText(await connect(mcp), 'demo_echo', { message: 'live' });
  await page.getByRole('row', { name: /demo_echo/ }).waitFor();
  await page.getByLabel('Outcome').selectOption('refused');
  await expect
    .poll(() => page.locator('tbody tr').allInnerTexts())
    .toEqual([expect.stringContaining('files_write_file')]);
});

test('a chat calls a tool, has it approved in place, and is saved', async () => {
  await page.getByRole('link', { name: 'Chat' }).click();
  await press(page, 'Add a model');
  await page.getByLabel('Base URL').fill(model.url);
  await page.getByRole('textbox', { name: 'Model' }).fill('scripted');
  await press(page, 'Add the model');
  await apply(page);

  const file = join(notes, 'from-chat.md');
  model.replies.push(
    { calls: [{ name: 'files_write_file', arguments: { path: file, content: 'Hello' } }] },
    { text: 'It is **written**.' },
  );
  await page.getByRole('textbox', { name: 'Message' }).fill('Write a note');
  await page.keyboard.press('Enter');
  await see(page, 'This call needs your approval');
  expect(existsSync(file)).toBe(false);
  await press(page, 'Approve');
  await page.locator('strong', { hasText: 'written' }).waitFor();
  expect(readFileSync(file, 'utf8')).toBe('Hello');

  model.replies.push({ text: 'Still here.' });
  await page.getByRole('button', { name: 'Send' }).waitFor();
  await page.getByRole('textbox', { name: 'Message' }).fill('And now?');
  await press(page, 'Send');
  await see(page, 'Still here.');
  await page.reload();
  await see(page, 'Still here.');
  await page.locator('summary', { hasText: 'files_write_file' }).click();
  await see(page, 'Successfully wrote');
  expect(await page.getByRole('region', { name: 'Conversations' }).getByRole('link').count()).toBe(1);
});

test('a rollback shows its diff, and gives clients the old tools', async () => {
  await tab.open('changes/history');
  await press(page, 'Roll back to revision 2');
  await page.getByRole('figure', { name: 'Diff' }).getByText('name: read_note').waitFor();
  await press(page, 'Roll back');
  await see(page, 'Revision 5 is being served');
  const names = await toolNames(await connect(mcp));
  expect(names).toContain('files_read_text_file');
  expect(names).not.toContain('read_note');
});
