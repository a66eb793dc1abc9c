import type { Config } from '../config/schema.ts';
import { type Migration, required } from './schema.ts';
import type { Store } from './store.ts';

export interface Revision {
  revision: number;
  time: number;
  author: string;
  /** How it came: `cli`, `api`, `console`, `admin-mcp` or `file`. */
  face: string;
  /** Which servers and views it changed. */
  summary: string;
  note: string | null;
  config: Config;
}

type Tables = { revisions: Omit<Revision, 'config'> & { workspace: string; config: Uint8Array } };

/** Its body is `{workspace, revision}`. */
export const REVISION_STORED = 'revision';

const ENTRY = ['revision', 'time', 'author', 'face', 'summary', 'note'] as const;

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
      .addColumn('face', 'text', required)
      .addColumn('summary', 'text', required)
      .addColumn('note', 'text')
      .addColumn('config', types.bytes, required)
      .addPrimaryKeyConstraint('revisions_key', ['workspace', 'revision'])
      .execute(),
};

/** 0 when there is none. */
export async function newestRevisionNumber(store: Store, workspace: string): Promise<number> {
  const query = store.tables<Tables>().selectFrom('revisions').select('revision').where('workspace', '=', workspace);
  return (await query.orderBy('revision', 'desc').limit(1).executeTakeFirst())?.revision ?? 0;
}

export async function readRevision(store: Store, workspace: string, revision: number): Promise<Revision | undefined> {
  const row = await store
    .tables<Tables>()
    .selectFrom('revisions')
    .select([...ENTRY, 'config'])
    .where('workspace', '=', workspace)
    .where('revision', '=', revision)
    .executeTakeFirst();
  return row && { ...row, config: store.openJson<Config>(row.config, contextOf(workspace, revision)) };
}

export async function latestRevision(store: Store, workspace: string): Promise<Revision | undefined> {
  return readRevision(store, workspace, await newestRevisionNumber(store, workspace));
}

export async function latestRevisionNotFrom(
  store: Store,
  workspace: string,
  face: string,
): Promise<Revision | undefined> {
  const query = store.tables<Tables>().selectFrom('revisions').select('revision').where('workspace', '=', workspace);
  const row = await query.where('face', '!=', face).orderBy('revision', 'desc').limit(1).executeTakeFirst();
  return row && readRevision(store, workspace, row.revision);
}

export async function* revisionsNewestFirst(store: Store, workspace: string): AsyncIterable<Revision> {
  for (let number = await newestRevisionNumber(store, workspace); number > 0; number--) {
    const revision = await readRevision(store, workspace, number);
    if (revision) yield revision;
  }
}

/** Newest first, without their configurations. */
export function listRevisions(
  store: Store,
  workspace: string,
  { limit, before }: { limit: number; before?: number },
): Promise<Omit<Revision, 'config'>[]> {
  let query = store.tables<Tables>().selectFrom('revisions').select(ENTRY).where('workspace', '=', workspace);
  if (before !== undefined) query = query.where('revision', '<', before);
  return query.orderBy('revision', 'desc').limit(limit).execute();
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
