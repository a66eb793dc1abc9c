import { Cancellation } from '../../protocol/cancellation.ts';
import { type Client, hasModernEnvelope, modernClient } from '../../protocol/envelope.ts';
import { ErrorCode, RpcError } from '../../protocol/errors.ts';
import {
  type Encoded,
  encodeError,
  encodeResult,
  isId,
  type Message,
  type Notification,
  partsOf,
  type Request,
} from '../../protocol/jsonrpc.ts';
import { resultFor } from '../../protocol/older-clients.ts';
import type { Payload } from '../../protocol/payload.ts';
import { type Era, eraOf, NEWEST_LEGACY } from '../../protocol/revisions.ts';
import { callerOf } from './callers.ts';
import { asRpcError } from './errors.ts';
import type { Outlet, Site } from './exchange.ts';
import { METHODS } from './methods.ts';
import { asComplete, mayTakeRounds, serveRound } from './parking.ts';
import type { Session } from './session.ts';

const BEFORE_HANDSHAKE: Client = { name: 'unknown', revision: NEWEST_LEGACY, capabilities: {} };
const LARGEST_BATCH = 100;

/** Serves what a client sent in a session, on any transport. `outlet` is always ended. */
export function serveInSession(received: Message | Message[], session: Session, outlet: Outlet): void {
  if (Array.isArray(received)) serveBatch(received, session, outlet, serveInSession);
  else if (received.kind === 'request') void serveRequest(received, session.site, outlet, new Cancellation(), session);
  else if (received.kind === 'invalid') outlet.end(encodeError(received.id, received.error), received.error);
  else {
    if (received.kind === 'notification') hear(received, session);
    else session.questions.answer(received);
    outlet.end();
  }
}

/** For HTTP+SSE, where replies go on the session's one stream. */
export function serveOnStream(received: Message | Message[], session: Session): void {
  const send = (message?: Encoded): boolean => message !== undefined && session.notify(message);
  serveInSession(received, session, { send, end: send });
}

function hear({ method, params }: Notification, session: Session): void {
  if (method === 'notifications/cancelled' && isId(params.requestId)) session.cancel(params.requestId);
  else if (method === 'notifications/roots/list_changed') session.rootsChanged();
}

/** Never rejects: whatever goes wrong becomes the reply. */
export async function serveRequest(
  request: Request,
  site: Site,
  outlet: Outlet,
  cancellation: Cancellation,
  session?: Session,
): Promise<void> {
  let era: Era = 'legacy';
  session?.begin(request.id, cancellation);
  try {
    const client = clientOf(request, session);
    era = eraOf(client.revision);
    const method = METHODS[era].get(request.method);
    if (!method) throw new RpcError(ErrorCode.methodNotFound, `Method not found: ${request.method.slice(0, 100)}`);
    const caller = callerOf(request, client, site, outlet, cancellation, session);
    const exchange = { site, request, caller, outlet, session };
    const inRounds = era === 'modern' && mayTakeRounds(request, client);
    const given = await (inRounds ? serveRound(exchange, method) : method(exchange));
    const result = inRounds ? given : inRevision(given, client);
    outlet.end(cancellation.reason ? undefined : encodeResult(request.id, result));
  } catch (thrown) {
    if (cancellation.reason) return outlet.end();
    const error = asRpcError(thrown, site, era);
    outlet.end(encodeError(request.id, error), error);
  } finally {
    session?.finish(request.id);
  }
}

function clientOf({ method, params }: Request, session: Session | undefined): Client {
  if (method === 'initialize' && session) return BEFORE_HANDSHAKE;
  if (session && !hasModernEnvelope(params)) {
    if (session.client || method === 'ping') return session.client ?? BEFORE_HANDSHAKE;
  }
  return modernClient(params, session?.id);
}

function inRevision(result: Payload, { revision }: Client): Payload {
  return eraOf(revision) === 'modern' ? asComplete(result) : resultFor(result, revision);
}

export function serveBatch(messages: Message[], session: Session, outlet: Outlet, serve: typeof serveInSession): void {
  if (session.client?.revision !== '2025-03-26' || messages.length > LARGEST_BATCH) {
    const rule = `Batches exist only in revision 2025-03-26, and hold at most ${LARGEST_BATCH} messages`;
    const error = new RpcError(ErrorCode.invalidRequest, rule);
    return outlet.end(encodeError(null, error), error);
  }
  const replies: Encoded[] = [];
  let open = messages.length;
  const end = (reply?: Encoded): void => {
    if (reply) replies.push(replies.length === 0 ? '[' : ',', reply);
    if (--open === 0) outlet.end(replies.length === 0 ? undefined : [...replies.flatMap(partsOf), ']']);
  };
  for (const message of messages) serve(message, session, { send: (each) => outlet.send(each), end });
}
