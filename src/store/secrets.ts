import { type Migration, required } from './schema.ts';
import type { Store } from './store.ts';

type Tables = { secrets: { workspace: string; name: string; value: Uint8Array; updated_at: number } };

/** Its body is `{workspace, names}`. */
export const SECRET_CHANGED = 'secret';

const contextOf = (workspace: string, name: string): string => `secret ${workspace} ${name}`;

export const secretsMigration: Migration = {
  name: 'secrets',
  up: (db, types) =>
    db.schema
      .createTable('secrets')
      .addColumn('workspace', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('value', types.bytes, required)
      .addColumn('updated_at', 'bigint', required)
      .addPrimaryKeyConstraint('secrets_key', ['workspace', 'name'])
      .execute(),
};

export async function readSecrets(store: Store, workspace: string): Promise<Map<string, string>> {
  const query = store.tables<Tables>().selectFrom('secrets').select(['name', 'value']);
  const rows = await query.where('workspace', '=', workspace).execute();
  return new Map(rows.map(({ name, value }) => [name, store.vault.open(value, contextOf(workspace, name)).toString()]));
}

export function setSecret(store: Store, workspace: string, name: string, secret: string): Promise<void> {
  return setSecrets(store, workspace, new Map([[name, secret]]));
}

/** Tells of them together, since each listener reads every secret again. */
export async function setSecrets(store: Store, workspace: string, secrets: ReadonlyMap<string, string>): Promise<void> {
  for (const [name, secret] of secrets) {
    const fields = { value: store.vault.seal(secret, contextOf(workspace, name)), updated_at: Date.now() };
    await store
      .tables<Tables>()
      .insertInto('secrets')
      .values({ workspace, name, ...fields })
      .onConflict((conflict) => conflict.columns(['workspace', 'name']).doUpdateSet(fields))
      .execute();
  }
  if (secrets.size > 0) await store.changes.publish(SECRET_CHANGED, { workspace, names: [...secrets.keys()] });
}

export function listSecrets(store: Store, workspace: string): Promise<{ name: string; updated_at: number }[]> {
  const query = store.tables<Tables>().selectFrom('secrets').select(['name', 'updated_at']);
  return query.where('workspace', '=', workspace).execute();
}

/** Resolves to whether there was one. */
export async function removeSecret(store: Store, workspace: string, name: string): Promise<boolean> {
  const query = store.tables<Tables>().deleteFrom('secrets').where('workspace', '=', workspace);
  const { numDeletedRows } = await query.where('name', '=', name).executeTakeFirst();
  if (numDeletedRows > 0) await store.changes.publish(SECRET_CHANGED, { workspace, names: [name] });
  return numDeletedRows > 0;
}
