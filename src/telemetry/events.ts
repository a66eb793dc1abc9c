import type { AuditRow } from '../store/audit.ts';
import type { Audit } from './audit.ts';

const LONGEST_TEXT = 300;

/** Something that a person or an admin did, other than a call. Its texts must hold no secret. */
export interface AuditEvent {
  /** What they came through: `cli`, `console`, `api`, or a client's name. */
  face: string;
  /** The operation, or the tool that was approved or reviewed. */
  action: string;
  /** What it was done to. */
  subject?: string;
  /** Default: `ok`. */
  outcome?: AuditRow['outcome'];
  view?: string;
  server?: string;
}

/** Resolves to whether the row was committed. */
export function recordEvent(
  audit: Audit,
  { workspace, user, key }: Pick<AuditRow, 'workspace' | 'user' | 'key'>,
  { face, action, subject, outcome = 'ok', view = '', server }: AuditEvent,
): Promise<boolean> {
  return audit.record({
    time: Date.now(),
    workspace,
    user,
    key,
    client: face,
    view,
    tool: action.slice(0, LONGEST_TEXT),
    server: server ?? null,
    outcome,
    duration_ms: 0,
    reason: subject?.slice(0, LONGEST_TEXT) ?? null,
  });
}
