import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../protocol/fault.ts';
import { deleteApprovalsBefore } from '../store/approvals.ts';
import { sumUpAudit } from '../store/audit-blocks.ts';
import { pruneAudit } from '../store/audit-queries.ts';
import { deleteHoldsBefore } from '../store/holds.ts';
import { deletePausedCallsBefore } from '../store/paused-calls.ts';
import { latestRevision } from '../store/revisions.ts';
import type { Store } from '../store/store.ts';
import { listWorkspaces } from '../store/workspaces.ts';
import type { Shared } from './workspace.ts';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const USUAL_DAYS = 30;
/** Not at once, so that it takes nothing from the start. */
const FIRST_DELAY_MS = 3000;

const ROUND_MS = 30_000;

/** Sums up the audit log, and hourly deletes what has had its time, until `signal` aborts. */
export async function keepPruning({ store, log }: Shared, signal: AbortSignal): Promise<void> {
  for (let round = 0; !signal.aborted; round++) {
    try {
      await sleep(round === 0 ? FIRST_DELAY_MS : ROUND_MS, undefined, { signal, ref: false });
      if (round % (HOUR_MS / ROUND_MS) === 0) await prune(store, signal);
      // With pauses, so that a backlog takes little from calls.
      for await (const _block of sumUpAudit(store)) await sleep(20, undefined, { signal, ref: false });
    } catch (error) {
      if (!signal.aborted) log.warn(`Cannot delete old records: ${messageOf(error)}`);
    }
  }
}

async function prune(store: Store, signal: AbortSignal): Promise<void> {
  const now = Date.now();
  await store.changes.deleteBefore(now - HOUR_MS);
  await deleteApprovalsBefore(store, now);
  await deletePausedCallsBefore(store, now);
  await deleteHoldsBefore(store, now);
  const cutoffs = new Map<string, number>();
  for (const { id } of await listWorkspaces(store)) {
    const days = (await latestRevision(store, id))?.config.audit?.retention_days;
    if (days !== undefined) cutoffs.set(id, Math.floor(now - days * DAY_MS));
    await nextTurn(undefined, { signal });
  }
  for await (const _step of pruneAudit(store, now - USUAL_DAYS * DAY_MS, cutoffs))
    await nextTurn(undefined, { signal });
}
