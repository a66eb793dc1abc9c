import { OWNER } from '../identity/principal.ts';
import type { JsonObject } from '../protocol/json.ts';
import type { Catalog } from '../protocol/mcp.ts';
import type { Payload } from '../protocol/payload.ts';
import type { Era } from '../protocol/revisions.ts';
import type { Caller } from './caller.ts';
import { ServerFailure } from './failure.ts';
import type { Server, ServerState, ServerStatus, Watch } from './server.ts';
import { type Known, Supervisor, type SupervisorOptions } from './supervisor.ts';
import type { OnUpdate } from './watchers.ts';

type Scope = 'shared' | 'user' | 'session';

/** One user's or session's own connection. */
interface Own {
  server: Supervisor;
  latest: Caller;
  /** Calls in flight, and watches. */
  uses: number;
  lastUsed: number;
  idle?: NodeJS.Timeout;
  cleanups: (() => void)[];
}

/**
 * A server that keeps state, with a connection for each user or session. One more, which takes no calls, keeps the
 * catalog, so that a list never depends on who asks. While the scope is `shared`, that one takes them all.
 */
export class ScopedServer implements Server {
  readonly name: string;
  readonly #options: SupervisorOptions;
  readonly #main: Supervisor;
  readonly #own = new Map<string, Own>();
  readonly #ending = new Set<Supervisor>();
  readonly #personalScope: Scope;
  #scope: Scope;
  /** Whose sign-in the catalog's own connection uses. */
  #lender = OWNER;
  #signsIn: boolean;
  /** Whose connection the catalog came by. Nobody knows that of a stored one. */
  #lister = '';
  #published: Known | undefined;

  constructor(scope: Scope | undefined, signsIn: boolean, options: SupervisorOptions) {
    this.name = options.name;
    this.#scope = scope ?? (signsIn ? 'user' : 'shared');
    this.#signsIn = signsIn;
    this.#options = options;
    this.#personalScope = scope ?? 'user';
    const perUser = (lender?: string): void => {
      this.#becomePersonal();
      this.#lender = lender ?? this.#lender;
    };
    this.#main = new Supervisor({
      ...options,
      dial: (context) => options.dial({ ...context, perUser }),
      onCatalog: (catalog, era) => this.#publish(catalog, era, this.#lender),
    });
  }

  /** A user may be signed in to a server that turns the catalog's own connection away. */
  get state(): ServerState {
    const { state } = this.#main;
    return state === 'failed' && this.#scope !== 'shared' && this.#known ? 'ready' : state;
  }

  get catalog(): Catalog | undefined {
    return this.#known?.catalog;
  }

  get privateTo(): string | undefined {
    return this.#signsIn && this.#scope !== 'shared' ? this.#lister : undefined;
  }

  status(): ServerStatus {
    const status = this.#main.status();
    return this.#scope === 'shared' ? status : { ...status, scope: this.#scope, connections: this.#own.size };
  }

  output(): string[] {
    return this.#main.output();
  }

  async ready(): Promise<void> {
    if (this.state !== 'ready')
      await this.#main.ready().catch((error) => this.state === 'ready' || Promise.reject(error));
  }

  request(method: string, params: JsonObject, caller: Caller): Promise<Payload> {
    if (this.#scope !== 'shared') return this.#requestOwn(method, params, caller);
    if (this.#main.state === 'ready') return this.#main.request(method, params, caller);
    // By the time that it is ready, it may be signed in as someone else.
    return caller.cancellation.race(this.#main.ready()).then(() => this.request(method, params, caller));
  }

  watch(uri: string, caller: Caller, onUpdate: OnUpdate): Watch {
    if (this.#scope === 'shared') return this.#main.watch(uri, caller, onUpdate);
    const { own, release } = this.#use(caller);
    const { ready, stop } = own.server.watch(uri, caller, onUpdate);
    const stopAndRelease = (): void => {
      stop();
      release();
    };
    return { ready, stop: stopAndRelease };
  }

  restart(): void {
    this.#main.restart();
    for (const { server } of this.#own.values()) server.restart();
  }

  restartFor(user: string): void {
    this.#becomePersonal();
    const drainMs = this.#options.limits().max_call_seconds * 1000;
    for (const [key, { latest }] of this.#own) if (latest.principal.user === user) void this.#retire(key, drainMs);
    this.#main.restart();
  }

  async close(drainMs: number): Promise<void> {
    for (const key of [...this.#own.keys()]) void this.#retire(key, drainMs);
    await Promise.all([this.#main, ...this.#ending].map((server) => server.close(drainMs)));
  }

  get #known(): Known | undefined {
    return this.#published ?? this.#options.known?.();
  }

  #becomePersonal(): void {
    this.#signsIn = true;
    this.#scope = this.#personalScope;
  }

  async #requestOwn(method: string, params: JsonObject, caller: Caller): Promise<Payload> {
    const resolvedBy = this.catalog;
    const { own, release } = this.#use(caller);
    try {
      await caller.cancellation.race(own.server.ready());
      // The call was checked against a stored catalog, and nobody has yet judged the real one.
      if (this.#main.state !== 'ready' && this.catalog !== resolvedBy) {
        throw new ServerFailure('unreachable', 'has changed its tools. List them, and call again');
      }
      return await own.server.request(method, params, caller);
    } finally {
      release();
    }
  }

  /** Without a session, as over modern HTTP, a key or an OAuth client stands for one. */
  #keyOf({ principal, client }: Caller): string {
    return this.#scope === 'user' ? principal.user : (client.session ?? principal.id);
  }

  #use(caller: Caller): { own: Own; release(): void } {
    if (this.#main.state === 'stopped') throw new ServerFailure('unreachable', 'was stopped');
    const key = this.#keyOf(caller);
    const own = this.#own.get(key) ?? this.#open(key, caller);
    clearTimeout(own.idle);
    own.latest = caller;
    own.uses++;
    const release = (): void => {
      own.lastUsed = performance.now();
      if (--own.uses > 0 || this.#own.get(key) !== own) return;
      own.idle = setTimeout(() => this.#retire(key, 0), this.#options.limits().scope_idle_seconds * 1000).unref();
    };
    return { own, release };
  }

  #open(key: string, caller: Caller): Own {
    const room = this.#makeRoom();
    const { user } = caller.principal;
    const session = this.#scope === 'session' ? caller.session : undefined;
    const soleCaller = session && ((): Caller => own.latest);
    const server = new Supervisor({
      ...this.#options,
      known: () => this.#known,
      log: this.#options.log.with({ user }),
      dial: (context) => room.then(() => this.#options.dial({ ...context, user, soleCaller })),
      onCatalog: (catalog, era) => this.#main.state === 'failed' && this.#publish(catalog, era, user),
      onAnnouncement: undefined,
    });
    const own: Own = { server, latest: caller, uses: 0, lastUsed: 0, cleanups: [] };
    this.#own.set(key, own);
    if (session) {
      own.cleanups.push(session.onRootsChanged(() => server.rootsChanged()));
      own.cleanups.push(session.onEnd(() => this.#retire(key, 0)));
    }
    return own;
  }

  /** At the cap, the connection that has been unused for longest ends before a new one starts. */
  #makeRoom(): Promise<void> {
    const most = this.#options.limits().max_scoped_connections;
    if (this.#own.size < most) return Promise.resolve();
    const unused = [...this.#own].filter(([, { uses }]) => uses === 0);
    const [key] = unused.sort(([, a], [, b]) => a.lastUsed - b.lastUsed)[0] ?? [];
    const limit = `${most} connections (see max_scoped_connections)`;
    if (key === undefined) throw new ServerFailure('unreachable', `is busy on all of its ${limit}`);
    this.#options.log.warn(`It has ${limit}, so the one unused for longest is closed, and its state is lost`);
    return this.#retire(key, 0);
  }

  async #retire(key: string, drainMs: number): Promise<void> {
    const own = this.#own.get(key);
    if (!own) return;
    this.#own.delete(key);
    clearTimeout(own.idle);
    for (const cleanup of own.cleanups) cleanup();
    this.#ending.add(own.server);
    await own.server.close(drainMs);
    this.#ending.delete(own.server);
  }

  #publish(catalog: Catalog, era: Era, lister: string): void {
    this.#lister = lister;
    this.#published = { catalog, era };
    this.#options.onCatalog(catalog, era);
  }
}
