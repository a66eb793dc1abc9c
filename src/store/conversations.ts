import { type Migration, required } from './schema.ts';
import type { Store } from './store.ts';

/** What a conversation is called, and what its last message was sent with. */
export interface ConversationSettings {
  title: string;
  model: string;
  view: string;
  tools?: string[];
  system?: string;
}

export interface Conversation extends ConversationSettings {
  id: string;
  updated_at: number;
}

/** Whose conversations are meant. */
export interface Talker {
  workspace: string;
  user: string;
}

type Row = Talker & { id: string; updated_at: number; settings: Uint8Array };
type Tables = { conversations: Row; chat_messages: { conversation: string; position: number; message: Uint8Array } };

const contextOf = (id: string, part: number | 'settings'): string => `conversation ${id} ${part}`;

export const conversationsMigration: Migration = {
  name: 'conversations',
  async up(db, types) {
    await db.schema
      .createTable('conversations')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('workspace', 'text', required)
      .addColumn('user', 'text', required)
      .addColumn('updated_at', 'bigint', required)
      .addColumn('settings', types.bytes, required)
      .execute();
    await db.schema.createIndex('conversations_by_user').on('conversations').columns(['workspace', 'user']).execute();
    await db.schema
      .createTable('chat_messages')
      .addColumn('conversation', 'text', required)
      .addColumn('position', 'integer', required)
      .addColumn('message', types.bytes, required)
      .addPrimaryKeyConstraint('chat_messages_key', ['conversation', 'position'])
      .execute();
  },
};

/** The last used first. With `id`, that one alone. */
export async function readConversations(
  store: Store,
  { workspace, user }: Talker,
  id?: string,
): Promise<Conversation[]> {
  const all = store.tables<Tables>().selectFrom('conversations').select(['id', 'updated_at', 'settings']);
  const own = all.where('workspace', '=', workspace).where('user', '=', user).orderBy('updated_at', 'desc');
  const rows = await (id === undefined ? own : own.where('id', '=', id)).execute();
  return rows.map(({ settings, ...row }) => ({
    ...row,
    ...store.openJson<ConversationSettings>(settings, contextOf(row.id, 'settings')),
  }));
}

export async function saveConversation(store: Store, talker: Talker, conversation: Conversation): Promise<void> {
  const { id, updated_at, ...settings } = conversation;
  const { workspace, user } = talker;
  const fields = { updated_at, settings: store.sealJson(settings, contextOf(id, 'settings')) };
  const insert = store.tables<Tables>().insertInto('conversations');
  await insert
    .values({ id, workspace, user, ...fields })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(fields))
    .execute();
}

export async function deleteConversation(store: Store, id: string): Promise<void> {
  const db = store.tables<Tables>();
  await db.deleteFrom('chat_messages').where('conversation', '=', id).execute();
  await db.deleteFrom('conversations').where('id', '=', id).execute();
}

export async function readMessages<Message>(store: Store, id: string): Promise<Message[]> {
  const query = store.tables<Tables>().selectFrom('chat_messages').select(['position', 'message']);
  const rows = await query.where('conversation', '=', id).orderBy('position').execute();
  return rows.map(({ position, message }) => store.openJson<Message>(message, contextOf(id, position)));
}

/** False when that position is taken, or the conversation is gone. */
export async function appendMessage(store: Store, id: string, position: number, message: unknown): Promise<boolean> {
  const db = store.tables<Tables>();
  const touch = db.updateTable('conversations').set({ updated_at: Date.now() }).where('id', '=', id);
  if ((await touch.executeTakeFirstOrThrow()).numUpdatedRows === 0n) return false;
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('chat_messages')
    .values({ conversation: id, position, message: store.sealJson(message, contextOf(id, position)) })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}
