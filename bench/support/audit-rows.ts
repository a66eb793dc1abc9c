import { readSettings } from '../../src/config/settings.ts';
import { type AuditRow, auditWriter, MOST_ROWS_AT_ONCE } from '../../src/store/audit.ts';
import { sumUpAudit } from '../../src/store/audit-blocks.ts';
import { Store } from '../../src/store/store.ts';
import type { Yard } from '../../test/support/yard.ts';

const SPAN_MS = 29 * 86_400_000;

/** Five users call forty tools evenly over 29 days. One call in fifty fails, and the very first is somebody else's. */
export async function fillAudit(yard: Yard, count: number): Promise<void> {
  const store = await Store.open(readSettings(yard.env), console.error);
  const write = auditWriter(store);
  const start = Date.now() - SPAN_MS;
  const rowOf = (n: number): AuditRow => ({
    time: start + Math.floor((n / count) * SPAN_MS),
    workspace: 'owner',
    user: n === 0 ? 'rare' : `user${n % 5}`,
    key: 'a1b2c3d4e5f6',
    client: 'bench',
    view: 'default',
    tool: `shop_tool_${Math.floor(n / 5) % 40}`,
    server: 'shop',
    outcome: n % 50 === 7 ? 'error' : 'ok',
    duration_ms: (n % 100) / 4,
    reason: null,
  });
  for (let n = 0; n < count; n += MOST_ROWS_AT_ONCE) {
    await write(Array.from({ length: MOST_ROWS_AT_ONCE }, (_, offset) => rowOf(n + offset)));
  }
  for await (const _block of sumUpAudit(store));
  await store.close();
}
