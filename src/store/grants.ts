import { ACCESS_CHANGED, type Allowed, type AsRow, fromRow, toRow } from './allowances.ts';
import { type Migration, required } from './schema.ts';
import type { Store } from './store.ts';

export const ANY_CLIENT = '*';

/** A user's place in a workspace. A revoked grant stays, empty, so that only a new grant lets them back in. */
export interface GrantRecord extends Allowed {
  user: string;
  workspace: string;
  /** The id of the one OAuth client that it holds for, or `*`. */
  client: string;
}

type Tables = { grants: AsRow<GrantRecord> };

export const grantsMigration: Migration = {
  name: 'grants',
  up: (db) =>
    db.schema
      .createTable('grants')
      .addColumn('user', 'text', required)
      .addColumn('workspace', 'text', required)
      .addColumn('client', 'text', required)
      .addColumn('views', 'text', required)
      .addColumn('rights', 'text', required)
      .addPrimaryKeyConstraint('grants_key', ['user', 'workspace', 'client'])
      .execute(),
};

export async function listGrants(store: Store, filter: { user?: string; workspace?: string }): Promise<GrantRecord[]> {
  let query = store.tables<Tables>().selectFrom('grants').selectAll().orderBy('workspace').orderBy('client');
  if (filter.user !== undefined) query = query.where('user', '=', filter.user);
  if (filter.workspace !== undefined) query = query.where('workspace', '=', filter.workspace);
  return (await query.execute()).map(fromRow<GrantRecord>);
}

export async function putGrant(store: Store, grant: GrantRecord): Promise<void> {
  const row = toRow(grant);
  await store
    .tables<Tables>()
    .insertInto('grants')
    .values(row)
    .onConflict((conflict) => conflict.columns(['user', 'workspace', 'client']).doUpdateSet(row))
    .execute();
  await store.changes.publish(ACCESS_CHANGED, { user: grant.user });
}
