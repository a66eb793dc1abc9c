import { setImmediate as nextTurn } from 'node:timers/promises';
import { type ExpressionBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { type AuditRow, CALL_OUTCOMES, type Outcome } from './audit.ts';
import { BLOCK_ROWS, type BlockTables, reopenEmptiedBlocks, unsummedBlocks } from './audit-blocks.ts';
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
  total_ms: number;
  max_ms: number;
}

/** The log and its summaries name the columns that are filtered alike. */
type Where = Pick<ExpressionBuilder<BlockTables, 'audit'>, 'and' | 'or' | 'eb'>;

/** The kind has no column, since each column costs every call. An admin's event is the one that has no view. */
export function kindOf({ outcome, view }: AuditRow): AuditKind {
  if (outcome === 'approved' || outcome === 'denied') return 'approval';
  if (outcome === 'accepted') return 'review';
  return view === '' ? 'admin' : 'call';
}

function ofKind({ eb: where }: Where, kind: AuditFilter['kind']) {
  const isCallLike = where('outcome', 'in', CALL_OUTCOMES);
  if (kind === 'all') return where.and([]);
  if (kind === 'approval') return where('outcome', 'in', ['approved', 'denied']);
  if (kind === 'review') return where('outcome', '=', 'accepted');
  if (kind === undefined) return where('view', '!=', '').or('outcome', '=', 'accepted');
  return isCallLike.and('view', kind === 'admin' ? '=' : '!=', '');
}

function matches(where: Where, { workspace, kind, user, tool, server, view, outcome }: AuditFilter) {
  return where.and([where.and({ workspace, user, tool, server, view, outcome }), ofKind(where, kind)]);
}

const ALL_TIME = { since: 0, until: Number.MAX_SAFE_INTEGER };

function rowsOf(store: Store, block: number, filter: AuditFilter): SelectQueryBuilder<BlockTables, 'audit', object> {
  const { since = ALL_TIME.since, until = ALL_TIME.until } = filter;
  const all = store.tables<BlockTables>().selectFrom('audit');
  const inBlock = all.where('id', '>=', block * BLOCK_ROWS).where('id', '<', (block + 1) * BLOCK_ROWS);
  return inBlock
    .where('time', '>=', since)
    .where('time', '<', until)
    .where((where) => matches(where, filter));
}

/** The summaries, of blocks before `end`, that may stand for matching rows. */
function summariesOf(
  store: Store,
  end: number,
  filter: AuditFilter,
): SelectQueryBuilder<BlockTables, 'audit_blocks', object> {
  const { since = ALL_TIME.since, until = ALL_TIME.until } = filter;
  const summaries = store.tables<BlockTables>().selectFrom('audit_blocks').where('block', '<', end);
  const inTime = summaries.where('time', '>=', since).where('first_time', '<', until);
  return inTime.where((where) => matches(where as unknown as Where, filter));
}

/** The blocks that may hold a page's rows, nearest first. Summaries are read only as far as the page needs. */
async function* blocksOf(store: Store, filter: AuditFilter & AuditPage): AsyncGenerator<number> {
  const { after, before = Number.MAX_SAFE_INTEGER } = filter;
  const [first, last] = [Math.floor((after ?? 0) / BLOCK_ROWS), Math.floor(before / BLOCK_ROWS)];
  const { from, blocks } = await unsummedBlocks(store.tables<BlockTables>());
  const open = blocks.filter((block) => block >= first && block <= last);
  if (after === undefined) yield* open.toReversed();
  const summaries = summariesOf(store, Math.min(from, last + 1), filter)
    .select('block')
    .where('block', '>=', first);
  const [order, beyond] = after === undefined ? (['desc', '<'] as const) : (['asc', '>'] as const);
  const nearest = summaries.orderBy('block', order).limit(1);
  for (
    let found = await nearest.executeTakeFirst();
    found;
    found = await nearest.where('block', beyond, found.block).executeTakeFirst()
  ) {
    yield found.block;
  }
  if (after !== undefined) yield* open;
}

/** Newest first. */
export async function readAudit(store: Store, filter: AuditFilter & AuditPage): Promise<(AuditRow & { id: number })[]> {
  const { limit, before, after } = filter;
  const rows: (AuditRow & { id: number })[] = [];
  for await (const block of blocksOf(store, filter)) {
    let query = rowsOf(store, block, filter)
      .selectAll()
      .limit(limit - rows.length);
    if (before !== undefined) query = query.where('id', '<', before);
    query = after === undefined ? query.orderBy('id', 'desc') : query.where('id', '>', after).orderBy('id');
    if (rows.push(...(await query.execute())) === limit) break;
    await nextTurn();
  }
  return after === undefined ? rows : rows.reverse();
}

/** Calls in buckets of `stepMs` from `since` on. Empty buckets are left out. */
export async function readAuditBuckets(
  store: Store,
  range: AuditFilter & { since: number; until: number },
  stepMs: number,
): Promise<AuditBucket[]> {
  const filter = { ...range, kind: 'call' } as const;
  const bucketOf = (time: number): number => Math.floor((time - filter.since) / stepMs);
  const totals = (calls: string, ms: string, maxMs: string) => {
    const countOf = (...outcomes: Outcome[]) =>
      sql<number>`sum(case when outcome in (${sql.join(outcomes.map(sql.lit))}) then ${sql.raw(calls)} else 0 end)`;
    return [
      sql<number>`sum(${sql.raw(calls)})`.as('calls'),
      countOf('error', 'failed', 'timeout').as('errors'),
      countOf('refused').as('refused'),
      sql<number>`sum(${sql.raw(ms)})`.as('total_ms'),
      sql<number>`max(${sql.raw(maxMs)})`.as('max_ms'),
    ] as const;
  };
  const { from, blocks: toRead } = await unsummedBlocks(store.tables<BlockTables>());
  const span = [sql<number>`min(first_time)`.as('first'), sql<number>`max(time)`.as('last')] as const;
  const summed = summariesOf(store, from, filter).select(['block', ...span, ...totals('calls', 'total_ms', 'max_ms')]);
  const buckets = new Map<number, AuditBucket>();
  for (const { block, first, last, ...sums } of await summed.groupBy('block').execute()) {
    if (bucketOf(first) === bucketOf(last) && last < filter.until) addTo(buckets, { ...sums, bucket: bucketOf(first) });
    else toRead.push(block);
  }
  const bucket = sql<number>`(time - ${sql.lit(filter.since)}) / ${sql.lit(stepMs)}`.as('bucket');
  for (const block of toRead) {
    const query = rowsOf(store, block, filter).select([bucket, ...totals('1', 'duration_ms', 'duration_ms')]);
    for (const sums of await query.groupBy(sql`1`).execute()) addTo(buckets, sums);
    await nextTurn();
  }
  return [...buckets.values()];
}

function addTo(buckets: Map<number, AuditBucket>, more: AuditBucket): void {
  const sums = buckets.get(more.bucket);
  if (!sums) return void buckets.set(more.bucket, more);
  for (const field of ['calls', 'errors', 'refused', 'total_ms'] as const) sums[field] += more[field];
  sums.max_ms = Math.max(sums.max_ms, more.max_ms);
}

const ROWS_AT_ONCE = 2000;

/**
 * Deletes what is older than its workspace's cutoff, or than `usual` where it has none. It goes from the oldest id in
 * short steps and yields after each, so that calls never wait long for the store.
 */
export async function* pruneAudit(store: Store, usual: number, cutoffs: Map<string, number>): AsyncGenerator<void> {
  const db = store.tables<BlockTables>();
  const latest = Math.max(usual, ...cutoffs.values());
  const isOld = ({ eb: where }: Where) => {
    const own = [...cutoffs].map(([workspace, cutoff]) => where('workspace', '=', workspace).and('time', '<', cutoff));
    const isUsual = cutoffs.size === 0 ? where.and([]) : where('workspace', 'not in', [...cutoffs.keys()]);
    return where.or([...own, where.and([isUsual, where('time', '<', usual)])]);
  };
  for (let from = 0; ;) {
    const next = db.selectFrom('audit').select(['id', 'time']).where('id', '>=', from).orderBy('id').limit(1);
    const first = await next.executeTakeFirst();
    if (!first || first.time >= latest) return reopenEmptiedBlocks(db);
    from = first.id + ROWS_AT_ONCE;
    await db.deleteFrom('audit').where('id', '>=', first.id).where('id', '<', from).where(isOld).execute();
    const blocks = [Math.floor(first.id / BLOCK_ROWS), Math.floor(from / BLOCK_ROWS)];
    const summaries = db.deleteFrom('audit_blocks').where('block', 'in', blocks);
    await summaries.where((where) => isOld(where as unknown as Where)).execute();
    yield;
  }
}
