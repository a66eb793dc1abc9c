import type { Generated } from 'kysely';
import type { JsonObject } from '../protocol/json.ts';
import { type Migration, required } from './schema.ts';
import type { Store } from './store.ts';

/** Names one thing that the authorization server issued: a client, a code, a token, a sign-in under way. */
export interface IssuedId {
  kind: string;
  /** SHA-256 of its id, which for a token is the token. */
  hash: string;
}

export interface Issued extends IssuedId {
  payload: JsonObject;
  /** The consent that it came from. A client holds the first one given to it, and is then kept for good. */
  consent: string;
  expires_at: number | null;
}

type Row = Omit<Issued, 'payload'> & { id: Generated<number>; payload: Uint8Array; used_at: number | null };
type Tables = { issued: Row };

export const NO_CONSENT = '';

const contextOf = ({ kind, hash }: IssuedId): string => `issued ${kind} ${hash}`;

export const issuedMigration: Migration = {
  name: 'issued',
  async up(db, types) {
    await db.schema
      .createTable('issued')
      .addColumn('id', types.serial, types.serialKey)
      .addColumn('kind', 'text', required)
      .addColumn('hash', 'text', required)
      .addColumn('consent', 'text', required)
      .addColumn('payload', types.bytes, required)
      .addColumn('expires_at', 'bigint')
      .addColumn('used_at', 'bigint')
      .addUniqueConstraint('issued_key', ['kind', 'hash'])
      .execute();
    await db.schema.createIndex('issued_by_consent').on('issued').columns(['consent', 'kind', 'id']).execute();
    await db.schema.createIndex('issued_by_expiry').on('issued').column('expires_at').execute();
  },
};

/** `ifAbsent` leaves a record that is there already as it is. */
export async function putIssued(store: Store, record: Issued, ifAbsent = false): Promise<void> {
  const changing = { payload: store.sealJson(record.payload, contextOf(record)), expires_at: record.expires_at };
  await store
    .tables<Tables>()
    .insertInto('issued')
    .values({ ...record, ...changing })
    .onConflict((conflict) =>
      ifAbsent ? conflict.doNothing() : conflict.columns(['kind', 'hash']).doUpdateSet(changing),
    )
    .execute();
}

export async function findIssued(store: Store, id: IssuedId): Promise<(Issued & Pick<Row, 'used_at'>) | undefined> {
  const query = store.tables<Tables>().selectFrom('issued').selectAll();
  const row = await query.where('kind', '=', id.kind).where('hash', '=', id.hash).executeTakeFirst();
  return row && { ...row, payload: store.openJson<JsonObject>(row.payload, contextOf(id)) };
}

/** True for one caller only, among all processes. */
export async function useIssued(store: Store, { kind, hash }: IssuedId): Promise<boolean> {
  const update = store.tables<Tables>().updateTable('issued').set({ used_at: Date.now() });
  const unused = update.where('kind', '=', kind).where('hash', '=', hash).where('used_at', 'is', null);
  return (await unused.executeTakeFirstOrThrow()).numUpdatedRows === 1n;
}

export async function attachIssued(store: Store, { kind, hash }: IssuedId, consent: string): Promise<void> {
  const update = store.tables<Tables>().updateTable('issued').set({ consent });
  await update.where('kind', '=', kind).where('hash', '=', hash).where('consent', '=', NO_CONSENT).execute();
}

export async function deleteIssued(store: Store, { kind, hash }: IssuedId): Promise<void> {
  await store.tables<Tables>().deleteFrom('issued').where('kind', '=', kind).where('hash', '=', hash).execute();
}

/** Keeps the newest `most` of one kind and consent, and nothing that expired before `expiredBefore`. */
export async function trimIssued(
  store: Store,
  { kind, consent }: Issued,
  most: number,
  expiredBefore: number,
): Promise<void> {
  const db = store.tables<Tables>();
  await db.deleteFrom('issued').where('expires_at', '<', expiredBefore).execute();
  const alike = db.selectFrom('issued').select('id').where('consent', '=', consent).where('kind', '=', kind);
  const firstTooOld = alike.orderBy('id', 'desc').limit(1).offset(most);
  await db
    .deleteFrom('issued')
    .where('consent', '=', consent)
    .where('kind', '=', kind)
    .where('id', '<=', firstTooOld)
    .execute();
}
