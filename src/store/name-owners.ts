import { type Migration, required } from './schema.ts';
import type { Store } from './store.ts';

/** The tool that each exposed name of one view belongs to, as `server/tool`. */
export type NameOwners = ReadonlyMap<string, string>;

type Tables = { name_owners: { workspace: string; view: string; owners: string } };

export const nameOwnersMigration: Migration = {
  name: 'name-owners',
  up: (db) =>
    db.schema
      .createTable('name_owners')
      .addColumn('workspace', 'text', required)
      .addColumn('view', 'text', required)
      .addColumn('owners', 'text', required)
      .addPrimaryKeyConstraint('name_owners_key', ['workspace', 'view'])
      .execute(),
};

export async function readNameOwners(store: Store, workspace: string): Promise<Map<string, NameOwners>> {
  const query = store.tables<Tables>().selectFrom('name_owners').select(['view', 'owners']);
  const rows = await query.where('workspace', '=', workspace).execute();
  return new Map(rows.map(({ view, owners }) => [view, new Map<string, string>(JSON.parse(owners))]));
}

export async function saveNameOwners(store: Store, workspace: string, view: string, names: NameOwners): Promise<void> {
  const owners = JSON.stringify([...names]);
  await store
    .tables<Tables>()
    .insertInto('name_owners')
    .values({ workspace, view, owners })
    .onConflict((conflict) => conflict.columns(['workspace', 'view']).doUpdateSet({ owners }))
    .execute();
}
