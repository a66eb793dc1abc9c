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

export async function readCatalog(store: Store, workspace: string, server: string): Promise<KnownServer | undefined> {
  const query = store.tables<Tables>().selectFrom('catalogs').select('known');
  const row = await query.where('workspace', '=', workspace).where('server', '=', server).executeTakeFirst();
  return row && store.openJson<KnownServer>(row.known, contextOf(workspace, server));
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
