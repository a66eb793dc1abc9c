import { Cancelled } from '../protocol/cancellation.ts';
import { RpcError } from '../protocol/errors.ts';
import { errorResult } from '../protocol/mcp.ts';
import type { Payload } from '../protocol/payload.ts';
import type { Masker } from '../safety/mask.ts';
import type { Outcome } from '../store/audit.ts';
import { ServerFailure } from '../upstream/failure.ts';
import { maskedError } from './mask.ts';
import { UnknownTool } from './resolve.ts';
import { Refusal } from './stage.ts';

/** How a call ended: what is recorded, and what the caller gets. An error is thrown to them. */
export interface Ending {
  outcome: Outcome;
  reason: string | null;
  reply: Payload | Error;
}

export function endingOfResult(result: Payload): Ending {
  return { outcome: result.field('isError') === true ? 'error' : 'ok', reason: null, reply: result };
}

/** Refusals and a server's failures become results, since a model reads those and can act on them. */
export function endingOfError(error: unknown, server: string | null, masker: Masker): Ending {
  const readable = (text: string): Payload => errorResult(masker.text(text));
  if (error instanceof Refusal) return { outcome: 'refused', reason: error.code, reply: readable(error.message) };
  if (error instanceof UnknownTool) return { outcome: 'refused', reason: 'unknown_tool', reply: error };
  if (error instanceof Cancelled) return { outcome: 'cancelled', reason: null, reply: error };
  if (error instanceof RpcError) {
    return { outcome: 'error', reason: `rpc_error ${error.code}`, reply: maskedError(error, masker) };
  }
  if (error instanceof ServerFailure) {
    const verdict = error.mayHaveRun ? 'The call may have run, and was not sent again.' : 'The call did not run.';
    const reply = readable(`Server "${server}" ${error.message}\n${verdict}`);
    return { outcome: error.kind === 'timeout' ? 'timeout' : 'failed', reason: error.kind, reply };
  }
  return { outcome: 'failed', reason: 'internal', reply: error instanceof Error ? error : new Error(String(error)) };
}
