import type { Masker } from '../safety/mask.ts';
import type { AuditRow } from '../store/audit.ts';
import type { Caller } from '../upstream/caller.ts';
import type { Ending } from './ending.ts';

/** What is known of a call whatever becomes of it. */
export interface Attempt {
  view: string;
  tool: string;
  server: string | null;
  caller: Caller;
  /** From `performance.now()`. */
  started: number;
}

const LONGEST_NAME = 200;

export function auditRowOf(
  attempt: Attempt,
  { outcome, reason }: Ending,
  masker: Masker,
  content: Uint8Array | null = null,
): AuditRow {
  const { principal, client } = attempt.caller;
  return {
    time: Date.now(),
    workspace: principal.workspace,
    user: principal.user,
    key: principal.key,
    client: client.name,
    view: attempt.view,
    // A name that no server has is the caller's own text.
    tool: attempt.server === null ? masker.text(attempt.tool).slice(0, LONGEST_NAME) : attempt.tool,
    server: attempt.server,
    outcome,
    duration_ms: Math.round((performance.now() - attempt.started) * 100) / 100,
    reason,
    content,
  };
}
