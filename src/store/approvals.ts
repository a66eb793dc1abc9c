import { randomBytes } from 'node:crypto';
import type { JsonObject } from '../protocol/json.ts';
import { type Migration, required } from './schema.ts';
import type { Store } from './store.ts';

/** Its body is `{workspace, id}`. */
export const APPROVAL_CHANGED = 'approval';

export type Decision = 'approved' | 'denied';

/** What a person is shown. It is masked before it is stored. */
export type ApprovalRequest = {
  tool: string;
  server: string;
  original_name: string;
  view: string;
  user: string;
  client: string;
  risk: { level: string; reasons: string[] };
  arguments: JsonObject;
};

/** One call that waits for a person. Its row is deleted by the call that acts on the decision. */
interface Row {
  id: string;
  workspace: string;
  /** A digest of the principal, the route, its fingerprint and the arguments. */
  binding: string;
  principal: string;
  state: 'pending' | Decision;
  created_at: number;
  expires_at: number;
  request: Uint8Array;
}

export type Approval = Pick<Row, 'id' | 'created_at' | 'expires_at'> & ApprovalRequest;
export type ApprovalKey = Pick<Row, 'workspace' | 'binding'>;

type Tables = { approvals: Row };

const contextOf = ({ workspace, binding }: ApprovalKey): string => `approval ${workspace} ${binding}`;

export const approvalsMigration: Migration = {
  name: 'approvals',
  up: (db, types) =>
    db.schema
      .createTable('approvals')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('workspace', 'text', required)
      .addColumn('binding', 'text', required)
      .addColumn('principal', 'text', required)
      .addColumn('state', 'text', required)
      .addColumn('created_at', 'bigint', required)
      .addColumn('expires_at', 'bigint', required)
      .addColumn('request', types.bytes, required)
      .addUniqueConstraint('approvals_binding', ['workspace', 'binding'])
      .execute(),
};

/** Takes the decision on a call, if there is one. Of any number of callers in any processes, one gets it. */
export async function takeDecision(store: Store, key: ApprovalKey): Promise<Decision | undefined> {
  const taken = await store
    .tables<Tables>()
    .deleteFrom('approvals')
    .where((where) => where.and({ ...key }))
    .where('state', '!=', 'pending')
    .where('expires_at', '>', Date.now())
    .returning('state')
    .executeTakeFirst();
  return taken?.state as Decision | undefined;
}

/** The id of the request for this very call, decided or not. */
export async function findApproval(store: Store, key: ApprovalKey): Promise<string | undefined> {
  const query = store.tables<Tables>().selectFrom('approvals').select('id').where('expires_at', '>', Date.now());
  return (await query.where((where) => where.and({ ...key })).executeTakeFirst())?.id;
}

export async function countPending(store: Store, workspace: string, principal: string): Promise<number> {
  const query = store.tables<Tables>().selectFrom('approvals').select('id').where('expires_at', '>', Date.now());
  return (await query.where((where) => where.and({ workspace, principal, state: 'pending' })).execute()).length;
}

/** Returns nothing when the same call was filed meanwhile. */
export async function fileApproval(
  store: Store,
  key: ApprovalKey,
  principal: string,
  request: ApprovalRequest,
  lastsMs: number,
): Promise<Approval | undefined> {
  const now = Date.now();
  await deleteApprovalsBefore(store, now);
  const fields = { id: randomBytes(6).toString('hex'), created_at: now, expires_at: now + lastsMs };
  const filed = await store
    .tables<Tables>()
    .insertInto('approvals')
    .values({ ...key, ...fields, principal, state: 'pending', request: store.sealJson(request, contextOf(key)) })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!filed) return undefined;
  await store.changes.publish(APPROVAL_CHANGED, { workspace: key.workspace, id: fields.id });
  return { ...fields, ...request };
}

/** Oldest first. */
export async function readPending(store: Store, workspace: string): Promise<Approval[]> {
  const query = store.tables<Tables>().selectFrom('approvals').selectAll().where('expires_at', '>', Date.now());
  const rows = await query
    .where((where) => where.and({ workspace, state: 'pending' }))
    .orderBy('created_at')
    .execute();
  return rows.map((row) => opened(store, row));
}

/**
 * Decides a pending request, once. `record` runs before any waiting call is woken.
 * The decision then lasts `lastsMs`, so that a model has time to repeat its call.
 */
export async function decideApproval(
  store: Store,
  { workspace, id, state, lastsMs }: { workspace: string; id: string; state: Decision; lastsMs: number },
  record: (approval: Approval) => Promise<unknown>,
): Promise<Approval | undefined> {
  const row = await store
    .tables<Tables>()
    .updateTable('approvals')
    .set({ state, expires_at: Date.now() + lastsMs })
    .where((where) => where.and({ workspace, id, state: 'pending' }))
    .where('expires_at', '>', Date.now())
    .returningAll()
    .executeTakeFirst();
  if (!row) return undefined;
  const approval = opened(store, row);
  await record(approval);
  await store.changes.publish(APPROVAL_CHANGED, { workspace, id });
  return approval;
}

export async function deleteApprovalsBefore(store: Store, time: number): Promise<void> {
  await store.tables<Tables>().deleteFrom('approvals').where('expires_at', '<=', time).execute();
}

function opened(store: Store, row: Row): Approval {
  const { id, created_at, expires_at } = row;
  return { id, ...store.openJson<ApprovalRequest>(row.request, contextOf(row)), created_at, expires_at };
}
