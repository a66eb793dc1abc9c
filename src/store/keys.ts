import { ACCESS_CHANGED, type Allowed, type AsRow, fromRow, toRow } from './allowances.ts';
import { type Migration, required } from './schema.ts';
import type { Store } from './store.ts';

export interface KeyRecord extends Allowed {
  id: string;
  /** SHA-256 of the key, which is itself never stored. */
  hash: string;
  workspace: string;
  /** Whom it acts as. */
  user: string;
  creator: string;
  name: string;
  created_at: number;
  expires_at: number | null;
  used_at: number | null;
}

/** A revoked key keeps its row, so that the audit log's key ids can still be told. */
type Tables = { keys: AsRow<KeyRecord> & { revoked_at: number | null } };

export const keysMigration: Migration = {
  name: 'keys',
  up: (db) =>
    db.schema
      .createTable('keys')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('hash', 'text', (column) => column.notNull().unique())
      .addColumn('workspace', 'text', required)
      .addColumn('user', 'text', required)
      .addColumn('creator', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('views', 'text', required)
      .addColumn('rights', 'text', required)
      .addColumn('created_at', 'bigint', required)
      .addColumn('expires_at', 'bigint')
      .addColumn('used_at', 'bigint')
      .addColumn('revoked_at', 'bigint')
      .execute(),
};

const allKeys = (store: Store) => store.tables<Tables>().selectFrom('keys').selectAll();
const unrevoked = (store: Store) => allKeys(store).where('revoked_at', 'is', null);

export async function insertKey(store: Store, key: KeyRecord): Promise<void> {
  await store.tables<Tables>().insertInto('keys').values(toRow(key)).execute();
}

export async function findKey(store: Store, hash: string): Promise<KeyRecord | undefined> {
  const row = await unrevoked(store).where('hash', '=', hash).executeTakeFirst();
  return row && fromRow<KeyRecord>(row);
}

export async function listKeys(store: Store, workspace: string, user?: string): Promise<KeyRecord[]> {
  const all = unrevoked(store).where('workspace', '=', workspace).orderBy('created_at');
  return (await (user === undefined ? all : all.where('user', '=', user)).execute()).map(fromRow<KeyRecord>);
}

export async function hasEverHadKey(store: Store, workspace: string): Promise<boolean> {
  return (await allKeys(store).where('workspace', '=', workspace).limit(1).executeTakeFirst()) !== undefined;
}

export async function noteKeyUse(store: Store, id: string, time: number): Promise<void> {
  await store.tables<Tables>().updateTable('keys').set({ used_at: time }).where('id', '=', id).execute();
}

export async function revokeKey(store: Store, { id, user }: KeyRecord): Promise<void> {
  await store.tables<Tables>().updateTable('keys').set({ revoked_at: Date.now() }).where('id', '=', id).execute();
  await store.changes.publish(ACCESS_CHANGED, { user });
}
