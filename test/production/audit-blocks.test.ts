import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { readSettings } from '../../src/config/settings.ts';
import { auditWriter } from '../../src/store/audit.ts';
import { sumUpAudit } from '../../src/store/audit-blocks.ts';
import { pruneAudit, readAudit, readAuditBuckets } from '../../src/store/audit-queries.ts';
import { Store } from '../../src/store/store.ts';
import { testYard } from '../support/yard.ts';

const ROWS = 26_000;
const rowOf = (id: number) => ({
  id,
  time: id * 10 - (id % 7) * 4,
  workspace: id % 11 === 0 ? 'other' : 'ours',
  user: id % 9000 === 1 ? 'rare' : `user${id % 3}`,
  key: null,
  client: 'test',
  view: 'default',
  tool: `tool${Math.floor(id / 6000)}`,
  server: 's',
  outcome: id % 50 === 0 ? 'failed' : 'ok',
  duration_ms: id % 17,
  reason: null,
});
const rows = Array.from({ length: ROWS }, (_, index) => rowOf(index + 1));

const idsOf = (found) => found.map(({ id }) => id);
const sum = (values) => values.reduce((total, value) => total + value, 0);

async function drain(steps) {
  for await (const _step of steps);
}

async function filledStore() {
  const store = await Store.open(readSettings(testYard().env), () => {});
  onTestFinished(() => store.close());
  const write = auditWriter(store);
  for (let start = 0; start < ROWS; start += 64) await write(rows.slice(start, start + 64));
  await Promise.all([drain(sumUpAudit(store)), drain(sumUpAudit(store))]);
  return { store, write };
}

test('pages and series read through summaries are those of a plain scan', async () => {
  const { store } = await filledStore();
  const [id, time] = [fc.integer({ min: 0, max: ROWS }), fc.integer({ min: 0, max: ROWS * 10 })];
  const fields = {
    user: fc.constantFrom('rare', 'user1', 'nobody'),
    tool: fc.constantFrom('tool0', 'tool4'),
    since: time,
    until: time,
  };
  const filters = fc.record(fields, { requiredKeys: [] });
  const pages = fc.record({ limit: fc.constantFrom(1, 50, 6000), before: id, after: id }, { requiredKeys: ['limit'] });
  await fc.assert(
    fc.property(filters, pages, fc.constantFrom(7000, 100_000), async (filter, page, step) => {
      const { since = 0, until = ROWS * 20, ...equal } = { ...filter, workspace: 'ours' };
      const matching = rows.filter(
        (row) =>
          row.time >= since && row.time < until && Object.entries(equal).every(([key, value]) => row[key] === value),
      );
      const paged = matching.filter((row) => row.id > (page.after ?? 0) && row.id < (page.before ?? ROWS * 2));
      const expected = page.after === undefined ? paged.slice(-page.limit) : paged.slice(0, page.limit);
      expect(idsOf(await readAudit(store, { ...filter, ...page, workspace: 'ours' }))).toEqual(
        idsOf(expected).reverse(),
      );

      const buckets = await readAuditBuckets(store, { ...equal, since, until }, step);
      expect(sum(buckets.map(({ calls }) => calls))).toBe(matching.length);
      for (const { bucket, errors, total_ms } of buckets) {
        const inside = matching.filter((row) => Math.floor((row.time - since) / step) === bucket);
        expect([errors, total_ms]).toEqual([
          inside.filter((row) => row.outcome === 'failed').length,
          sum(inside.map((row) => row.duration_ms)),
        ]);
      }
    }),
    { numRuns: 40 },
  );
});

test('a row that is written after everything expired is found, and the expired are not counted', async () => {
  const { store, write } = await filledStore();
  await drain(pruneAudit(store, ROWS * 20, new Map()));
  await write([{ ...rowOf(1), time: ROWS * 30 }]);
  expect(await readAudit(store, { workspace: 'ours', limit: 5 })).toHaveLength(1);
  expect(await readAuditBuckets(store, { workspace: 'ours', since: 0, until: ROWS * 40 }, ROWS * 40)).toMatchObject([
    { calls: 1 },
  ]);
});
