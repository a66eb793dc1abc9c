import type { Kysely } from 'kysely';
import { Fault } from '../protocol/fault.ts';
import { MIGRATIONS } from './migrations.ts';
import { COLUMN_TYPES, type Engine, type Migration } from './schema.ts';

type Tables = { migrations: { name: string } };

/** Brings the schema up to date in one transaction. Refuses a store that a newer version has written. */
export async function migrate(db: Kysely<unknown>, engine: Engine): Promise<void> {
  const table = db.schema.createTable('migrations').ifNotExists();
  await table.addColumn('name', 'text', (column) => column.primaryKey()).execute();
  if ((await pending(db)).length === 0) return;
  await db.transaction().execute(async (transaction) => {
    for (const { name, up } of await pending(transaction)) {
      await up(transaction, COLUMN_TYPES[engine]);
      await transaction.withTables<Tables>().insertInto('migrations').values({ name }).execute();
    }
  });
}

async function pending(db: Kysely<unknown>): Promise<Migration[]> {
  const rows = await db.withTables<Tables>().selectFrom('migrations').select('name').execute();
  const applied = new Set(rows.map(({ name }) => name));
  const todo = MIGRATIONS.filter(({ name }) => !applied.has(name));
  if (applied.size + todo.length > MIGRATIONS.length) {
    throw new Fault('invalid', 'This store was written by a newer version of Toolyard. Upgrade Toolyard to open it.');
  }
  return todo;
}
