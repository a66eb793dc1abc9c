import type { Page } from 'playwright-core';
import { firstLoadBytes } from '../test/console/first-load.ts';
import { launchBrowser } from '../test/support/browser.ts';
import type { Yard } from '../test/support/yard.ts';
import { fillAudit } from './support/audit-rows.ts';
import { type Bench, medianMs, withYard } from './support/bench.ts';
import { quickServer } from './support/servers.ts';

/** Notes the time from each key press and click to the end of the frame that follows it. */
const STOPWATCH = `
  window.answers = [];
  for (const type of ['keydown', 'click']) {
    addEventListener(type, ({ timeStamp }) => {
      requestAnimationFrame(() => setTimeout(() => answers.push(performance.now() - timeStamp)));
    }, true);
  }`;

/** A person's pace, which leaves the page time for whatever it puts off. */
const PAUSE_MS = 120;

async function signedIn(yard: Yard, use: (page: Page, base: string) => Promise<void>): Promise<void> {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ viewport: { width: 1360, height: 860 } });
    await page.addInitScript(STOPWATCH);
    const { url } = await yard.json('console');
    await page.goto(url);
    await page.getByText('Mean latency').waitFor();
    await use(page, new URL('./', url).href);
  } finally {
    await browser.close();
  }
}

async function manyTools({ report }: Bench, page: Page, base: string): Promise<void> {
  async function answers(what: string, act: () => Promise<unknown>): Promise<void> {
    await page.evaluate('answers.length = 0');
    await act();
    await page.waitForTimeout(PAUSE_MS);
    const times = (await page.evaluate<number[]>('answers')).sort((a, b) => a - b);
    report(`3,000 tools: ${what}, median`, times[times.length >> 1] ?? Number.NaN, 'ms');
    report(`3,000 tools: ${what}, slowest of ${times.length}`, times.at(-1) ?? Number.NaN, 'ms');
  }
  const type = (text: string): Promise<void> =>
    page.getByRole('searchbox').pressSequentially(text, { delay: PAUSE_MS });

  const opening = await medianMs(1, async () => {
    await page.goto(`${base}#/views`);
    await page.getByText('3,004 tools').waitFor();
  });
  report('3,000 tools: opening Views', opening, 'ms');
  await answers('a key in the filter of Views', () => type('find_item_12'));
  await page.getByRole('checkbox', { name: 'Expose find_item_120 of s0' }).waitFor();
  await page.getByRole('searchbox').fill('');
  await page.getByRole('button', { name: 's0', exact: true }).click();
  await answers('ticking a tool', async () => {
    for (let n = 0; n < 8; n++) {
      await page.getByRole('checkbox', { name: `Expose find_item_${n} of s0` }).uncheck();
      await page.waitForTimeout(PAUSE_MS);
    }
  });
  await page.getByText('2,996 tools').waitFor();
  await answers('select all', async () => {
    for (let n = 0; n < 3; n++) await page.getByRole('checkbox', { name: 'Select all' }).click({ delay: PAUSE_MS });
  });

  await page.goto(`${base}#/inspector`);
  await page.getByRole('heading', { name: 's0_echo' }).waitFor();
  await answers('a key in the filter of the Inspector', () => type('find_item_12'));
}

async function longLog({ report }: Bench, page: Page, base: string): Promise<void> {
  const time = async (what: string, act: () => Promise<unknown>): Promise<void> =>
    report(`1 million rows: ${what}`, await medianMs(1, act), 'ms');
  const firstRow = page.locator('tbody tr').first();
  await time('opening Activity', () => page.goto(`${base}#/activity`).then(() => firstRow.waitFor()));
  await time('filtering by outcome', async () => {
    await page.getByLabel('Outcome').selectOption('error');
    await firstRow.getByText('error').waitFor();
  });
  await page.getByLabel('Outcome').selectOption('');
  await time("filtering to a user's only row, the oldest", async () => {
    await page.getByLabel('User').fill('rare');
    await firstRow.getByText('rare').waitFor();
  });
}

export async function run(bench: Bench): Promise<void> {
  await withYard(undefined, async (yard) => {
    await fillAudit(yard, 1e6);
    const mcp_servers = Object.fromEntries(Array.from({ length: 6 }, (_, n) => [`s${n}`, quickServer(498)]));
    await yard.run('config', 'apply', yard.write('many.yaml', { mcp_servers }));
    await yard.serve();
    await signedIn(yard, async (page, base) => {
      await page.getByText('3,000 tools').waitFor();
      bench.report('first load, on the wire', (await firstLoadBytes(page, base)) / 1000, 'kB');
      await longLog(bench, page, base);
      await manyTools(bench, page, base);
    });
  });
}
