import { randomUUID } from 'node:crypto';
import { type Migration, required } from './schema.ts';
import type { Store } from './store.ts';

/** `body` is the request until the errand is done, and then the reply. */
type Tables = { errands: { id: string; state: 'open' | 'taken' | 'done'; time: number; body: Uint8Array } };

/** Its body is `{id, workspace}`. */
export const ERRAND_POSTED = 'errand';
/** Its body is `{id}`. */
export const ERRAND_ANSWERED = 'errand answered';

const KEPT_MS = 3_600_000;

const contextOf = (id: string): string => `errand ${id}`;

export const errandsMigration: Migration = {
  name: 'errands',
  up: (db, types) =>
    db.schema
      .createTable('errands')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('state', 'text', required)
      .addColumn('time', 'bigint', required)
      .addColumn('body', types.bytes, required)
      .execute(),
};

/** Stores an errand, and tells nobody of it. */
export async function openErrand(store: Store, id: string, request: unknown): Promise<void> {
  const db = store.tables<Tables>();
  const time = Date.now();
  const forgotten = db.deleteFrom('errands').where('time', '<', time - KEPT_MS);
  await forgotten.execute();
  const body = store.sealJson(request, contextOf(id));
  await db.insertInto('errands').values({ id, state: 'open', time, body }).execute();
}

/** Asks whichever process serves the workspace to do something. Returns the errand's id. */
export async function postErrand(store: Store, workspace: string, request: unknown): Promise<string> {
  const id = randomUUID();
  await openErrand(store, id, request);
  await store.changes.publish(ERRAND_POSTED, { id, workspace });
  return id;
}

/** The request, for the one process that takes it first. */
export async function takeErrand<Request>(store: Store, id: string): Promise<Request | undefined> {
  const update = store.tables<Tables>().updateTable('errands').set({ state: 'taken' });
  const row = await update.where('id', '=', id).where('state', '=', 'open').returning('body').executeTakeFirst();
  return row && store.openJson<Request>(row.body, contextOf(id));
}

export async function finishErrand(store: Store, id: string, reply: unknown): Promise<void> {
  const done = { state: 'done', body: store.sealJson(reply, contextOf(id)) } as const;
  await store.tables<Tables>().updateTable('errands').set(done).where('id', '=', id).execute();
}

/** Takes and finishes an errand at once, and announces that. False when it is not open. */
export async function answerErrand(store: Store, id: string, reply: unknown): Promise<boolean> {
  if ((await takeErrand(store, id)) === undefined) return false;
  await finishErrand(store, id, reply);
  await store.changes.publish(ERRAND_ANSWERED, { id });
  return true;
}

/** The reply, once there is one. The errand is then gone. */
export async function collectErrand<Reply>(store: Store, id: string): Promise<Reply | undefined> {
  const db = store.tables<Tables>();
  const done = db.selectFrom('errands').select('body').where('id', '=', id).where('state', '=', 'done');
  const row = await done.executeTakeFirst();
  if (row) await db.deleteFrom('errands').where('id', '=', id).execute();
  return row && store.openJson<Reply>(row.body, contextOf(id));
}

/** False when a process has taken it. */
export async function withdrawErrand(store: Store, id: string): Promise<boolean> {
  const open = store.tables<Tables>().deleteFrom('errands').where('id', '=', id).where('state', '=', 'open');
  return (await open.executeTakeFirstOrThrow()).numDeletedRows === 1n;
}
