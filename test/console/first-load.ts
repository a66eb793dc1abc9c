import type { Page } from 'playwright-core';

const SUM = `[...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]
  .reduce((sum, entry) => sum + entry.transferSize, 0)`;

/** The bytes on the wire until the overview stands, with an empty cache: headers, fonts and the API's answers too. */
export async function firstLoadBytes(page: Page, base: string): Promise<number> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.clearBrowserCache');
  await page.goto('about:blank');
  await page.goto(base);
  await page.getByText('Mean latency').waitFor();
  await page.evaluate('document.fonts.ready');
  return page.evaluate<number>(SUM);
}
