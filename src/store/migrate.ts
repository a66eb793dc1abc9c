import type { Kysely } from 'kysely';
import { Fault, messageOf } from '../protocol/fault.ts';
import type { Database } from './database.ts';
import { MIGRATIONS } from './migrations.ts';
import { COLUMN_TYPES, type Engine, type Migration } from './schema.ts';

type Tables = { migrations: { name: string } };

/** Brings the schema up to date in one transaction. Refuses a store that a newer version has written. */
export async function migrate({ db, engine, lockSchema }: Database): Promise<void> {
  // A store that is up to date is only read, so that opening it waits for no writer.
  const applied = await appliedMigrations(db).catch(() => []);
  if (applied.length === MIGRATIONS.length) return;
  await db.transaction().execute(async (transaction) => {
    await lockSchema?.(transaction);
    await runMigrations(transaction, engine, MIGRATIONS);
  });
}

/** Runs those of `wanted` that have not run. */
export async function runMigrations(transaction: Kysely<unknown>, engine: Engine, wanted: Migration[]): Promise<void> {
  const table = transaction.schema.createTable('migrations').ifNotExists();
  await table.addColumn('name', 'text', (column) => column.primaryKey()).execute();
  const applied = await appliedMigrations(transaction);
  for (const { name, up } of wanted.filter((each) => !applied.includes(each.name))) {
    await up(transaction, COLUMN_TYPES[engine], engine);
    await transaction.withTables<Tables>().insertInto('migrations').values({ name }).execute();
  }
}

/** Throws a `Fault` when there is no store, or one that a newer version has written. */
export async function appliedMigrations(db: Kysely<unknown>): Promise<string[]> {
  const query = db.withTables<Tables>().selectFrom('migrations').select('name');
  const rows = await query.execute().catch((error) => {
    throw new Fault('failed', `The database holds no store that can be read: ${messageOf(error)}.`);
  });
  const names = rows.map(({ name }) => name);
  if (names.every(isKnownMigration)) return names;
  throw new Fault('invalid', 'This store was written by a newer version of Toolyard. Upgrade Toolyard to open it.');
}

export function isKnownMigration(name: string): boolean {
  return MIGRATIONS.some((known) => known.name === name);
}
