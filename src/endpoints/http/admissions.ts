import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Pass } from '../../identity/pass.ts';
import { mayUseView } from '../../identity/principal.ts';

/** Lets the reply to a revocation or a sign-out leave before its own credential is cut off. */
const GRACE_MS = 200;

interface Admission {
  response: ServerResponse;
  pass: Pass;
  /** The pass's count when it was let in. */
  losses: number;
  /** None for a request that is not to one view. */
  view: string | undefined;
  /** A pipelined request before this one, still unanswered. */
  earlier: Admission | undefined;
}

/**
 * Which pass each open response was let in on, so that it ends with the pass. It is kept by socket and overwritten,
 * which costs a call no listener and no allocation.
 */
export class Admissions {
  readonly #latest = new Map<Socket, Admission>();
  #review: NodeJS.Timeout | undefined;

  add(response: ServerResponse, pass: Pass, view: string | undefined): void {
    const { socket } = response.req;
    const latest = this.#latest.get(socket);
    if (latest?.response.writableEnded) {
      latest.response = response;
      latest.pass = pass;
      latest.losses = pass.losses;
      latest.view = view;
    } else if (!socket.destroyed) {
      if (!latest) socket.once('close', () => this.#latest.delete(socket));
      this.#latest.set(socket, { response, pass, losses: pass.losses, view, earlier: latest });
    }
  }

  /** Soon cuts every response whose pass no longer covers it, after `endGently` has ended those that it can. */
  review(endGently: () => void): void {
    this.#review ??= setTimeout(() => {
      this.#review = undefined;
      endGently();
      for (const [socket, latest] of this.#latest) {
        for (let each: Admission | undefined = latest; each; each = each.earlier) {
          if (!each.response.writableEnded && !isCovered(each)) socket.destroy();
        }
      }
    }, GRACE_MS).unref();
  }
}

/** A call may finish after its access token has expired. A stream, which has no end of its own, may not. */
function isCovered({ response: { req }, pass, losses, view }: Admission): boolean {
  if (pass.isExpired && (req.method === 'GET' || req.headers['mcp-method'] === 'subscriptions/listen')) return false;
  return view === undefined ? pass.losses === losses : mayUseView(pass.principal, view);
}
