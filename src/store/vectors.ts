import { type Migration, required } from './schema.ts';
import type { Store } from './store.ts';

type Tables = { vectors: { workspace: string; digest: string; created_at: number; vector: Uint8Array } };

/** After this a vector is computed anew, so those of tools that are long gone do not pile up. */
const KEPT_MS = 90 * 24 * 3600 * 1000;

const contextOf = (workspace: string, digest: string): string => `vector ${workspace} ${digest}`;

export const vectorsMigration: Migration = {
  name: 'vectors',
  up: (db, types) =>
    db.schema
      .createTable('vectors')
      .addColumn('workspace', 'text', required)
      .addColumn('digest', 'text', required)
      .addColumn('created_at', 'bigint', required)
      .addColumn('vector', types.bytes, required)
      .addPrimaryKeyConstraint('vectors_key', ['workspace', 'digest'])
      .execute(),
};

/** Embeddings, by the digest of their model and text. */
export async function readVectors(
  store: Store,
  workspace: string,
  digests: string[],
): Promise<Map<string, Float32Array>> {
  const query = store.tables<Tables>().selectFrom('vectors').select(['digest', 'vector']);
  const rows = await query.where('workspace', '=', workspace).where('digest', 'in', digests).execute();
  const opened = (digest: string, sealed: Uint8Array): Float32Array =>
    new Float32Array(new Uint8Array(store.vault.open(sealed, contextOf(workspace, digest))).buffer);
  return new Map(rows.map(({ digest, vector }) => [digest, opened(digest, vector)]));
}

export async function saveVectors(store: Store, workspace: string, vectors: Map<string, Float32Array>): Promise<void> {
  const rows = [...vectors].map(([digest, { buffer }]) => {
    const vector = store.vault.seal(new Uint8Array(buffer), contextOf(workspace, digest));
    return { workspace, digest, created_at: Date.now(), vector };
  });
  const insert = store.tables<Tables>().insertInto('vectors').values(rows);
  await insert.onConflict((conflict) => conflict.doNothing()).execute();
}

export async function deleteOldVectors(store: Store): Promise<void> {
  await store
    .tables<Tables>()
    .deleteFrom('vectors')
    .where('created_at', '<', Date.now() - KEPT_MS)
    .execute();
}
