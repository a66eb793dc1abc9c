import { setTimeout as sleep } from 'node:timers/promises';
import type { Limits } from '../config/limits.ts';
import { RpcError } from '../protocol/errors.ts';
import { messageOf } from '../protocol/fault.ts';
import { isObject, type JsonObject } from '../protocol/json.ts';
import type { Catalog, Tool } from '../protocol/mcp.ts';
import type { Payload } from '../protocol/payload.ts';
import { type Era, eraOf } from '../protocol/revisions.ts';
import type { Masker } from '../safety/mask.ts';
import type { Log } from '../telemetry/log.ts';
import type { Caller } from './caller.ts';
import { fetchCatalog } from './catalog.ts';
import { LastingFailure, ServerFailure } from './failure.ts';
import { Link } from './link.ts';
import { OutputTail } from './output-tail.ts';
import type { Dial, DialContext, Server, ServerState, ServerStatus, Watch } from './server.ts';
import { type OnUpdate, Watchers } from './watchers.ts';

export interface Known {
  catalog: Catalog;
  era: Era;
}

export interface SupervisorOptions {
  name: string;
  dial: Dial;
  /** Whether an attempt costs so little that a caller need not sit out the backoff. */
  isCheapToDial: boolean;
  forwardsRoots: boolean;
  /** What was learned of it before. */
  known?(): Known | undefined;
  log: Log;
  masker: Masker;
  limits(): Limits;
  /** The catalog was read. It is the same object as before when nothing changed. */
  onCatalog(catalog: Catalog, era: Era): void;
  onState(): void;
  /** What else its status should say. */
  warnings?(): string[];
  /** The server said that a list has changed, and the catalog has since been read. */
  onAnnouncement?(list: string): void;
}

const LIST_CHANGED = /^notifications\/(tools|prompts|resources)\/list_changed$/;

const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 30_000;
const LASTING_RETRY_MS = 15 * 60_000;
/** A caller waits this long for the next attempt, and is refused when it is further off. */
const CALLER_PATIENCE_MS = 2000;
/** After running this long, a server's earlier failures no longer lengthen its backoff. */
const STABLE_MS = 10_000;
/** A server that announces changes without end is read no more often than this. */
const REFRESH_GAP_MS = 100;

/** Keeps one connection to a server alive, and its catalog fresh. */
export class Supervisor implements Server {
  readonly name: string;
  state: ServerState = 'idle';
  readonly #options: SupervisorOptions;
  readonly #output: OutputTail;
  /** Attempts and old connections that are not yet over. */
  readonly #endings = new Map<Promise<unknown>, Link | undefined>();
  readonly #watchers = new Watchers((uris) => this.#subscribe(uris));
  readonly #announced = new Set<string>();
  #link: Link | undefined;
  #tools: Map<unknown, Tool> | undefined;
  #unmasked = new Map<unknown, string>();
  #cause: unknown;
  #attempt: { done: Promise<void>; abort: AbortController } | undefined;
  #retry: { at: number; timer: NodeJS.Timeout } | undefined;
  #known: Known | undefined;
  #reason: string | undefined;
  #warnings: string[] = [];
  #dialWarnings: string[] = [];
  #failures = 0;
  #connections = 0;
  #readySince = Number.POSITIVE_INFINITY;
  #isStale = false;
  #isRefreshing = false;

  constructor(options: SupervisorOptions) {
    this.#options = options;
    this.name = options.name;
    this.#output = new OutputTail(options.log, options.masker);
  }

  get catalog(): Catalog | undefined {
    return this.#lastKnown()?.catalog;
  }

  status(): ServerStatus {
    const { transport, revision } = this.#link?.connection ?? {};
    const reason = this.#reason ?? (this.state === 'starting' ? 'has not answered yet' : undefined);
    const restarts = Math.max(0, this.#connections - 1);
    const warnings = [...(this.#options.warnings?.() ?? []), ...this.#dialWarnings, ...this.#warnings];
    return { state: this.state, reason, transport, revision, restarts, warnings };
  }

  output(): string[] {
    return this.#output.lines;
  }

  async ready(): Promise<void> {
    if (this.state === 'failed' && this.#retry && !this.#options.isCheapToDial) {
      const wait = this.#retry.at - Date.now();
      if (wait > CALLER_PATIENCE_MS) throw this.#unavailable(`\nThe next attempt is in ${Math.ceil(wait / 1000)} s`);
      await sleep(wait);
    }
    if (this.state === 'idle' || this.state === 'failed') this.#connect();
    while (this.state === 'starting') await this.#attempt?.done;
    if (this.state !== 'ready') throw this.#unavailable();
  }

  request(method: string, params: JsonObject, caller: Caller): Promise<Payload> {
    if (this.state === 'ready' && this.#link)
      return this.#link.request(method, this.#addressed(method, params), caller);
    return caller.cancellation.race(this.ready()).then(() => this.request(method, params, caller));
  }

  watch(uri: string, _caller: Caller, onUpdate: OnUpdate): Watch {
    const { ready, stop } = this.#watchers.add(uri, onUpdate);
    if (this.state !== 'idle' && this.state !== 'starting') return { ready, stop };
    // A connection begins with the subscriptions that there are.
    return { ready: this.ready().catch(() => {}), stop };
  }

  rootsChanged(): void {
    this.#link?.connection.rootsChanged?.();
  }

  restart(): void {
    if (this.state === 'idle' || this.state === 'stopped') return;
    this.#failures = 0;
    this.#disconnect(this.#options.limits().max_call_seconds * 1000);
    this.#connect();
  }

  async close(drainMs: number): Promise<void> {
    this.#reason = 'was stopped';
    this.state = 'stopped';
    this.#disconnect(drainMs);
    await Promise.all([...this.#endings].map(([ending, link]) => link?.retire(drainMs) ?? ending));
  }

  #lastKnown(): Known | undefined {
    this.#known ??= this.#options.known?.();
    return this.#known;
  }

  #connect(): void {
    clearTimeout(this.#retry?.timer);
    const abort = new AbortController();
    const seconds = this.#options.limits().start_timeout_seconds;
    const startClock = (): NodeJS.Timeout =>
      setTimeout(() => this.#fail(`did not answer within ${seconds} s`), seconds * 1000);
    let timer = startClock();
    const onSetUp = (step: string | undefined): void => {
      if (abort.signal.aborted) return;
      clearTimeout(timer);
      if (step === undefined) timer = startClock();
      this.#reason = step && this.#options.masker.text(`is being set up: ${step}`);
      this.#options.onState();
    };
    abort.signal.addEventListener('abort', () => clearTimeout(timer));
    this.#enter('starting');
    const done = this.#open(abort.signal, onSetUp).finally(() => clearTimeout(timer));
    this.#attempt = { done, abort };
    this.#awaitEnding(done);
  }

  /** `signal` aborts when this attempt, or the connection that it made, is no longer the current one. */
  async #open(signal: AbortSignal, onSetUp: DialContext['onSetUp']): Promise<void> {
    const { name, dial, log, masker, limits, forwardsRoots } = this.#options;
    this.#dialWarnings = [];
    try {
      const connection = await dial({
        name,
        log,
        masker,
        forwardsRoots,
        limits,
        signal,
        onSetUp,
        onWarning: (warning) => {
          log.warn(warning);
          this.#dialWarnings.push(masker.text(warning));
        },
        output: this.#output,
        knownEra: this.#lastKnown()?.era,
        toolNamed: (tool) => this.#toolNamed(tool),
        refresh: () => signal.aborted || this.#markStale(),
        onNotification: (method, params) => signal.aborted || this.#notified(method, params),
        onClose: (reason) => signal.aborted || this.#fail(reason),
      });
      if (signal.aborted) return await connection.close();
      const link = new Link(connection);
      this.#link = link;
      await this.#readCatalog(link);
      // Some servers add tools just after the handshake.
      if (this.#isStale) await this.#readCatalog(link);
      await this.#watchers.restore(this.#connections > 0);
      if (signal.aborted) return;
      this.#becomeReady(link);
    } catch (error) {
      if (!signal.aborted) this.#fail(describeStartError(error), error);
    }
  }

  #becomeReady(link: Link): void {
    this.#reason = undefined;
    this.#connections++;
    this.#readySince = Date.now();
    const { transport, revision } = link.connection;
    this.#options.log.info('Connected', { transport, revision, tools: this.catalog?.tools.length });
    this.#enter('ready');
    void this.#refresh();
  }

  async #readCatalog(link: Link): Promise<void> {
    this.#isStale = false;
    const announced = [...this.#announced];
    this.#announced.clear();
    const { catalog, warnings, unmasked } = await fetchCatalog(link.connection, this.#options.masker, this.catalog);
    if (link !== this.#link) return;
    for (const warning of warnings) if (!this.#warnings.includes(warning)) this.#options.log.warn(warning);
    this.#warnings = warnings;
    this.#known = { catalog, era: eraOf(link.connection.revision) };
    this.#tools = undefined;
    this.#unmasked = unmasked;
    this.#options.onCatalog(catalog, this.#known.era);
    if (this.state === 'ready') for (const list of announced) this.#options.onAnnouncement?.(list);
  }

  /** A name or URI that was listed with a secret masked goes back as the server spelt it. */
  #addressed(method: string, params: JsonObject): JsonObject {
    if (this.#unmasked.size === 0) return params;
    if (method === 'completion/complete' && isObject(params.ref)) {
      return { ...params, ref: this.#withRealAddress(params.ref, params.ref.type === 'ref/resource') };
    }
    return this.#withRealAddress(params, method === 'resources/read');
  }

  #withRealAddress(fields: JsonObject, isResource: boolean): JsonObject {
    const key = isResource ? 'uri' : 'name';
    const real = this.#unmasked.get(fields[key]);
    return real === undefined ? fields : { ...fields, [key]: real };
  }

  #notified(method: string, params: JsonObject): void {
    if (method === 'notifications/resources/updated') {
      return this.#watchers.updated(this.#unmasked.size === 0 ? params : this.#options.masker.value(params));
    }
    const list = LIST_CHANGED.exec(method)?.[1];
    if (list === undefined) return;
    this.#announced.add(list);
    this.#markStale();
  }

  #toolNamed(name: unknown): Tool | undefined {
    this.#tools ??= new Map(this.catalog?.tools.map((tool) => [tool.name, tool]));
    return this.#tools.get(name);
  }

  async #subscribe(uris: string[]): Promise<void> {
    await this.#link?.connection.subscribe?.(uris.map((uri) => this.#unmasked.get(uri) ?? uri)).catch((error) => {
      if (this.state === 'ready') this.#options.log.warn(`It will not tell of updates: ${messageOf(error)}`);
    });
  }

  #markStale(): void {
    this.#isStale = true;
    void this.#refresh();
  }

  async #refresh(): Promise<void> {
    if (this.#isRefreshing) return;
    this.#isRefreshing = true;
    while (this.#isStale && this.state === 'ready' && this.#link) {
      await this.#readCatalog(this.#link).catch((error) => {
        if (this.state === 'ready') this.#options.log.warn(`Its changed list cannot be read: ${messageOf(error)}`);
      });
      await sleep(REFRESH_GAP_MS, undefined, { ref: false });
    }
    this.#isRefreshing = false;
  }

  #fail(cause: string, error?: unknown): void {
    this.#cause = error;
    const reason = this.#options.masker.text(cause);
    if (reason !== this.#reason) this.#options.log.error(`Server "${this.name}" ${reason}`);
    this.#reason = reason;
    if (Date.now() - this.#readySince > STABLE_MS) this.#failures = 0;
    this.#readySince = Number.POSITIVE_INFINITY;
    this.#disconnect(0);
    const delay =
      error instanceof LastingFailure
        ? LASTING_RETRY_MS
        : Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#retry = { at: Date.now() + delay, timer: setTimeout(() => this.#connect(), delay).unref() };
    this.#enter('failed');
  }

  #disconnect(drainMs: number): void {
    clearTimeout(this.#retry?.timer);
    this.#attempt?.abort.abort();
    if (this.#link) this.#awaitEnding(this.#link.retire(drainMs), this.#link);
    this.#link = undefined;
  }

  #awaitEnding(ending: Promise<unknown>, link?: Link): void {
    this.#endings.set(ending, link);
    void ending.then(() => this.#endings.delete(ending));
  }

  #enter(state: ServerState): void {
    this.state = state;
    this.#options.onState();
  }

  #unavailable(note = ''): ServerFailure {
    return Object.assign(new ServerFailure('unreachable', `${this.#reason}${note}`), { cause: this.#cause });
  }
}

function describeStartError(error: unknown): string {
  if (error instanceof ServerFailure) return error.message;
  return error instanceof RpcError ? `refused to start: ${error.message}` : `did not start: ${messageOf(error)}`;
}
