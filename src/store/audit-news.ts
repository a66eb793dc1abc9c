import type { Store } from './store.ts';

type Tables = { audit: { id: number; workspace: string } };

/** The newest row's id in any workspace, and whether this workspace has rows after `since`. It reads only those. */
export async function auditSince(
  store: Store,
  workspace: string,
  since: number | undefined,
): Promise<{ newest: number; hasRows: boolean }> {
  const ids = store.tables<Tables>().selectFrom('audit').select('id').orderBy('id', 'desc').limit(1);
  const newest = (await ids.executeTakeFirst())?.id ?? 0;
  if (since === undefined || newest === since) return { newest, hasRows: false };
  const row = await ids.where('id', '>', since).where('workspace', '=', workspace).executeTakeFirst();
  return { newest, hasRows: row !== undefined };
}
