import type { IncomingMessage, ServerResponse } from 'node:http';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { MODELS_FACE } from '../../admin/operation.ts';
import type { Principal } from '../../identity/principal.ts';
import { Cancellation } from '../../protocol/cancellation.ts';
import { hasModernEnvelope, unsupportedRevision } from '../../protocol/envelope.ts';
import { ErrorCode, RpcError } from '../../protocol/errors.ts';
import { Fault, messageOf } from '../../protocol/fault.ts';
import { decode, encodeError, encodeResult, type Request } from '../../protocol/jsonrpc.ts';
import { Payload } from '../../protocol/payload.ts';
import { isRevision, MODERN } from '../../protocol/revisions.ts';
import { type HttpParts, principalOf } from '../http/access.ts';
import { modernRequestError } from '../http/modern-headers.ts';
import { HttpOutlet } from '../http/outlet.ts';
import { readBody, refuse } from '../http/reply.ts';
import type { WebApp } from '../http/web.ts';
import { adminResult } from './mcp-methods.ts';

/** The operations that a model may perform, as tools. It keeps no session in either era, so any replica can answer. */
export function mountAdminMcp(app: WebApp, parts: HttpParts): void {
  app.on('ALL', ['/admin/mcp', '/admin/mcp/'], async (c) => {
    const { incoming, outgoing } = c.env;
    const principal = await principalOf(c.env, parts, { cookie: false });
    if (!principal.rights.includes('admin')) {
      throw new Fault('forbidden', 'This endpoint needs an admin key. "toolyard keys create --admin" makes one.');
    }
    if (incoming.method === 'POST') receive(incoming, outgoing, principal, parts);
    else refuse(outgoing.setHeader('allow', 'POST'), 405, 'This is an MCP endpoint. Send it a POST');
    return RESPONSE_ALREADY_SENT;
  });
}

function receive(request: IncomingMessage, response: ServerResponse, principal: Principal, parts: HttpParts): void {
  const { max_request_bytes, max_json_depth } = parts.served.limits;
  readBody(request, response, max_request_bytes, (body) => {
    const message = decode(body, max_json_depth);
    if (Array.isArray(message)) refuse(response, 400, 'This endpoint takes no batches');
    else if (message.kind === 'invalid') refuse(response, 400, message.error, message.id);
    else if (message.kind === 'request') void serve(message, response, principal, parts);
    else response.writeHead(202, { 'content-length': 0 }).end();
  });
}

async function serve(
  message: Request,
  response: ServerResponse,
  principal: Principal,
  parts: HttpParts,
): Promise<void> {
  const { headers } = response.req;
  const revision = message.method === 'initialize' ? undefined : headers['mcp-protocol-version'];
  const era = hasModernEnvelope(message.params) || revision === MODERN ? 'modern' : 'legacy';
  const isKnown = revision === undefined || isRevision(revision);
  const objection =
    era === 'modern' ? modernRequestError(headers, message) : !isKnown && unsupportedRevision(String(revision));
  if (objection) return refuse(response, 400, objection, message.id);

  const outlet = new HttpOutlet(response, era);
  const cancellation = new Cancellation();
  response.on('close', () => response.writableEnded || cancellation.cancel('The client closed the connection'));
  try {
    const result = await adminResult(message, era, { principal, cancellation, face: MODELS_FACE }, parts);
    outlet.end(encodeResult(message.id, Payload.of(era === 'modern' ? { ...result, resultType: 'complete' } : result)));
  } catch (thrown) {
    const isExpected = thrown instanceof RpcError;
    if (!isExpected && !cancellation.reason) parts.served.log.error(`An operation failed: ${messageOf(thrown)}`);
    const error = isExpected
      ? thrown
      : new RpcError(ErrorCode.internal, "Internal error. The gateway's log has the cause");
    outlet.end(encodeError(message.id, error), error);
  }
}
