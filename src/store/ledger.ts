import type { Generated } from 'kysely';
import type { JsonObject } from '../protocol/json.ts';
import { type Migration, required } from './schema.ts';
import type { Store } from './store.ts';

/** Its body is `{workspace, server}`. */
export const LEDGER_CHANGED = 'ledger';

/** Why definitions are trusted: seen in a server's first half minute, taken as they came, or accepted by a person. */
export type Grounds = 'first_sight' | 'followed' | 'accepted';

/** One server, as long as its command or URL stays the same. */
export interface LedgerKey {
  workspace: string;
  server: string;
  identity: string;
}

export interface LedgerItem {
  /** A tool's name. Other things that a server lists have none here. */
  tool: string | null;
  fingerprint: string;
  definition: JsonObject;
}

/** Definitions that became trusted together. Entries are only added, so processes never overwrite each other. */
export interface LedgerEntry extends LedgerKey {
  time: number;
  grounds: Grounds;
  items: [fingerprint: string, tool: string | null][];
}

type Row = Omit<LedgerEntry, 'items'> & { id: Generated<number>; items: string; definitions: Uint8Array };
type Tables = { ledger: Row };

const contextOf = ({ workspace, server }: LedgerKey): string => `ledger ${workspace} ${server}`;

export const ledgerMigration: Migration = {
  name: 'ledger',
  async up(db, types) {
    await db.schema
      .createTable('ledger')
      .addColumn('id', types.serial, types.serialKey)
      .addColumn('workspace', 'text', required)
      .addColumn('server', 'text', required)
      .addColumn('identity', 'text', required)
      .addColumn('time', 'bigint', required)
      .addColumn('grounds', 'text', required)
      .addColumn('items', 'text', required)
      .addColumn('definitions', types.bytes, required)
      .execute();
    await db.schema.createIndex('ledger_by_server').on('ledger').columns(['workspace', 'server']).execute();
  },
};

export async function readLedger(store: Store, workspace: string, server?: string): Promise<LedgerEntry[]> {
  const rows = await store
    .tables<Tables>()
    .selectFrom('ledger')
    .select(['workspace', 'server', 'identity', 'time', 'grounds', 'items'])
    .where('workspace', '=', workspace)
    .$if(server !== undefined, (query) => query.where('server', '=', server ?? ''))
    .execute();
  return rows.map((row) => ({ ...row, items: JSON.parse(row.items) }));
}

/** A `followed` entry replaces the last such, so that a server that changes without end fills nothing. */
export async function appendLedger(store: Store, key: LedgerKey, grounds: Grounds, items: LedgerItem[]): Promise<void> {
  const db = store.tables<Tables>();
  const row = {
    ...key,
    grounds,
    time: Date.now(),
    items: JSON.stringify(items.map(({ fingerprint, tool }) => [fingerprint, tool])),
    definitions: store.sealJson(
      items.flatMap(({ tool, definition }) => (tool === null ? [] : definition)),
      contextOf(key),
    ),
  };
  const { id } = await db.insertInto('ledger').values(row).returning('id').executeTakeFirstOrThrow();
  if (grounds === 'followed') {
    await db
      .deleteFrom('ledger')
      .where((where) => where.and({ ...key, grounds }))
      .where('id', '<', id)
      .execute();
  }
  await store.changes.publish(LEDGER_CHANGED, { workspace: key.workspace, server: key.server });
}

/** The definition of each tool that was trusted last. */
export async function readTrustedTools(store: Store, key: LedgerKey): Promise<Map<string, JsonObject>> {
  const query = store.tables<Tables>().selectFrom('ledger').select('definitions');
  const rows = await query
    .where((where) => where.and({ ...key }))
    .orderBy('id')
    .execute();
  const tools = rows.flatMap(({ definitions }) => store.openJson<JsonObject[]>(definitions, contextOf(key)));
  return new Map(tools.map((tool) => [String(tool.name), tool]));
}
