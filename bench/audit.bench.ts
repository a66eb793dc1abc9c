import { ADMIN_KEY } from '../test/support/yard.ts';
import { fillAudit } from './support/audit-rows.ts';
import { type Bench, medianMs, mustInclude, withYard } from './support/bench.ts';
import { Wire } from './support/wire.ts';

export async function run({ report }: Bench): Promise<void> {
  for (const millions of [1, 10]) {
    await withYard(undefined, async (yard) => {
      await fillAudit(yard, millions * 1e6);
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
