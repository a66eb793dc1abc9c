import { Cancelled } from '../../protocol/cancellation.ts';
import { ErrorCode, RpcError } from '../../protocol/errors.ts';
import { Fault } from '../../protocol/fault.ts';
import type { Era } from '../../protocol/revisions.ts';
import type { Site } from './exchange.ts';

/** The codes that the modern era has retired. */
const MODERN_CODES = new Map<number, number>([
  [ErrorCode.resourceNotFound, ErrorCode.invalidParams],
  [ErrorCode.urlElicitationRequired, ErrorCode.internal],
]);

/** What a client is told of whatever was thrown. */
export function asRpcError(thrown: unknown, { workspace }: Site, era: Era): RpcError {
  if (thrown instanceof RpcError) {
    const code = era === 'modern' ? MODERN_CODES.get(thrown.code) : undefined;
    return code === undefined ? thrown : new RpcError(code, thrown.message, thrown.fields);
  }
  if (thrown instanceof Cancelled) return new RpcError(ErrorCode.internal, thrown.message);
  if (thrown instanceof Fault) return new RpcError(ErrorCode.invalidRequest, workspace.masker.text(thrown.message));
  workspace.log.error('A request failed unexpectedly', {
    error: thrown instanceof Error ? thrown.stack : String(thrown),
  });
  return new RpcError(ErrorCode.internal, "Internal error. The gateway's log has the cause");
}
