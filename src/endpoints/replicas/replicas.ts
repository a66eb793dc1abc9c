import { Cancellation } from '../../protocol/cancellation.ts';
import { ErrorCode, RpcError } from '../../protocol/errors.ts';
import { messageOf } from '../../protocol/fault.ts';
import { encodeError, type Message, type Request } from '../../protocol/jsonrpc.ts';
import { Mailbox } from '../../store/letters.ts';
import type { Shared } from '../../workspace/workspace.ts';
import type { Workspaces } from '../../workspace/workspaces.ts';
import type { Outlet, Site } from '../mcp/exchange.ts';
import { serveBatch, serveInSession, serveRequest } from '../mcp/serve.ts';
import type { Session } from '../mcp/session.ts';
import type { Sessions } from '../mcp/sessions.ts';
import { holderOf } from '../mcp/tickets.ts';
import { type Letter, messageOfText } from './letter.ts';
import { SharedSessions, subjectOf } from './shared-sessions.ts';
import { type ServeLetter, Tunnel } from './tunnel.ts';

type Parts = Shared & { workspaces: Workspaces };

/** These are answered from the view's table, so they need none of the session's own servers. */
const FROM_THE_TABLE = /^(initialize|ping|logging\/setLevel|.*\/list)$/;

/** Lets any of the gateways that share a PostgreSQL serve any request, so that their balancer needs no rule. */
export class Replicas {
  readonly sessions: SharedSessions;
  readonly #parts: Parts;
  readonly #mailbox: Mailbox<Letter>;
  readonly #tunnel: Tunnel;
  #stop: (() => void) | undefined;

  constructor(parts: Parts, local: Sessions) {
    this.#parts = parts;
    this.#mailbox = new Mailbox(parts.store);
    this.sessions = new SharedSessions(parts.store, this.#mailbox, local);
    this.#tunnel = new Tunnel(this.#mailbox, (letter, outlet, cancellation) =>
      this.#serveHere(letter, outlet, cancellation),
    );
  }

  async start(): Promise<void> {
    this.#stop = await this.#mailbox.open((letter, sender) => {
      if ('exchange' in letter) this.#tunnel.receive(letter, sender);
      else this.sessions.receive(letter);
    });
  }

  get isForwarding(): boolean {
    return this.#tunnel.isForwarding;
  }

  stop(): void {
    this.#stop?.();
  }

  /** Failures are left to the next time: the store's outage is reported elsewhere. */
  tidy(idleSeconds: number): void {
    void Promise.allSettled([this.sessions.renew(idleSeconds), this.#mailbox.deleteOld()]);
  }

  serveModern(request: Request, site: Site, outlet: Outlet, cancellation: Cancellation): void {
    const holder = holderOf(request.params.requestState ?? request.params.taskId);
    const serveHere = (): Promise<void> => serveRequest(request, site, outlet, cancellation);
    if (holder === undefined || holder === site.workspace.process) return void serveHere();
    this.#tunnel
      .forward(holder, { request, site, outlet, cancellation })
      .then((wasServed) => (wasServed ? undefined : serveHere()))
      .catch((error) => this.#fail(request, outlet, error));
  }

  serveInSession(received: Message | Message[], session: Session, outlet: Outlet): void {
    if (Array.isArray(received))
      return serveBatch(received, session, outlet, (...each) => this.serveInSession(...each));
    if (received.kind !== 'request') {
      const concernsCopies =
        received.kind !== 'invalid' && !('method' in received && received.method === 'notifications/initialized');
      if (concernsCopies) this.sessions.tellCopies(session, received).catch(() => {});
      return serveInSession(received, session, outlet);
    }
    const keeping = this.#keepingState(received, session, outlet);
    if (FROM_THE_TABLE.test(received.method) || !hasOwnServers(session))
      return serveInSession(received, session, keeping);
    this.#serveAtHome(received, session, keeping).catch((error) => this.#fail(received, outlet, error));
  }

  /** The reply waits until the state is stored, since the client's next request may reach another replica. */
  #keepingState(request: Request, session: Session, outlet: Outlet): Outlet {
    const subject = subjectOf(request);
    if (subject === undefined) return outlet;
    const keep = async (): Promise<void> => {
      if (this.sessions.homeOf(session) === undefined) await this.sessions.share(session, false);
      await this.sessions.keepState(session, subject, request);
    };
    return {
      send: (message) => outlet.send(message),
      end: (reply, error) => {
        if (error || !reply) return outlet.end(reply, error);
        keep().then(
          () => outlet.end(reply),
          (failure) => this.#fail(request, outlet, failure),
        );
      },
    };
  }

  async #serveAtHome(request: Request, session: Session, outlet: Outlet): Promise<void> {
    const { site, id } = session;
    for (let home = this.sessions.homeOf(session); home && home !== site.workspace.process;) {
      if (await this.#tunnel.forward(home, { request, site, outlet, cancellation: new Cancellation(), session: id }))
        return;
      await this.sessions.replaceHome(session, home);
      home = this.sessions.homeOf(session);
    }
    serveInSession(request, session, outlet);
  }

  async #serveHere(letter: ServeLetter, outlet: Outlet, cancellation: Cancellation): Promise<void> {
    const request = messageOfText(letter.text) as Request;
    try {
      const workspace = await this.#parts.workspaces.get(letter.workspace);
      const site = { workspace, view: letter.view, principal: letter.principal };
      const session = letter.session === undefined ? undefined : await this.sessions.find(letter.session, site);
      await serveRequest(request, session?.site ?? site, outlet, cancellation, session);
    } catch (error) {
      this.#fail(request, outlet, error);
    }
  }

  #fail(request: Request, outlet: Outlet, cause: unknown): void {
    this.#parts.log.warn(`A request could not be shared with the other replicas: ${messageOf(cause)}`);
    const error = new RpcError(ErrorCode.internal, "The gateway's store cannot be reached. Try again shortly");
    outlet.end(encodeError(request.id, error), error);
  }
}

/** Composites, hooks and handlers may call servers that their view does not show. */
function hasOwnServers({ site: { workspace, view } }: Session): boolean {
  const { sources = [], config } = workspace.views.get(view) ?? {};
  const reachesAll = config?.composite_tools || config?.hooks || sources.some((source) => source.config.provider);
  return (reachesAll ? workspace.servers.sources : sources).some((source) => source.config.scope === 'session');
}
