import { createHash } from 'node:crypto';
import { type Migration, required } from './schema.ts';
import type { Store } from './store.ts';

export interface WorkspaceRecord {
  id: string;
  /** The real path of the file that rules it. A stored workspace has none. */
  file: string | null;
}

type Tables = { workspaces: WorkspaceRecord & { created_at: number; first_served_at: number | null } };

export const OWNERS_WORKSPACE: WorkspaceRecord = { id: 'owner', file: null };

export const workspacesMigration: Migration = {
  name: 'workspaces',
  up: (db) =>
    db.schema
      .createTable('workspaces')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('file', 'text')
      .addColumn('created_at', 'bigint', required)
      .addColumn('first_served_at', 'bigint')
      .execute(),
};

export function workspaceOfFile(realPath: string): WorkspaceRecord {
  return { id: `file-${createHash('sha256').update(realPath).digest('hex').slice(0, 16)}`, file: realPath };
}

export function findWorkspace(store: Store, id: string): Promise<WorkspaceRecord | undefined> {
  return store.tables<Tables>().selectFrom('workspaces').select(['id', 'file']).where('id', '=', id).executeTakeFirst();
}

export async function ensureWorkspace(store: Store, workspace: WorkspaceRecord): Promise<void> {
  if (await findWorkspace(store, workspace.id)) return;
  await store
    .tables<Tables>()
    .insertInto('workspaces')
    .values({ ...workspace, created_at: Date.now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function listWorkspaces(store: Store): Promise<WorkspaceRecord[]> {
  return store.tables<Tables>().selectFrom('workspaces').select(['id', 'file']).orderBy('id').execute();
}

/** True for one caller only, ever. */
export async function markFirstServe(store: Store, id: string): Promise<boolean> {
  const update = store.tables<Tables>().updateTable('workspaces').set({ first_served_at: Date.now() });
  const result = await update.where('id', '=', id).where('first_served_at', 'is', null).executeTakeFirstOrThrow();
  return result.numUpdatedRows === 1n;
}
