import type { Cancellation } from '../../protocol/cancellation.ts';
import { type Client, metaOf } from '../../protocol/envelope.ts';
import { type Encoded, encodeNotification, isId, type Request } from '../../protocol/jsonrpc.ts';
import { isAtLeast, LOG_MESSAGE } from '../../protocol/logging.ts';
import { answersAnything } from '../../protocol/questions.ts';
import { MODERN } from '../../protocol/revisions.ts';
import type { Caller } from '../../upstream/caller.ts';
import type { Outlet, Site } from './exchange.ts';
import type { Session } from './session.ts';

/** The ways back to the client of one request. A modern client's questions are added where its call is parked. */
export function callerOf(
  request: Request,
  client: Client,
  site: Site,
  outlet: Outlet,
  cancellation: Cancellation,
  session: Session | undefined,
): Caller {
  const legacy = client.revision === MODERN ? undefined : session;
  return {
    principal: site.principal,
    client,
    audience: 'model',
    cancellation,
    session,
    headers: outlet.headers,
    progress: progressOf(request, outlet),
    tell: legacy || client.logLevel ? tellOf(client, site, outlet, legacy) : undefined,
    ask: legacy && answersAnything(client) ? askOf(client, outlet, cancellation, legacy) : undefined,
  };
}

function progressOf({ params }: Request, outlet: Outlet): Caller['progress'] {
  const { progressToken } = metaOf(params);
  if (!isId(progressToken)) return undefined;
  // A call may take several requests upstream, each of which counts from the start.
  let reached = Number.NEGATIVE_INFINITY;
  return (update) => {
    const progress = Number(update.progress);
    reached = progress > reached ? progress : Math.floor(reached) + 1;
    const rising = progress === reached ? update : { ...update, progress: reached, total: undefined };
    outlet.send(encodeNotification('notifications/progress', { ...rising, progressToken }));
  };
}

/** A legacy client that has set no level hears all but debugging. */
function tellOf(client: Client, { workspace }: Site, outlet: Outlet, legacy: Session | undefined): Caller['tell'] {
  return (method, params) => {
    const isWanted = method === LOG_MESSAGE ? isAtLeast(params.level, client.logLevel ?? 'info') : legacy;
    if (isWanted) deliver(encodeNotification(method, workspace.masker.value(params)), outlet, legacy);
  };
}

function askOf(client: Client, outlet: Outlet, cancellation: Cancellation, session: Session): Caller['ask'] {
  return (question, withdrawal) =>
    session.questions.ask(question, {
      client,
      send: (message) => deliver(message, outlet, session),
      cancellations: [cancellation, withdrawal],
      seconds: session.site.workspace.limits.answer_timeout_seconds,
    });
}

/** On the request's own stream, or on the session's once that is gone. */
function deliver(message: Encoded, outlet: Outlet, session: Session | undefined): boolean {
  return outlet.send(message) || session?.notify(message) === true;
}
