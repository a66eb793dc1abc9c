import { createHash } from 'node:crypto';
import { type Migration, required } from './schema.ts';
import type { Store } from './store.ts';

export interface WorkspaceRecord {
  id: string;
  /** The real path of the file that rules it. A stored workspace has none. */
  file: string | null;
}

type Tables = { workspaces: WorkspaceRecord & { created_at: number } };

export const OWNERS_WORKSPACE: WorkspaceRecord = { id: 'owner', file: null };

export const workspacesMigration: Migration = {
  name: 'workspaces',
  up: (db) =>
    db.schema
      .createTable('workspaces')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('file', 'text')
      .addColumn('created_at', 'bigint', required)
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
