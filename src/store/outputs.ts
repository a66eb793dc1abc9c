import { setImmediate as yieldTurn } from 'node:timers/promises';
import { Fault } from '../protocol/fault.ts';
import { PagedText, splitText, type TextIndex } from '../protocol/paged-text.ts';
import { type Migration, required } from './schema.ts';
import type { Store } from './store.ts';

/** A cached output, apart from its text. */
export interface OutputRecord<Facts> {
  id: string;
  workspace: string;
  sizeBytes: number;
  expiresAt: number;
  /** Sealed with the index. */
  facts: Facts;
}

type Tables = {
  outputs: {
    id: string;
    workspace: string;
    size_bytes: number;
    created_at: number;
    expires_at: number;
    head: Uint8Array;
  };
  output_chunks: { output: string; position: number; expires_at: number; text: Uint8Array };
};

const contextOf = (id: string, part: number | 'head'): string => `output ${id} ${part}`;

// Chunks carry their own expiry, so those of a write that never finished are swept too.
export const outputsMigration: Migration = {
  name: 'outputs',
  async up({ schema }, types) {
    await schema
      .createTable('outputs')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('workspace', 'text', required)
      .addColumn('size_bytes', 'bigint', required)
      .addColumn('created_at', 'bigint', required)
      .addColumn('expires_at', 'bigint', required)
      .addColumn('head', types.bytes, required)
      .execute();
    await schema
      .createTable('output_chunks')
      .addColumn('output', 'text', required)
      .addColumn('position', 'integer', required)
      .addColumn('expires_at', 'bigint', required)
      .addColumn('text', types.bytes, required)
      .addPrimaryKeyConstraint('output_chunks_key', ['output', 'position'])
      .execute();
    await schema.createIndex('output_chunks_expiry').on('output_chunks').column('expires_at').execute();
  },
};

/** Writes a chunk in each turn of the event loop, so other calls go on. The output exists once its head is written. */
export async function saveOutput<Facts>(store: Store, record: OutputRecord<Facts>, whole: string): Promise<void> {
  const db = store.tables<Tables>();
  const { id, workspace, sizeBytes: size_bytes, expiresAt: expires_at, facts } = record;
  const { index, chunks } = splitText(whole);
  for (const [position, chunk] of chunks.entries()) {
    const row = { output: id, position, expires_at, text: store.sealJson(chunk, contextOf(id, position)) };
    await db
      .insertInto('output_chunks')
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await yieldTurn();
  }
  const head = store.sealJson({ index, facts }, contextOf(id, 'head'));
  const row = { id, workspace, size_bytes, created_at: Date.now(), expires_at, head };
  await db
    .insertInto('outputs')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function openOutput<Facts>(
  store: Store,
  id: string,
): Promise<(OutputRecord<Facts> & { text: PagedText }) | undefined> {
  const db = store.tables<Tables>();
  const live = db.selectFrom('outputs').selectAll().where('id', '=', id).where('expires_at', '>', Date.now());
  const row = await live.executeTakeFirst();
  if (!row) return undefined;
  const { index, facts } = store.openJson<{ index: TextIndex; facts: Facts }>(row.head, contextOf(id, 'head'));
  const text = new PagedText(index, async (position) => {
    await yieldTurn();
    const query = db.selectFrom('output_chunks').select('text').where('output', '=', id);
    const chunk = await query.where('position', '=', position).executeTakeFirst();
    if (!chunk) throw new Fault('not_found', 'The cached output expired while it was read. Call the tool again.');
    return JSON.parse(store.vault.open(chunk.text, contextOf(id, position)).toString());
  });
  const { workspace, size_bytes, expires_at } = row;
  return { id, workspace, sizeBytes: Number(size_bytes), expiresAt: Number(expires_at), facts, text };
}

export async function deleteExpiredOutputs(store: Store): Promise<void> {
  const db = store.tables<Tables>();
  const now = Date.now();
  await db.deleteFrom('outputs').where('expires_at', '<=', now).execute();
  await db.deleteFrom('output_chunks').where('expires_at', '<=', now).execute();
}

/** Deletes a workspace's oldest outputs until the rest take at most `bytes`. */
export async function shrinkOutputs(store: Store, workspace: string, bytes: number): Promise<void> {
  const db = store.tables<Tables>();
  const all = db.selectFrom('outputs').where('workspace', '=', workspace);
  const sum = await all.select(({ fn }) => fn.sum<number | null>('size_bytes').as('bytes')).executeTakeFirst();
  let excess = Number(sum?.bytes) - bytes;
  if (excess <= 0) return;
  for (const { id, size_bytes } of await all.select(['id', 'size_bytes']).orderBy('created_at').execute()) {
    await db.deleteFrom('outputs').where('id', '=', id).execute();
    await db.deleteFrom('output_chunks').where('output', '=', id).execute();
    excess -= Number(size_bytes);
    if (excess <= 0) return;
  }
}
