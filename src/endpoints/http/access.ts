import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AdminParts } from '../../admin/operation.ts';
import type { Authenticator, Verdict } from '../../identity/authenticator.ts';
import { UNKNOWN_KEY } from '../../identity/keys.ts';
import { mayUseView, type Principal } from '../../identity/principal.ts';
import type { Refusals } from '../../identity/refusals.ts';
import { Fault } from '../../protocol/fault.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import type { Site } from '../mcp/exchange.ts';
import { bearerChallenge } from '../oauth/challenge.ts';
import type { OpenId } from '../signin/open-id.ts';
import { senderOf } from './address.ts';
import type { Admissions } from './admissions.ts';
import { isUnprovenWrite, readCookie } from './session-cookie.ts';

/** What the HTTP endpoints are given by the gateway. */
export interface HttpParts extends AdminParts {
  /** The workspace that the process was started on. */
  served: Workspace;
  authenticator: Authenticator;
  admissions: Admissions;
  refusals: Refusals;
  /** Loads the OpenID provider, when there is one. */
  openId: OpenId | undefined;
  /** `--no-auth`: views, and only views, are open to requests without a key. */
  isOpen: boolean;
}

/** A request and its response, as a web route has them in `c.env`. */
export interface HttpExchange {
  incoming: IncomingMessage;
  outgoing: ServerResponse;
}

interface Door {
  /** Whether the console's cookie counts. */
  cookie?: boolean;
  /** Whether `--no-auth` opens it. */
  open?: boolean;
}

const BEARER = /^bearer +(\S+)$/i;
const NO_KEY = 'A key is needed';
const VIEW_DOOR: Door = { cookie: false, open: true };
const WRONG_KEYS_A_MINUTE = 100;

/** Who sent a request to a web route. Throws a `Fault`. The response is cut if their rights shrink while it is open. */
export async function principalOf(exchange: HttpExchange, parts: HttpParts, door: Door = {}): Promise<Principal> {
  return admit(await verdictOn(exchange.incoming, parts, door), exchange, parts, door, undefined);
}

/** The view that a request may use. Throws a `Fault`. Known keys and open workspaces need no promise. */
export function siteOf(exchange: HttpExchange, view: string, parts: HttpParts): Site | Promise<Site> {
  const verdict = verdictOn(exchange.incoming, parts, VIEW_DOOR);
  if (verdict instanceof Promise) return verdict.then((found) => siteFor(found, exchange, view, parts));
  return siteFor(verdict, exchange, view, parts);
}

function verdictOn(request: IncomingMessage, parts: HttpParts, door: Door): Verdict | Promise<Verdict> {
  const { authorization } = request.headers;
  if (authorization !== undefined) {
    const secret = BEARER.exec(authorization)?.[1];
    return secret === undefined ? UNKNOWN_KEY : parts.authenticator.bearer(secret);
  }
  const cookie = door.cookie === false ? undefined : readCookie('session', request, parts.settings);
  if (!cookie) return NO_KEY;
  if (isUnprovenWrite(request)) throw new Fault('forbidden', "A write with the console's cookie needs an Origin.");
  return parts.authenticator.session(cookie);
}

function admit(verdict: Verdict, exchange: HttpExchange, parts: HttpParts, door: Door, view?: string): Principal {
  const isOpen = door.open && parts.isOpen;
  const pass = typeof verdict === 'string' && isOpen ? parts.authenticator.anonymous : verdict;
  if (typeof pass === 'string') throw challenge(pass, exchange, parts, view);
  if (!pass.isMeantFor(view)) throw challenge("The token's audience is another endpoint", exchange, parts, view);
  parts.admissions.add(exchange.outgoing, pass, view);
  return pass.principal;
}

function siteFor(verdict: Verdict, exchange: HttpExchange, view: string, parts: HttpParts): Site | Promise<Site> {
  const principal = admit(verdict, exchange, parts, VIEW_DOOR, view);
  if (!mayUseView(principal, view)) return turnAway(principal, exchange, view, parts);
  const workspace = parts.workspaces.get(principal.workspace);
  if (workspace instanceof Promise) return workspace.then((opened) => enter(opened, view, principal));
  return enter(workspace, view, principal);
}

function enter(workspace: Workspace, view: string, principal: Principal): Site {
  if (!workspace.views.get(view)) {
    throw new Fault('not_found', `There is no view named "${view}". Views are at /view/NAME/mcp.`);
  }
  return { workspace, view, principal };
}

/** Only someone with a place in the workspace learns whether the view exists. */
async function turnAway(principal: Principal, exchange: HttpExchange, view: string, parts: HttpParts): Promise<never> {
  if (principal.rights.length > 0) enter(await parts.workspaces.get(principal.workspace), view, principal);
  if (principal.via === 'token') {
    exchange.outgoing.setHeader(
      'www-authenticate',
      bearerChallenge(exchange.incoming, parts, view, 'insufficient_scope'),
    );
  }
  const reason = `This ${principal.via} of ${principal.user} has no grant for the view "${view}"`;
  parts.refusals.note(reason, senderOf(exchange.incoming, parts.settings));
  throw new Fault('forbidden', `${reason}.`);
}

/** A right key is never held up by someone else's wrong ones, although a proxy may give them all one address. */
function challenge(reason: string, { incoming, outgoing }: HttpExchange, parts: HttpParts, view?: string): Fault {
  const times = reason === NO_KEY ? 0 : parts.refusals.note(reason, senderOf(incoming, parts.settings));
  if (reason === UNKNOWN_KEY && times > WRONG_KEYS_A_MINUTE) {
    outgoing.setHeader('retry-after', 60);
    return new Fault('too_many', `${reason}, and too many wrong keys have come from this address.`);
  }
  const error = reason === NO_KEY ? undefined : 'invalid_token';
  outgoing.setHeader('www-authenticate', bearerChallenge(incoming, parts, view, error));
  return new Fault('unauthenticated', `${reason}. Send "Authorization: Bearer KEY"; "toolyard keys create" makes one.`);
}
