import { type Migration, required } from './schema.ts';
import type { Store } from './store.ts';
import type { Holding } from './upstream-tokens.ts';

/** A sign-in to a server that a person has been given the link for. */
export interface StoredSignIn<Content> extends Holding {
  /** A digest of its OAuth `state`. */
  id: string;
  expires_at: number;
  state: 'open' | 'taken' | 'done' | 'failed';
  /** Why it failed. */
  reason: string | null;
  content: Content;
}

type Tables = { upstream_sign_ins: StoredSignIn<Uint8Array> };

const contextOf = (id: string): string => `upstream sign-in ${id}`;

export const upstreamSignInsMigration: Migration = {
  name: 'upstream sign-ins',
  up: (db, types) =>
    db.schema
      .createTable('upstream_sign_ins')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('workspace', 'text', required)
      .addColumn('server', 'text', required)
      .addColumn('holder', 'text', required)
      .addColumn('expires_at', 'bigint', required)
      .addColumn('state', 'text', required)
      .addColumn('reason', 'text')
      .addColumn('content', types.bytes, required)
      .execute(),
};

export async function addSignIn(store: Store, signIn: StoredSignIn<unknown>): Promise<void> {
  const db = store.tables<Tables>();
  await db.deleteFrom('upstream_sign_ins').where('expires_at', '<', Date.now()).execute();
  const content = store.sealJson(signIn.content, contextOf(signIn.id));
  await db
    .insertInto('upstream_sign_ins')
    .values({ ...signIn, content })
    .execute();
}

/** Those that have not expired, oldest first. */
export async function readSignIns<Content>(
  store: Store,
  filter: Partial<Holding & Pick<StoredSignIn<unknown>, 'id' | 'state'>>,
): Promise<StoredSignIn<Content>[]> {
  const query = store.tables<Tables>().selectFrom('upstream_sign_ins').selectAll();
  const current = query.where((row) => row.and(filter)).where('expires_at', '>', Date.now());
  const rows = await current.orderBy('expires_at').execute();
  return rows.map((row) => ({ ...row, content: store.openJson<Content>(row.content, contextOf(row.id)) }));
}

/** True once: for the first answer that comes back. */
export async function takeSignIn(store: Store, id: string): Promise<boolean> {
  const query = store.tables<Tables>().updateTable('upstream_sign_ins').set({ state: 'taken' });
  const { numUpdatedRows } = await query.where('id', '=', id).where('state', '=', 'open').executeTakeFirstOrThrow();
  return numUpdatedRows === 1n;
}

export async function endSignIn(store: Store, id: string, reason?: string): Promise<void> {
  const outcome = { state: reason === undefined ? 'done' : 'failed', reason: reason ?? null } as const;
  await store.tables<Tables>().updateTable('upstream_sign_ins').set(outcome).where('id', '=', id).execute();
}
