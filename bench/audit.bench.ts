import { readSettings } from '../src/config/settings.ts';
import { type AuditRow, auditWriter, MOST_ROWS_AT_ONCE } from '../src/store/audit.ts';
import { sumUpAudit } from '../src/store/audit-blocks.ts';
import { Store } from '../src/store/store.ts';
import { ADMIN_KEY, type Yard } from '../test/support/yard.ts';
import { type Bench, medianMs, mustInclude, withYard } from './support/bench.ts';
import { Wire } from './support/wire.ts';

const SPAN_MS = 29 * 86_400_000;

/** Five users call forty tools evenly over 29 days. One call in fifty fails, and the very first is somebody else's. */
async function fill(yard: Yard, count: number): Promise<void> {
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

export async function run({ report }: Bench): Promise<void> {
  for (const millions of [1, 10]) {
    await withYard(undefined, async (yard) => {
      await fill(yard, millions * 1e6);
      const { url } = await yard.serve();
      const time = async (what: string, operation: string, input: object, expected: string): Promise<void> => {
        const wire = new Wire(`${url}/api/${operation}`, ADMIN_KEY);
        const ms = await medianMs(5, async () => mustInclude((await wire.post(input)).body, expected));
        report(`${millions} million rows: ${what}`, ms, 'ms');
        wire.close();
      };
      await time('newest page', 'audit.list', {}, 'shop_tool');
      await time("a user's only row, the oldest", 'audit.list', { user: 'rare' }, '"rare"');
      await time('chart of a day', 'audit.series', {}, '"calls"');
      await time('chart of 30 days', 'audit.series', { since: '30d' }, '"calls"');
      const command = async (): Promise<void> =>
        mustInclude((await yard.run('audit', '--user', 'rare')).stdout, 'rare');
      report(`${millions} million rows: \`toolyard audit --user\``, await medianMs(3, command), 'ms');
    });
  }
}
