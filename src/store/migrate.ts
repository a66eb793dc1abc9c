import type { Kysely } from 'kysely';
import { Fault } from '../protocol/fault.ts';
import type { Database } from './database.ts';
import { MIGRATIONS } from './migrations.ts';
import { COLUMN_TYPES, type Migration } from './schema.ts';

type Tables = { migrations: { name: string } };

/** Brings the schema up to date in one transaction. Refuses a store that a newer version has written. */
export async function migrate({ db, engine, lockSchema }: Database): Promise<void> {
  // A store that is up to date is only read, so that opening it waits for no writer.
  const isCurrent = await pending(db).then(
    (todo) => todo.length === 0,
    () => false,
  );
  if (isCurrent) return;
  await db.transaction().execute(async (transaction) => {
    await lockSchema?.(transaction);
    const table = transaction.schema.createTable('migrations').ifNotExists();
    await table.addColumn('name', 'text', (column) => column.primaryKey()).execute();
    for (const { name, up } of await pending(transaction)) {
      await up(transaction, COLUMN_TYPES[engine], engine);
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
