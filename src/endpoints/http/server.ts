import { once } from 'node:events';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { type AddressInfo, Server as NetServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_VIEW } from '../../config/selection.ts';
import { codeOf, Fault, messageOf } from '../../protocol/fault.ts';
import { http } from '../../upstream/node-http.ts';
import type { Site } from '../mcp/exchange.ts';
import { type HttpParts, siteOf } from './access.ts';
import { addressesOf } from './address.ts';
import { type DoorParts, doorOf } from './door.ts';
import { guard, isLoopback } from './guard.ts';
import { McpOverHttp } from './mcp.ts';
import { Pipelined } from './pipelined.ts';
import { refuse, STATUS_OF_FAULT } from './reply.ts';
import type { Listener } from './web.ts';

const VIEW_PATH = /^(?:\/view\/([\w-]+))?\/(mcp|sse)\/?(?:\?|$)/;

/** Longer than the idle time of common clients and proxies, so that they close first. */
const KEEP_ALIVE_MS = 125_000;

/** A balancer that has sent nothing for this long has moved on. */
const QUIET_MS = 250;

/** The one port. Views are served on bare `node:http`, and all else by the web app. */
export class HttpServer {
  readonly #parts: HttpParts;
  readonly #host: string;
  readonly #server: Server;
  readonly #mcp: McpOverHttp;
  readonly #objection: (request: IncomingMessage) => string | undefined;
  /** The public URL's path, such as `/gw/`. A proxy may or may not take it off. */
  readonly #prefix: string;
  #web: Promise<Listener> | undefined;
  #deadline = 0;

  constructor(given: Omit<HttpParts, keyof DoorParts>, host: string) {
    const { publicUrl } = given.settings;
    if (given.isOpen && (!isLoopback(host) || publicUrl)) {
      throw new Fault('invalid', '--no-auth works only on a loopback address, and without TOOLYARD_PUBLIC_URL.');
    }
    const parts = { ...given, ...doorOf(given, () => addressesOf(this.#localAddress(), given.settings)) };
    this.#parts = parts;
    this.#host = host;
    this.#prefix = publicUrl?.pathname ?? '/';
    this.#objection = guard(host, publicUrl);
    this.#mcp = new McpOverHttp(() => parts.served.limits);
    parts.authenticator.events.on('loss', () => parts.admissions.review(() => this.#mcp.sessions.endUngranted()));
    const pipelined = new Pipelined();
    this.#server = http.createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
      if (!response.socket) pipelined.watch(response);
      try {
        this.#route(request, response)?.catch((error) => this.#fail(response, error));
      } catch (error) {
        this.#fail(response, error);
      }
    });
  }

  /** Resolves to the local address. */
  async listen(port: number): Promise<URL> {
    if (this.#parts.store.engine === 'postgres') {
      const { Replicas } = await import('../replicas/replicas.ts');
      this.#mcp.replicas = new Replicas(this.#parts, this.#mcp.sessions);
      await this.#mcp.replicas.start();
    }
    try {
      await once(this.#server.listen({ port, host: this.#host, backlog: 4096 }), 'listening');
    } catch (error) {
      const causes: Record<string, string> = {
        EADDRINUSE: 'the port is already in use. Stop what holds it, or choose another with --port',
        EACCES: 'permission is denied. Choose a port above 1023 with --port',
        EADDRNOTAVAIL: 'this machine has no such address. Check --host',
      };
      throw new Fault(
        'failed',
        `Cannot listen on ${this.#host}:${port}: ${causes[codeOf(error) ?? ''] ?? messageOf(error)}.`,
      );
    }
    return this.#localAddress();
  }

  #localAddress(): URL {
    const bound = this.#server.address() as AddressInfo;
    const host = { '0.0.0.0': '127.0.0.1', '::': '::1' }[bound.address] ?? bound.address;
    return new URL(`http://${host.includes(':') ? `[${host}]` : host}:${bound.port}/`);
  }

  /**
   * Takes no more connections, and waits for the calls under way. Open connections are told to close with their next
   * reply and are not cut, since a balancer cannot tell whether a request on a cut connection has run.
   */
  async drain(deadline: number): Promise<void> {
    this.#deadline = deadline;
    NetServer.prototype.close.call(this.#server);
    let lastRequest = this.#mcp.replicas ? Date.now() : 0;
    this.#server.prependListener('request', (_request, response) => {
      response.setHeader('connection', 'close');
      lastRequest = Date.now();
    });
    const isBusy = (): boolean =>
      this.#parts.workspaces.hasCallsInFlight ||
      this.#mcp.replicas?.isForwarding ||
      Date.now() - lastRequest < QUIET_MS;
    while (isBusy() && Date.now() < deadline) await sleep(20);
    this.#mcp.replicas?.stop();
  }

  /** Replies that are still leaving have until the deadline of the drain. */
  async close(): Promise<void> {
    this.#parts.authenticator.close();
    this.#mcp.close();
    // Lets the last replies reach their sockets.
    await new Promise(setImmediate);
    while (this.#mcp.isSending && Date.now() < this.#deadline) await sleep(20);
    this.#server.close();
    this.#server.closeAllConnections();
  }

  #route(request: IncomingMessage, response: ServerResponse): Promise<void> | undefined {
    const objection = this.#objection(request);
    if (objection) throw new Fault('forbidden', objection);
    if (this.#prefix !== '/' && request.url?.startsWith(this.#prefix))
      request.url = request.url.slice(this.#prefix.length - 1);
    const [, named, transport] = VIEW_PATH.exec(request.url ?? '') ?? [];
    if (!transport) {
      this.#web ??= import('./web.ts').then(({ webListener }) => webListener(this.#parts));
      return this.#web.then((listener) => listener(request, response));
    }
    const serve = (site: Site): undefined => {
      if (transport === 'mcp') this.#mcp.streamable(request, response, site);
      else this.#mcp.oldSse(request, response, site, this.#addressOf(request));
    };
    const site = siteOf({ incoming: request, outgoing: response }, named ?? DEFAULT_VIEW, this.#parts);
    return site instanceof Promise ? site.then(serve) : serve(site);
  }

  /** Without a public URL the address is relative, which is right behind any proxy. */
  #addressOf({ url = '' }: IncomingMessage): string {
    const path = url.replace(/\?.*/, '');
    if (this.#parts.settings.publicUrl) return this.#prefix + path.slice(1);
    return path.endsWith('/') ? './' : 'sse';
  }

  #fail(response: ServerResponse, error: unknown): void {
    if (!(error instanceof Fault)) this.#parts.served.log.error(`A request failed unexpectedly: ${messageOf(error)}`);
    if (response.headersSent) return void response.destroy();
    if (!(error instanceof Fault)) return refuse(response, 500, "Internal error. The gateway's log has the cause");
    refuse(response, STATUS_OF_FAULT[error.kind], error.message);
  }
}
