import { type Kysely, sql } from 'kysely';
import type { AuditRow, AuditTables } from './audit.ts';
import { type Migration, required } from './schema.ts';
import type { Store } from './store.ts';

// The log has no index, which every reply would wait for. Full blocks of rows are summed up afterwards instead,
// and a reader visits only the blocks whose summary can match.

/** Reading one block holds up the process for a few milliseconds at most. */
export const BLOCK_ROWS = 4096;

const FILTERED = ['workspace', 'user', 'view', 'tool', 'server', 'outcome'] as const;

/** The rows of one block that agree in all that can be filtered. */
interface Summary extends Pick<AuditRow, (typeof FILTERED)[number]> {
  block: number;
  first_time: number;
  /** That of the last. */
  time: number;
  calls: number;
  total_ms: number;
  max_ms: number;
}

export type BlockTables = AuditTables & { audit_blocks: Summary; audit_summed: { block: number } };

export const auditBlocksMigration: Migration = {
  name: 'audit-blocks',
  async up(db) {
    let table = db.schema.createTable('audit_blocks').addColumn('block', 'integer', required);
    for (const column of FILTERED) table = table.addColumn(column, 'text');
    await table
      .addColumn('first_time', 'bigint', required)
      .addColumn('time', 'bigint', required)
      .addColumn('calls', 'integer', required)
      .addColumn('total_ms', 'double precision', required)
      .addColumn('max_ms', 'double precision', required)
      .execute();
    await db.schema.createIndex('audit_blocks_in_order').on('audit_blocks').column('block').execute();
    await db.schema
      .createTable('audit_summed')
      .addColumn('block', 'integer', (column) => column.primaryKey())
      .execute();
  },
};

/** The blocks that have rows and no summary yet, in order. All those before `from` have one. */
export async function unsummedBlocks(db: Kysely<BlockTables>): Promise<{ from: number; blocks: number[] }> {
  const summed = await db
    .selectFrom('audit_summed')
    .select('block')
    .orderBy('block', 'desc')
    .limit(1)
    .executeTakeFirst();
  const from = summed ? summed.block + 1 : 0;
  const ids = db
    .selectFrom('audit')
    .select('id')
    .where('id', '>=', from * BLOCK_ROWS)
    .limit(1);
  const oldest = await ids.orderBy('id').executeTakeFirst();
  const newest = await ids.orderBy('id', 'desc').executeTakeFirst();
  if (!oldest || !newest) return { from, blocks: [] };
  const first = Math.floor(oldest.id / BLOCK_ROWS);
  const length = Math.floor(newest.id / BLOCK_ROWS) - first + 1;
  return { from, blocks: Array.from({ length }, (_, index) => first + index) };
}

/** Sums up each full block, yielding after each. The last two stay open, for another replica's commit that is late. */
export async function* sumUpAudit(store: Store): AsyncGenerator<void> {
  const db = store.tables<BlockTables>();
  for (const block of (await unsummedBlocks(db)).blocks.slice(0, -2)) {
    await db.transaction().execute((transaction) => sumUp(transaction, block));
    yield;
  }
}

async function sumUp(db: Kysely<BlockTables>, block: number): Promise<void> {
  const claim = db
    .insertInto('audit_summed')
    .values({ block })
    .onConflict((conflict) => conflict.doNothing());
  if ((await claim.executeTakeFirstOrThrow()).numInsertedOrUpdatedRows === 0n) return;
  const names = sql.join(FILTERED.map((column) => sql.id(column)));
  await sql`
    insert into audit_blocks (block, ${names}, first_time, time, calls, total_ms, max_ms)
    select ${sql.lit(block)}, ${names}, min(time), max(time), count(*), sum(duration_ms), max(duration_ms)
    from audit where id >= ${block * BLOCK_ROWS} and id < ${(block + 1) * BLOCK_ROWS} group by ${names}`.execute(db);
}

/** After a deletion. SQLite gives the ids of deleted newest rows out again, so their blocks are open once more. */
export async function reopenEmptiedBlocks(db: Kysely<BlockTables>): Promise<void> {
  const newest = await db.selectFrom('audit').select('id').orderBy('id', 'desc').limit(1).executeTakeFirst();
  const block = Math.floor((newest?.id ?? 0) / BLOCK_ROWS);
  await db.deleteFrom('audit_summed').where('block', '>=', block).execute();
  await db.deleteFrom('audit_blocks').where('block', '>=', block).execute();
}
