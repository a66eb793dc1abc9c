import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Limits } from '../../config/limits.ts';
import { Cancellation } from '../../protocol/cancellation.ts';
import { hasModernEnvelope, unsupportedRevision } from '../../protocol/envelope.ts';
import { InFlight } from '../../protocol/in-flight.ts';
import { decode, type Message, type Request } from '../../protocol/jsonrpc.ts';
import { type Era, isRevision, MODERN } from '../../protocol/revisions.ts';
import type { Outlet, Site } from '../mcp/exchange.ts';
import { serveInSession, serveOnStream, serveRequest } from '../mcp/serve.ts';
import type { Session } from '../mcp/session.ts';
import { Sessions } from '../mcp/sessions.ts';
import type { Replicas } from '../replicas/replicas.ts';
import { modernRequestError } from './modern-headers.ts';
import { HttpOutlet } from './outlet.ts';
import { readBody, refuse } from './reply.ts';

const UNKNOWN_SESSION = 'Unknown session: it has ended or expired. Send initialize again';
const JSON_TYPE = /^application\/json\s*(;|$)/i;

/** MCP over HTTP: Streamable HTTP in both eras, and the HTTP+SSE transport of 2024-11-05. */
export class McpOverHttp {
  readonly sessions: Sessions;
  /** Present when other gateways share the store. */
  replicas: Replicas | undefined;
  readonly #limits: () => Limits;
  readonly #outlets = new InFlight<HttpOutlet>();
  #lastOutlet = 0;
  #heartbeat: NodeJS.Timeout | undefined;

  constructor(limits: () => Limits) {
    this.#limits = limits;
    this.sessions = new Sessions(limits);
    this.#beat();
  }

  streamable(request: IncomingMessage, response: ServerResponse, site: Site): void {
    if (request.method === 'POST') {
      this.#read(request, response, (received) => this.#post(request, response, site, received));
    } else if ((request.method === 'GET' || request.method === 'DELETE') && request.headers['mcp-session-id']) {
      this.#inSession(request, response, site, (session) => {
        if (request.method === 'GET') this.#stream(response, session);
        else this.#delete(response, session);
      });
    } else {
      refuse(response.setHeader('allow', 'POST'), 405, 'This is an MCP endpoint. Send it a POST');
    }
  }

  /** `postAddress` is this endpoint as the client must write it. */
  oldSse(request: IncomingMessage, response: ServerResponse, site: Site, postAddress: string): void {
    const id = new URLSearchParams(request.url?.split('?')[1]).get('sessionId');
    if (request.method === 'GET') {
      const session = this.#newSession(response, site);
      if (!session) return;
      response.on('close', () => session.end());
      afterSharing(this.replicas?.sessions.share(session, true), response, () => {
        this.#stream(response, session).send(`${postAddress}?sessionId=${session.id}`, 'endpoint');
      });
    } else if (request.method === 'POST' && id !== null) {
      this.#read(request, response, (received) => {
        const session = this.sessions.find(id, site);
        afterSharing(
          session ? undefined : this.replicas?.sessions.passToStream(id, site, received),
          response,
          (passed) => {
            if (!session && !passed) return refuse(response, 404, UNKNOWN_SESSION);
            response.writeHead(202, { 'content-length': 0 }).end();
            if (session) serveOnStream(received, session);
          },
        );
      });
    } else {
      refuse(response.setHeader('allow', 'GET'), 405, 'This endpoint is for HTTP+SSE clients. Others use /mcp');
    }
  }

  get isSending(): boolean {
    return this.#outlets.values().some((outlet) => outlet.isSending);
  }

  close(): void {
    clearTimeout(this.#heartbeat);
    this.replicas?.stop();
    this.sessions.endAll();
    for (const outlet of this.#outlets.values()) outlet.end();
  }

  #read(request: IncomingMessage, response: ServerResponse, use: (received: Message | Message[]) => void): void {
    if (!JSON_TYPE.test(request.headers['content-type'] ?? '')) {
      return refuse(response, 415, 'Content-Type must be application/json');
    }
    const limits = this.#limits();
    readBody(request, response, limits.max_request_bytes, (body) => {
      const received = decode(body, limits.max_json_depth);
      if (!Array.isArray(received) && received.kind === 'invalid') refuse(response, 400, received.error, received.id);
      else use(received);
    });
  }

  #post(request: IncomingMessage, response: ServerResponse, site: Site, received: Message | Message[]): void {
    const single = !Array.isArray(received) && received.kind === 'request' ? received : undefined;
    const revision = request.headers['mcp-protocol-version'];
    if (single && hasModernEnvelope(single.params)) return this.#modern(request, response, site, single);
    if (single?.method === 'initialize') return this.#initialize(response, site, single);
    if (revision !== undefined && !isRevision(revision)) {
      return refuse(response, 400, unsupportedRevision(String(revision)), single?.id);
    }
    if (revision === MODERN) {
      if (single) return this.#modern(request, response, site, single);
      if (Array.isArray(received)) return refuse(response, 400, 'This revision has no batches');
      return void response.writeHead(202, { 'content-length': 0 }).end();
    }
    // A dropped connection does not cancel a legacy request.
    this.#inSession(request, response, site, (session) =>
      this.#serve(received, session, this.#outlet(response, 'legacy')),
    );
  }

  #serve(received: Message | Message[], session: Session, outlet: Outlet): void {
    if (this.replicas) this.replicas.serveInSession(received, session, outlet);
    else serveInSession(received, session, outlet);
  }

  #modern(request: IncomingMessage, response: ServerResponse, site: Site, message: Request): void {
    const error = modernRequestError(request.headers, message, site.workspace.views.get(site.view));
    if (error) return refuse(response, 400, error, message.id);
    const cancellation = new Cancellation();
    const outlet = this.#outlet(response, 'modern', cancellation);
    if (this.replicas) this.replicas.serveModern(message, site, outlet, cancellation);
    else void serveRequest(message, site, outlet, cancellation);
  }

  #initialize(response: ServerResponse, site: Site, message: Request): void {
    const session = this.#newSession(response, site);
    if (!session) return;
    const outlet = this.#outlet(response, 'legacy');
    const end: Outlet['end'] = (reply, error) => {
      if (error) session.end();
      else response.setHeader('mcp-session-id', session.id);
      outlet.end(reply, error);
    };
    this.#serve(message, session, { send: () => false, end });
  }

  #stream(response: ServerResponse, session: Session): HttpOutlet {
    const outlet = this.#outlet(response, 'legacy');
    outlet.open();
    session.attach(outlet);
    response.on('close', () => session.detach(outlet));
    return outlet;
  }

  #delete(response: ServerResponse, session: Session): void {
    session.end();
    afterSharing(this.replicas?.sessions.end(session), response, () =>
      response.writeHead(200, { 'content-length': 0 }).end(),
    );
  }

  #newSession(response: ServerResponse, site: Site): Session | undefined {
    const session = this.sessions.create(site);
    if (!session) refuse(response.setHeader('retry-after', 10), 429, 'Too many sessions are open (see max_sessions)');
    return session;
  }

  #inSession(request: IncomingMessage, response: ServerResponse, site: Site, use: (session: Session) => void): void {
    const id = request.headers['mcp-session-id'];
    if (typeof id !== 'string') return refuse(response, 400, 'Mcp-Session-Id is missing. Send initialize first');
    const known = this.sessions.find(id, site);
    if (known?.client) return use(known);
    afterSharing(this.replicas?.sessions.find(id, site), response, (copy) => {
      if (copy) use(copy);
      else refuse(response, 404, UNKNOWN_SESSION);
    });
  }

  #outlet(response: ServerResponse, era: Era, cancellation?: Cancellation): HttpOutlet {
    const outlet = new HttpOutlet(response, era);
    const key = ++this.#lastOutlet;
    this.#outlets.set(key, outlet);
    response.on('close', () => {
      this.#outlets.take(key);
      if (!response.writableEnded) cancellation?.cancel('The client closed the connection');
    });
    return outlet;
  }

  #beat(): void {
    for (const outlet of this.#outlets.values()) outlet.beat();
    this.sessions.expire();
    const { heartbeat_seconds, session_idle_seconds } = this.#limits();
    this.replicas?.tidy(session_idle_seconds);
    this.#heartbeat = setTimeout(() => this.#beat(), Math.min(heartbeat_seconds, session_idle_seconds) * 1000).unref();
  }
}

/** Goes on once the other replicas have been consulted, or at once when there are none. */
function afterSharing<T>(sharing: Promise<T> | undefined, response: ServerResponse, then: (result?: T) => void): void {
  if (!sharing) return then();
  sharing
    .then((result) => response.destroyed || then(result))
    .catch(
      () => response.headersSent || refuse(response, 503, "The gateway's store cannot be reached. Try again shortly"),
    );
}
