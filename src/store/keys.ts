import { type Migration, required } from './schema.ts';
import type { Store } from './store.ts';

export interface KeyRecord {
  id: string;
  /** SHA-256 of the key, which is itself never stored. */
  hash: string;
  workspace: string;
  user: string;
  name: string;
  /** A JSON array of view names, in which `*` means all. */
  views: string;
  admin: 0 | 1;
  created_at: number;
}

type Tables = { keys: KeyRecord };

export const keysMigration: Migration = {
  name: 'keys',
  up: (db) =>
    db.schema
      .createTable('keys')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('hash', 'text', (column) => column.notNull().unique())
      .addColumn('workspace', 'text', required)
      .addColumn('user', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('views', 'text', required)
      .addColumn('admin', 'integer', required)
      .addColumn('created_at', 'bigint', required)
      .execute(),
};

export async function insertKey(store: Store, key: KeyRecord): Promise<void> {
  await store.tables<Tables>().insertInto('keys').values(key).execute();
}

export function findKey(store: Store, hash: string): Promise<KeyRecord | undefined> {
  return store.tables<Tables>().selectFrom('keys').selectAll().where('hash', '=', hash).executeTakeFirst();
}

export function listKeys(store: Store, workspace: string): Promise<KeyRecord[]> {
  const query = store.tables<Tables>().selectFrom('keys').selectAll();
  return query.where('workspace', '=', workspace).orderBy('created_at').execute();
}
