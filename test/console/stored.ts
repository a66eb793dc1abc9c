import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { apiAt } from '../support/api.ts';
import { launchBrowser } from '../support/browser.ts';
import { freePort } from '../support/servers.ts';
import { testYard } from '../support/yard.ts';
import { visit } from './visit.ts';

let browser: Awaited<ReturnType<typeof launchBrowser>>;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

/** A signed-in tab on a gateway of the test's own, whose stored workspace has this configuration. */
export async function stored(config: object) {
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
