import { ACCESS_CHANGED } from './allowances.ts';
import { type Migration, required } from './schema.ts';
import type { Store } from './store.ts';

/** A person's word that one OAuth client may use some views as them. Its tokens hold only while it does. */
export interface ConsentRecord {
  id: string;
  user: string;
  workspace: string;
  client: string;
  client_name: string;
  views: readonly string[];
  created_at: number;
  /** When its last token runs out. */
  expires_at: number;
  used_at: number | null;
}

type Row = Omit<ConsentRecord, 'views'> & { views: string };
type Tables = { consents: Row };

export const consentsMigration: Migration = {
  name: 'consents',
  up: (db) =>
    db.schema
      .createTable('consents')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('user', 'text', required)
      .addColumn('workspace', 'text', required)
      .addColumn('client', 'text', required)
      .addColumn('client_name', 'text', required)
      .addColumn('views', 'text', required)
      .addColumn('created_at', 'bigint', required)
      .addColumn('expires_at', 'bigint', required)
      .addColumn('used_at', 'bigint')
      .execute(),
};

const recordOf = (row: Row): ConsentRecord => ({ ...row, views: JSON.parse(row.views) });
const live = (store: Store) =>
  store.tables<Tables>().selectFrom('consents').selectAll().where('expires_at', '>', Date.now());

export async function insertConsent(store: Store, consent: ConsentRecord): Promise<void> {
  const db = store.tables<Tables>();
  await db.deleteFrom('consents').where('expires_at', '<', Date.now()).execute();
  const row = { ...consent, views: JSON.stringify(consent.views) };
  await db.insertInto('consents').values(row).execute();
}

export async function findConsent(store: Store, id: string): Promise<ConsentRecord | undefined> {
  const row = await live(store).where('id', '=', id).executeTakeFirst();
  return row && recordOf(row);
}

export async function listConsents(store: Store, workspace: string, user?: string): Promise<ConsentRecord[]> {
  const all = live(store).where('workspace', '=', workspace).orderBy('created_at');
  return (await (user === undefined ? all : all.where('user', '=', user)).execute()).map(recordOf);
}

export async function extendConsent(store: Store, id: string, until: number): Promise<void> {
  const update = store.tables<Tables>().updateTable('consents').set({ expires_at: until });
  await update.where('id', '=', id).where('expires_at', '<', until).execute();
}

export async function noteConsentUse(store: Store, id: string, time: number): Promise<void> {
  await store.tables<Tables>().updateTable('consents').set({ used_at: time }).where('id', '=', id).execute();
}

export async function deleteConsent(store: Store, id: string): Promise<void> {
  const deletion = store.tables<Tables>().deleteFrom('consents').where('id', '=', id);
  const deleted = await deletion.returning('user').executeTakeFirst();
  if (deleted) await store.changes.publish(ACCESS_CHANGED, { user: deleted.user });
}
