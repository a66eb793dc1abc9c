import { type Migration, required } from './schema.ts';
import type { Store } from './store.ts';

/**
 * What each running process holds. A command starts its own copy of a server, which need not have changed as the
 * gateway's copy did, so it learns of that hold from here.
 */
type Tables = { holds: { workspace: string; origin: string; expires_at: number; held: Uint8Array } };

/** A process renews its row, so that the row of one that was killed lapses. */
export const HOLDS_LAST_MS = 30_000;

const contextOf = (workspace: string): string => `holds ${workspace}`;

export const holdsMigration: Migration = {
  name: 'holds',
  up: (db, types) =>
    db.schema
      .createTable('holds')
      .addColumn('workspace', 'text', required)
      .addColumn('origin', 'text', required)
      .addColumn('expires_at', 'bigint', required)
      .addColumn('held', types.bytes, required)
      .addPrimaryKeyConstraint('holds_key', ['workspace', 'origin'])
      .execute(),
};

export async function saveHolds(store: Store, workspace: string, origin: string, held: unknown[]): Promise<void> {
  const db = store.tables<Tables>();
  if (held.length === 0) {
    await db
      .deleteFrom('holds')
      .where((where) => where.and({ workspace, origin }))
      .execute();
    return;
  }
  const fields = { held: store.sealJson(held, contextOf(workspace)), expires_at: Date.now() + HOLDS_LAST_MS };
  await db
    .insertInto('holds')
    .values({ workspace, origin, ...fields })
    .onConflict((conflict) => conflict.columns(['workspace', 'origin']).doUpdateSet(fields))
    .execute();
}

export async function renewHolds(store: Store, workspace: string, origin: string): Promise<void> {
  const update = store
    .tables<Tables>()
    .updateTable('holds')
    .set({ expires_at: Date.now() + HOLDS_LAST_MS });
  await update.where((where) => where.and({ workspace, origin })).execute();
}

export async function readOthersHolds<Held>(store: Store, workspace: string, origin: string): Promise<Held[]> {
  const query = store.tables<Tables>().selectFrom('holds').select('held').where('workspace', '=', workspace);
  const rows = await query.where('origin', '!=', origin).where('expires_at', '>', Date.now()).execute();
  return rows.flatMap(({ held }) => store.openJson<Held[]>(held, contextOf(workspace)));
}

export async function deleteHoldsBefore(store: Store, time: number): Promise<void> {
  await store.tables<Tables>().deleteFrom('holds').where('expires_at', '<', time).execute();
}
