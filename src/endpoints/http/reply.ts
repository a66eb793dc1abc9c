import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { ErrorCode, RpcError } from '../../protocol/errors.ts';
import type { FaultKind } from '../../protocol/fault.ts';
import { type Encoded, encodeError, type Id } from '../../protocol/jsonrpc.ts';

export const STATUS_OF_FAULT = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  too_many: 429,
  failed: 500,
} as const satisfies Record<FaultKind, number>;

export function sendJson(response: ServerResponse, status: number, body: Encoded, more?: OutgoingHttpHeaders): void {
  if (typeof body === 'string') {
    const headers = { 'content-type': 'application/json', 'content-length': Buffer.byteLength(body), ...more };
    response.writeHead(status, headers).end(body);
    return;
  }
  const length = body.reduce((sum, part) => sum + Buffer.byteLength(part), 0);
  response.writeHead(status, { 'content-type': 'application/json', 'content-length': length, ...more }).cork();
  for (const part of body) response.write(part);
  response.end();
}

/** Turns a request away, with the reason as a JSON-RPC error, which MCP clients show. */
export function refuse(
  response: ServerResponse,
  status: number,
  reason: string | RpcError,
  id: Id | null = null,
): void {
  const error = typeof reason === 'string' ? new RpcError(ErrorCode.invalidRequest, reason) : reason;
  sendJson(response, status, encodeError(id, error));
}

/** Hands over the whole body, or answers 413 as soon as it is known to be too large. */
export function readBody(
  request: IncomingMessage,
  response: ServerResponse,
  maxBytes: number,
  use: (body: Buffer) => void,
): void {
  let chunks: Buffer[] | undefined = [];
  let size = 0;
  // The rest is read and dropped: closing now could reset the connection before the client has seen the answer.
  const tooLarge = (): void => {
    chunks = undefined;
    refuse(response, 413, `The request is over ${maxBytes} bytes (see max_request_bytes)`);
  };
  if (Number(request.headers['content-length']) > maxBytes) return tooLarge();
  request.on('data', (chunk: Buffer) => {
    size += chunk.length;
    if (size <= maxBytes) chunks?.push(chunk);
    else if (chunks) tooLarge();
  });
  request.on('end', () => {
    if (chunks) use(chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks, size));
  });
}
