import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Limits } from '../../config/limits.ts';
import { Cancellation } from '../../protocol/cancellation.ts';
import { hasModernEnvelope, unsupportedRevision } from '../../protocol/envelope.ts';
import { InFlight } from '../../protocol/in-flight.ts';
import { decode, type Encoded, type Message, type Request } from '../../protocol/jsonrpc.ts';
import { type Era, isRevision, MODERN } from '../../protocol/revisions.ts';
import type { Outlet, Site } from '../mcp/exchange.ts';
import { serveInSession, serveRequest } from '../mcp/serve.ts';
import type { Session } from '../mcp/session.ts';
import { Sessions } from '../mcp/sessions.ts';
import { modernRequestError } from './modern-headers.ts';
import { HttpOutlet } from './outlet.ts';
import { readBody, refuse } from './reply.ts';

const UNKNOWN_SESSION = 'Unknown session: it has ended or expired. Send initialize again';
const JSON_TYPE = /^application\/json\s*(;|$)/i;

/** MCP over HTTP: Streamable HTTP in both eras, and the HTTP+SSE transport of 2024-11-05. */
export class McpOverHttp {
  readonly sessions: Sessions;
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
      const session = this.#sessionOf(request, response, site);
      if (session && request.method === 'GET') this.#stream(response, session);
      else if (session) this.#delete(response, session);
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
      this.#stream(response, session).send(`${postAddress}?sessionId=${session.id}`, 'endpoint');
      response.on('close', () => session.end());
    } else if (request.method === 'POST' && id !== null) {
      this.#read(request, response, (received) => {
        const session = this.sessions.find(id, site);
        if (!session) return refuse(response, 404, UNKNOWN_SESSION);
        response.writeHead(202, { 'content-length': 0 }).end();
        const send = (message?: Encoded): boolean => message !== undefined && session.notify(message);
        serveInSession(received, session, { send, end: send });
      });
    } else {
      refuse(response.setHeader('allow', 'GET'), 405, 'This endpoint is for HTTP+SSE clients. Others use /mcp');
    }
  }

  close(): void {
    clearTimeout(this.#heartbeat);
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
    const session = this.#sessionOf(request, response, site);
    // A dropped connection does not cancel a legacy request.
    if (session) serveInSession(received, session, this.#outlet(response, 'legacy'));
  }

  #modern(request: IncomingMessage, response: ServerResponse, site: Site, message: Request): void {
    const error = modernRequestError(request.headers, message);
    if (error) return refuse(response, 400, error, message.id);
    const cancellation = new Cancellation();
    void serveRequest(message, site, this.#outlet(response, 'modern', cancellation), cancellation);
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
    serveInSession(message, session, { send: () => false, end });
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
    response.writeHead(200, { 'content-length': 0 }).end();
  }

  #newSession(response: ServerResponse, site: Site): Session | undefined {
    const session = this.sessions.create(site);
    if (!session) refuse(response.setHeader('retry-after', 10), 429, 'Too many sessions are open (see max_sessions)');
    return session;
  }

  #sessionOf({ headers }: IncomingMessage, response: ServerResponse, site: Site): Session | undefined {
    const id = headers['mcp-session-id'];
    const session = typeof id === 'string' ? this.sessions.find(id, site) : undefined;
    if (id === undefined) refuse(response, 400, 'Mcp-Session-Id is missing. Send initialize first');
    else if (!session) refuse(response, 404, UNKNOWN_SESSION);
    return session;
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
    this.#heartbeat = setTimeout(() => this.#beat(), Math.min(heartbeat_seconds, session_idle_seconds) * 1000).unref();
  }
}
