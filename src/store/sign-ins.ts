import { ACCESS_CHANGED } from './allowances.ts';
import { type Migration, required } from './schema.ts';
import type { Store } from './store.ts';

/** A console session, or a one-time link to one. An invitation is a link that is sent to someone else. */
export interface SignInRecord {
  /** SHA-256 of the cookie or of the link's code. */
  hash: string;
  kind: 'session' | 'link' | 'invitation';
  user: string;
  workspace: string;
  expires_at: number;
}

type Tables = { sign_ins: SignInRecord };

export const signInsMigration: Migration = {
  name: 'sign-ins',
  up: (db) =>
    db.schema
      .createTable('sign_ins')
      .addColumn('hash', 'text', (column) => column.primaryKey())
      .addColumn('kind', 'text', required)
      .addColumn('user', 'text', required)
      .addColumn('workspace', 'text', required)
      .addColumn('expires_at', 'bigint', required)
      .execute(),
};

export async function insertSignIn(store: Store, record: SignInRecord): Promise<void> {
  const db = store.tables<Tables>();
  await db.deleteFrom('sign_ins').where('expires_at', '<', Date.now()).execute();
  await db.insertInto('sign_ins').values(record).execute();
}

export function findSignIn(store: Store, hash: string): Promise<SignInRecord | undefined> {
  const query = store.tables<Tables>().selectFrom('sign_ins').selectAll();
  return query.where('hash', '=', hash).where('expires_at', '>', Date.now()).executeTakeFirst();
}

/** One statement, so that two requests cannot both use a link. */
export function takeLink(store: Store, hash: string): Promise<SignInRecord | undefined> {
  const link = store.tables<Tables>().deleteFrom('sign_ins').where('hash', '=', hash).where('kind', '!=', 'session');
  return link.where('expires_at', '>', Date.now()).returningAll().executeTakeFirst();
}

export async function moveSession(store: Store, hash: string, user: string, workspace: string): Promise<void> {
  await store.tables<Tables>().updateTable('sign_ins').set({ workspace }).where('hash', '=', hash).execute();
  await store.changes.publish(ACCESS_CHANGED, { user });
}

export async function deleteSignIns(
  store: Store,
  { user, workspace, hash }: { user: string; workspace?: string; hash?: string },
): Promise<void> {
  let query = store.tables<Tables>().deleteFrom('sign_ins').where('user', '=', user);
  if (workspace !== undefined) query = query.where('workspace', '=', workspace);
  if (hash !== undefined) query = query.where('hash', '=', hash);
  await query.execute();
  await store.changes.publish(ACCESS_CHANGED, { user });
}
