import type { ServerConfig } from '../config/schema.ts';
import { type Migration, required } from './schema.ts';
import type { Store } from './store.ts';

/** The version of a provider that last started, with all that its files said then. */
export type GoodProvider = Pick<ServerConfig, 'provider' | 'loaded'>;

type Tables = { good_providers: { workspace: string; server: string; version: Uint8Array } };

const contextOf = (workspace: string, server: string): string => `good provider ${workspace} ${server}`;

export const goodProvidersMigration: Migration = {
  name: 'good_providers',
  up: (db, types) =>
    db.schema
      .createTable('good_providers')
      .addColumn('workspace', 'text', required)
      .addColumn('server', 'text', required)
      .addColumn('version', types.bytes, required)
      .addPrimaryKeyConstraint('good_providers_key', ['workspace', 'server'])
      .execute(),
};

export async function readGoodProviders(store: Store, workspace: string): Promise<Map<string, GoodProvider>> {
  const query = store.tables<Tables>().selectFrom('good_providers').selectAll().where('workspace', '=', workspace);
  const rows = await query.execute();
  return new Map(rows.map(({ server, version }) => [server, store.openJson(version, contextOf(workspace, server))]));
}

export async function saveGoodProvider(
  store: Store,
  workspace: string,
  server: string,
  { provider, loaded }: GoodProvider,
): Promise<void> {
  const version = store.sealJson({ provider, loaded }, contextOf(workspace, server));
  await store
    .tables<Tables>()
    .insertInto('good_providers')
    .values({ workspace, server, version })
    .onConflict((conflict) => conflict.columns(['workspace', 'server']).doUpdateSet({ version }))
    .execute();
}

export async function deleteGoodProviders(store: Store, workspace: string, servers: string[]): Promise<void> {
  const ofWorkspace = store.tables<Tables>().deleteFrom('good_providers').where('workspace', '=', workspace);
  await ofWorkspace.where('server', 'in', servers).execute();
}
