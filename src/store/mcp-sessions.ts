import { type Migration, required } from './schema.ts';
import type { Store } from './store.ts';

/** A legacy session, as the replicas that did not open it need to know it. */
export interface SessionRecord {
  id: string;
  /** Its principal, workspace and view. */
  binding: string;
  /** The replica that has its own servers, or its HTTP+SSE stream. */
  home: string;
  is_sse: 0 | 1;
}

type StoredSession = SessionRecord & { last_active: number };

type Tables = {
  mcp_sessions: StoredSession;
  /** The requests that gave a session its state: the handshake, the log level, each subscription. */
  mcp_session_state: { session: string; subject: string; time: number; request: Uint8Array };
};

const IDS_AT_ONCE = 1000;
const contextOf = (session: string): string => `session ${session}`;

export const mcpSessionsMigration: Migration = {
  name: 'mcp-sessions',
  async up(db, types) {
    await db.schema
      .createTable('mcp_sessions')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('binding', 'text', required)
      .addColumn('home', 'text', required)
      .addColumn('is_sse', 'integer', required)
      .addColumn('last_active', 'bigint', required)
      .execute();
    await db.schema
      .createTable('mcp_session_state')
      .addColumn('session', 'text', (column) => column.notNull().references('mcp_sessions.id').onDelete('cascade'))
      .addColumn('subject', 'text', required)
      .addColumn('time', 'bigint', required)
      .addColumn('request', types.bytes, required)
      .addPrimaryKeyConstraint('mcp_session_state_key', ['session', 'subject'])
      .execute();
  },
};

export async function insertSession(store: Store, record: SessionRecord): Promise<void> {
  await store
    .tables<Tables>()
    .insertInto('mcp_sessions')
    .values({ ...record, last_active: Date.now() })
    .execute();
}

export function findSession(store: Store, id: string, binding: string): Promise<StoredSession | undefined> {
  const query = store.tables<Tables>().selectFrom('mcp_sessions').selectAll();
  return query.where('id', '=', id).where('binding', '=', binding).executeTakeFirst();
}

/** Of several replicas that find a home gone, the first becomes the new one. Resolves to the home as it is now. */
export async function moveSession(store: Store, id: string, from: string, to: string): Promise<string | undefined> {
  const db = store.tables<Tables>();
  await db.updateTable('mcp_sessions').set({ home: to }).where('id', '=', id).where('home', '=', from).execute();
  return (await db.selectFrom('mcp_sessions').select('home').where('id', '=', id).executeTakeFirst())?.home;
}

export async function deleteSession(store: Store, id: string): Promise<void> {
  await store.tables<Tables>().deleteFrom('mcp_sessions').where('id', '=', id).execute();
}

export async function renewSessions(store: Store, active: string[], deleteBefore: number): Promise<void> {
  const db = store.tables<Tables>();
  for (let start = 0; start < active.length; start += IDS_AT_ONCE) {
    const ids = active.slice(start, start + IDS_AT_ONCE);
    await db.updateTable('mcp_sessions').set({ last_active: Date.now() }).where('id', 'in', ids).execute();
  }
  await db.deleteFrom('mcp_sessions').where('last_active', '<', deleteBefore).execute();
}

/** Without a request, that part of the state is gone. */
export async function setSessionState(store: Store, session: string, subject: string, text?: string): Promise<void> {
  const db = store.tables<Tables>();
  if (text === undefined) {
    await db.deleteFrom('mcp_session_state').where('session', '=', session).where('subject', '=', subject).execute();
    return;
  }
  const request = store.vault.seal(text, contextOf(session));
  await db
    .insertInto('mcp_session_state')
    .values({ session, subject, time: Date.now(), request })
    .onConflict((conflict) => conflict.columns(['session', 'subject']).doUpdateSet({ request }))
    .execute();
}

export async function readSessionState(store: Store, session: string): Promise<Buffer[]> {
  const query = store.tables<Tables>().selectFrom('mcp_session_state').select('request');
  const rows = await query.where('session', '=', session).orderBy('time').orderBy('subject').execute();
  return rows.map(({ request }) => store.vault.open(request, contextOf(session)));
}
