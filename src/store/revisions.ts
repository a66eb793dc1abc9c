import type { Config } from '../config/schema.ts';
import { type Migration, required } from './schema.ts';
import type { Store } from './store.ts';

export interface Revision {
  revision: number;
  time: number;
  author: string;
  config: Config;
}

type Tables = { revisions: Omit<Revision, 'config'> & { workspace: string; config: Uint8Array } };

const contextOf = (workspace: string, revision: number): string => `revision ${workspace} ${revision}`;

export const revisionsMigration: Migration = {
  name: 'revisions',
  up: (db, types) =>
    db.schema
      .createTable('revisions')
      .addColumn('workspace', 'text', required)
      .addColumn('revision', 'integer', required)
      .addColumn('time', 'bigint', required)
      .addColumn('author', 'text', required)
      .addColumn('config', types.bytes, required)
      .addPrimaryKeyConstraint('revisions_key', ['workspace', 'revision'])
      .execute(),
};

export async function latestRevision(store: Store, workspace: string): Promise<Revision | undefined> {
  const row = await store
    .tables<Tables>()
    .selectFrom('revisions')
    .select(['revision', 'time', 'author', 'config'])
    .where('workspace', '=', workspace)
    .orderBy('revision', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row && { ...row, config: store.openJson<Config>(row.config, contextOf(workspace, row.revision)) };
}

/** False when that number is taken, which means that someone else changed the workspace first. */
export async function appendRevision(store: Store, workspace: string, revision: Revision): Promise<boolean> {
  const config = store.sealJson(revision.config, contextOf(workspace, revision.revision));
  const { numInsertedOrUpdatedRows } = await store
    .tables<Tables>()
    .insertInto('revisions')
    .values({ ...revision, workspace, config })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}
