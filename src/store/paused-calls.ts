import { type Migration, required } from './schema.ts';
import type { Store } from './store.ts';

/** How far a call had come when one of its steps had to wait for approval. */
interface Row {
  id: string;
  /** A digest of the workspace, the principal, the route and the arguments. */
  binding: string;
  expires_at: number;
  state: Uint8Array;
}

type Tables = { paused_calls: Row };

const contextOf = (binding: string): string => `paused call ${binding}`;

export const pausedCallsMigration: Migration = {
  name: 'paused_calls',
  async up({ schema }, types) {
    await schema
      .createTable('paused_calls')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('binding', 'text', required)
      .addColumn('expires_at', 'bigint', required)
      .addColumn('state', types.bytes, required)
      .execute();
    await schema.createIndex('paused_calls_binding').on('paused_calls').column('binding').execute();
  },
};

export async function savePausedCall(store: Store, row: Omit<Row, 'state'>, state: unknown): Promise<void> {
  await deletePausedCallsBefore(store, Date.now());
  await store
    .tables<Tables>()
    .insertInto('paused_calls')
    .values({ ...row, state: store.sealJson(state, contextOf(row.binding)) })
    .execute();
}

/** Takes the oldest of the equal calls that are paused. Of any number of callers in any processes, one gets each. */
export async function takePausedCall<State>(store: Store, binding: string): Promise<State | undefined> {
  const db = store.tables<Tables>();
  const live = db.selectFrom('paused_calls').where('binding', '=', binding).where('expires_at', '>', Date.now());
  for (const { id } of await live.select('id').orderBy('expires_at').execute()) {
    const taken = await db.deleteFrom('paused_calls').where('id', '=', id).returning('state').executeTakeFirst();
    if (taken) return store.openJson<State>(taken.state, contextOf(binding));
  }
  return undefined;
}

export async function deletePausedCallsBefore(store: Store, time: number): Promise<void> {
  await store.tables<Tables>().deleteFrom('paused_calls').where('expires_at', '<=', time).execute();
}
