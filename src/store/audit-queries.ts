import { type ExpressionBuilder, sql } from 'kysely';
import { type AuditRow, type AuditTables, CALL_OUTCOMES, type Outcome } from './audit.ts';
import type { Store } from './store.ts';

export const AUDIT_KINDS = ['call', 'approval', 'review', 'admin'] as const;
export type AuditKind = (typeof AUDIT_KINDS)[number];

export interface AuditFilter {
  workspace: string;
  /** Default: all but `admin`. */
  kind?: AuditKind | 'all';
  user?: string;
  tool?: string;
  server?: string;
  view?: string;
  outcome?: Outcome;
  since?: number;
  until?: number;
}

/** `before` and `after` are ids. With `after`, the rows are those that follow it directly, so that none is skipped. */
export interface AuditPage {
  limit: number;
  before?: number;
  after?: number;
}

export interface AuditBucket {
  bucket: number;
  calls: number;
  errors: number;
  refused: number;
  mean_ms: number;
  max_ms: number;
}

type Where = ExpressionBuilder<AuditTables, 'audit'>;

/** The kind has no column, since each column costs every call. An admin's event is the one that has no view. */
export function kindOf({ outcome, view }: AuditRow): AuditKind {
  if (outcome === 'approved' || outcome === 'denied') return 'approval';
  if (outcome === 'accepted') return 'review';
  return view === '' ? 'admin' : 'call';
}

function ofKind(where: Where, kind: AuditFilter['kind']) {
  const isCallLike = where('outcome', 'in', CALL_OUTCOMES);
  if (kind === 'all') return where.and([]);
  if (kind === 'approval') return where('outcome', 'in', ['approved', 'denied']);
  if (kind === 'review') return where('outcome', '=', 'accepted');
  if (kind === undefined) return where('view', '!=', '').or('outcome', '=', 'accepted');
  return isCallLike.and('view', kind === 'admin' ? '=' : '!=', '');
}

function matching(store: Store, { workspace, kind, user, tool, server, view, outcome, since, until }: AuditFilter) {
  let query = store.tables<AuditTables>().selectFrom('audit');
  query = query.where((where) => where.and({ workspace, user, tool, server, view, outcome }));
  if (since !== undefined) query = query.where('time', '>=', since);
  if (until !== undefined) query = query.where('time', '<', until);
  return query.where((where) => ofKind(where, kind));
}

/** Newest first. */
export async function readAudit(store: Store, filter: AuditFilter & AuditPage): Promise<(AuditRow & { id: number })[]> {
  const { limit, before, after } = filter;
  let query = matching(store, filter).selectAll().limit(limit);
  if (before !== undefined) query = query.where('id', '<', before);
  if (after === undefined) return query.orderBy('id', 'desc').execute();
  return (await query.where('id', '>', after).orderBy('id').execute()).reverse();
}

/** Calls in buckets of `stepMs` from `since` on. Empty buckets are left out. */
export async function readAuditBuckets(
  store: Store,
  filter: AuditFilter & { since: number },
  stepMs: number,
): Promise<AuditBucket[]> {
  const countOf = (...outcomes: Outcome[]) =>
    sql<number>`sum(case when outcome in (${sql.join(outcomes.map(sql.lit))}) then 1 else 0 end)`;
  return matching(store, { ...filter, kind: 'call' })
    .select([
      sql<number>`(time - ${sql.lit(filter.since)}) / ${sql.lit(stepMs)}`.as('bucket'),
      sql<number>`count(*)`.as('calls'),
      countOf('error', 'failed', 'timeout').as('errors'),
      countOf('refused').as('refused'),
      sql<number>`avg(duration_ms)`.as('mean_ms'),
      sql<number>`max(duration_ms)`.as('max_ms'),
    ])
    .groupBy(sql`1`)
    .execute();
}

const ROWS_AT_ONCE = 2000;

/**
 * Deletes what is older than its workspace's cutoff, or than `usual` where it has none. It goes from the oldest id in
 * short steps and yields after each, so that calls never wait long for the store.
 */
export async function* pruneAudit(store: Store, usual: number, cutoffs: Map<string, number>): AsyncGenerator<void> {
  const db = store.tables<AuditTables>();
  const latest = Math.max(usual, ...cutoffs.values());
  const isOld = (where: Where) => {
    const own = [...cutoffs].map(([workspace, cutoff]) => where('workspace', '=', workspace).and('time', '<', cutoff));
    const isUsual = cutoffs.size === 0 ? where.and([]) : where('workspace', 'not in', [...cutoffs.keys()]);
    return where.or([...own, where.and([isUsual, where('time', '<', usual)])]);
  };
  for (let from = 0; ; ) {
    const next = db.selectFrom('audit').select(['id', 'time']).where('id', '>=', from).orderBy('id').limit(1);
    const first = await next.executeTakeFirst();
    if (!first || first.time >= latest) return;
    from = first.id + ROWS_AT_ONCE;
    await db.deleteFrom('audit').where('id', '>=', first.id).where('id', '<', from).where(isOld).execute();
    yield;
  }
}
