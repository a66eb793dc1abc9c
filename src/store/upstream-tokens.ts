import { randomUUID } from 'node:crypto';
import { type Migration, required } from './schema.ts';
import type { Store } from './store.ts';

/** Whose tokens for which server. */
export interface Holding {
  workspace: string;
  server: string;
  /** A user, or `EVERYONE`. */
  holder: string;
}

/** The holder of tokens that all of a workspace's users share. */
export const EVERYONE = '';

export interface StoredTokens<Content> extends Holding {
  /** New with every write, so that no process overwrites what it has not read. */
  version: string;
  /** Scopes that the server has since asked for. */
  wanted_scope: string | null;
  created_at: number;
  content: Content;
}

type Tables = { upstream_tokens: StoredTokens<Uint8Array> & { locked_until: number } };

/** Its body is a `Holding`, with `isRenewal` when the same sign-in only got new tokens. */
export const TOKENS_CHANGED = 'upstream tokens';

const contextOf = ({ workspace, server, holder }: Holding): string =>
  JSON.stringify(['tokens', workspace, server, holder]);
const keyOf = ({ workspace, server, holder }: Holding): Holding => ({ workspace, server, holder });

export const upstreamTokensMigration: Migration = {
  name: 'upstream tokens',
  up: (db, types) =>
    db.schema
      .createTable('upstream_tokens')
      .addColumn('workspace', 'text', required)
      .addColumn('server', 'text', required)
      .addColumn('holder', 'text', required)
      .addColumn('version', 'text', required)
      .addColumn('locked_until', 'bigint', required)
      .addColumn('wanted_scope', 'text')
      .addColumn('created_at', 'bigint', required)
      .addColumn('content', types.bytes, required)
      .addPrimaryKeyConstraint('upstream_tokens_key', ['workspace', 'server', 'holder'])
      .execute(),
};

/** Oldest first. */
export async function readTokens<Content>(store: Store, filter: Partial<Holding>): Promise<StoredTokens<Content>[]> {
  const query = store.tables<Tables>().selectFrom('upstream_tokens').selectAll();
  const rows = await query
    .where((row) => row.and(filter))
    .orderBy('created_at')
    .execute();
  return rows.map((row) => ({ ...row, content: store.openJson<Content>(row.content, contextOf(row)) }));
}

/** A new sign-in, which takes the place of whatever was there. */
export async function saveTokens(store: Store, holding: Holding, content: unknown): Promise<void> {
  const sealed = store.sealJson(content, contextOf(holding));
  const fields = { version: randomUUID(), locked_until: 0, wanted_scope: null, content: sealed };
  await store
    .tables<Tables>()
    .insertInto('upstream_tokens')
    .values({ ...keyOf(holding), ...fields, created_at: Date.now() })
    .onConflict((conflict) => conflict.columns(['workspace', 'server', 'holder']).doUpdateSet(fields))
    .execute();
  await store.changes.publish(TOKENS_CHANGED, { ...keyOf(holding) });
}

/** Makes a row to lock, for tokens that no person's sign-in brings. */
export async function ensureTokens(store: Store, holding: Holding, content: unknown): Promise<void> {
  const fields = { version: randomUUID(), locked_until: 0, content: store.sealJson(content, contextOf(holding)) };
  await store
    .tables<Tables>()
    .insertInto('upstream_tokens')
    .values({ ...keyOf(holding), ...fields, created_at: Date.now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

function updateOf(store: Store, stored: Holding & { version: string }) {
  const query = store.tables<Tables>().updateTable('upstream_tokens');
  return query.where((row) => row.and({ ...keyOf(stored), version: stored.version }));
}

/** True for one process at a time, and only while the row is as it read it. */
export async function lockTokens(store: Store, stored: StoredTokens<unknown>, forMs: number): Promise<boolean> {
  const unlocked = updateOf(store, stored).where('locked_until', '<', Date.now());
  const { numUpdatedRows } = await unlocked.set({ locked_until: Date.now() + forMs }).executeTakeFirstOrThrow();
  return numUpdatedRows === 1n;
}

export async function unlockTokens(store: Store, stored: StoredTokens<unknown>): Promise<void> {
  await updateOf(store, stored).set({ locked_until: 0 }).execute();
}

/** Also unlocks. Does nothing when a person signed in or out meanwhile. */
export async function replaceTokens(store: Store, stored: StoredTokens<unknown>, content: unknown): Promise<void> {
  const sealed = store.sealJson(content, contextOf(stored));
  await updateOf(store, stored).set({ version: randomUUID(), locked_until: 0, content: sealed }).execute();
  await store.changes.publish(TOKENS_CHANGED, { ...keyOf(stored), isRenewal: true });
}

export async function noteWantedScope(store: Store, stored: StoredTokens<unknown>, scope: string): Promise<void> {
  await updateOf(store, stored).set({ wanted_scope: scope }).execute();
}

/** Resolves to what was stored. */
export async function deleteTokens<Content>(store: Store, filter: Partial<Holding>): Promise<Content[]> {
  const query = store.tables<Tables>().deleteFrom('upstream_tokens');
  const rows = await query
    .where((row) => row.and(filter))
    .returning(['workspace', 'server', 'holder', 'content'])
    .execute();
  for (const row of rows) await store.changes.publish(TOKENS_CHANGED, { ...keyOf(row) });
  return rows.map((row) => store.openJson<Content>(row.content, contextOf(row)));
}
