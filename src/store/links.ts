import { hash } from 'node:crypto';
import { type Migration, required } from './schema.ts';
import type { Store } from './store.ts';

/** Where a link in a result leads. */
export interface LinkTarget {
  server: string;
  address: string;
}

type Tables = { links: { id: string; expires_at: number; target: Uint8Array } };

const KEPT_MS = 7 * 24 * 60 * 60 * 1000;
/** Well within what either engine lets one statement bind. */
const ROWS_AT_ONCE = 1000;

const idOf = (workspace: string, key: string): string => hash('sha256', `${workspace} ${key}`);

export const linksMigration: Migration = {
  name: 'links',
  async up({ schema }, types) {
    await schema
      .createTable('links')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('expires_at', 'bigint', required)
      .addColumn('target', types.bytes, required)
      .execute();
    await schema.createIndex('links_expiry').on('links').column('expires_at').execute();
  },
};

/** Keeps links for a week, and drops those whose week is over. */
export async function saveLinks(store: Store, workspace: string, links: Map<string, LinkTarget>): Promise<void> {
  const db = store.tables<Tables>();
  const rows = [...links].map(([key, target]) => {
    const id = idOf(workspace, key);
    return { id, expires_at: Date.now() + KEPT_MS, target: store.sealJson(target, `link ${id}`) };
  });
  await db.deleteFrom('links').where('expires_at', '<=', Date.now()).execute();
  while (rows.length > 0) {
    await db
      .insertInto('links')
      .values(rows.splice(0, ROWS_AT_ONCE))
      .onConflict((conflict) =>
        conflict
          .column('id')
          .doUpdateSet(({ ref }) => ({ expires_at: ref('excluded.expires_at'), target: ref('excluded.target') })),
      )
      .execute();
  }
}

export async function readLink(store: Store, workspace: string, key: string): Promise<LinkTarget | undefined> {
  const id = idOf(workspace, key);
  const query = store.tables<Tables>().selectFrom('links').select('target').where('id', '=', id);
  const row = await query.where('expires_at', '>', Date.now()).executeTakeFirst();
  return row && store.openJson<LinkTarget>(row.target, `link ${id}`);
}
