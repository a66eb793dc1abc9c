import axe from 'axe-core';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import type { Yard } from '../support/yard.ts';

export const WIDE = { width: 1360, height: 860 };
export const PHONE = { width: 390, height: 780 };

/** A signed-in tab. `mishaps` gathers what must never happen: a crash, a refusal by the policy, a request elsewhere. */
export async function visit(browser: Browser, yard: Yard, options: BrowserContextOptions & { user?: string } = {}) {
  const { user, ...contextOptions } = options;
  const { url: link } = await yard.json('console', ...(user ? ['--user', user] : []));
  const context = await browser.newContext({ viewport: WIDE, locale: 'en-GB', ...contextOptions });
  context.setDefaultTimeout(20_000);
  const page = await context.newPage();
  const base = new URL('./', link).href;
  const mishaps: string[] = [];
  page.on('pageerror', (error) => mishaps.push(error.stack ?? error.message));
  page.on(
    'console',
    (message) => /Content Security Policy|Trusted/.test(message.text()) && mishaps.push(message.text()),
  );
  page.on('request', (request) => request.url().startsWith(base) || mishaps.push(`Requested ${request.url()}`));
  page.on('dialog', (dialog) => (dialog.type() === 'beforeunload' ? dialog.accept() : mishaps.push(dialog.message())));
  await page.goto(link);
  if (user) await press(page, 'Sign in');
  await page.getByRole('heading', { name: 'Overview' }).waitFor();
  return {
    page,
    base,
    mishaps,
    open: (fragment: string) => page.goto(`${base}#/${fragment}`),
    close: () => context.close(),
  };
}

/** The open dialog if there is one, since nothing behind it can be used. */
async function front(page: Page) {
  const dialog = page.locator('dialog[open]').last();
  return (await dialog.count()) > 0 ? dialog : page;
}

export async function press(page: Page, name: string) {
  await (await front(page)).getByRole('button', { name, exact: true }).first().click();
}

export function see(page: Page, text: string | RegExp) {
  return page.getByText(text).filter({ visible: true }).first().waitFor();
}

/** Presses Apply in the open review, and waits for the new revision. */
export async function apply(page: Page) {
  await page
    .getByRole('dialog', { name: 'Review & Apply' })
    .getByRole('button', { name: 'Apply', exact: true })
    .click();
  await page.getByRole('region', { name: 'Unapplied changes' }).waitFor({ state: 'detached' });
}

/** Replaces an editor's text as a paste would, so that nothing is indented or closed. */
export async function write(page: Page, label: string, text: string) {
  await page.getByRole('textbox', { name: label, exact: true }).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

/** What axe finds on the page, of any impact. */
export async function axeFindings(page: Page): Promise<string[]> {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    'axe.run({ resultTypes: ["violations"], preload: false })',
  );
  return violations.flatMap(({ id, impact, nodes }) =>
    nodes.slice(0, 3).map(({ html }) => `${impact} ${id}: ${html.slice(0, 200)}`),
  );
}
