import { parseJson } from '../protocol/json.ts';
import type { Catalog } from '../protocol/mcp.ts';
import type { Era } from '../protocol/revisions.ts';
import { type Migration, required } from './schema.ts';
import type { Store } from './store.ts';

/** What was last learned of a server, so that the next start can list its tools at once. */
export interface KnownServer {
  /** A digest of its command or URL. With another, it is another server. */
  identity: string;
  era: Era;
  catalog: Catalog;
}

type Tables = { catalogs: { workspace: string; server: string; known: Uint8Array } };

const contextOf = (workspace: string, server: string): string => `catalog ${workspace} ${server}`;

export const catalogsMigration: Migration = {
  name: 'catalogs',
  up: (db, types) =>
    db.schema
      .createTable('catalogs')
      .addColumn('workspace', 'text', required)
      .addColumn('server', 'text', required)
      .addColumn('known', types.bytes, required)
      .addPrimaryKeyConstraint('catalogs_key', ['workspace', 'server'])
      .execute(),
};

/** It is parsed on first use, since most commands never look at a catalog. */
export type StoredCatalog = () => KnownServer | undefined;

export async function readCatalog(store: Store, workspace: string, server: string): Promise<StoredCatalog> {
  const query = store.tables<Tables>().selectFrom('catalogs').select('known');
  const row = await query.where('workspace', '=', workspace).where('server', '=', server).executeTakeFirst();
  let bytes = row && store.vault.open(row.known, contextOf(workspace, server));
  let known: KnownServer | undefined;
  return () => {
    if (bytes) known = parseJson(bytes) as unknown as KnownServer;
    bytes = undefined;
    return known;
  };
}

export async function saveCatalog(store: Store, workspace: string, server: string, value: KnownServer): Promise<void> {
  const known = store.sealJson(value, contextOf(workspace, server));
  await store
    .tables<Tables>()
    .insertInto('catalogs')
    .values({ workspace, server, known })
    .onConflict((conflict) => conflict.columns(['workspace', 'server']).doUpdateSet({ known }))
    .execute();
}
