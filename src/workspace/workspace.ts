import { EventEmitter } from 'node:events';
import { homedir } from 'node:os';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Limits } from '../config/limits.ts';
import { didYouMean } from '../config/nearest.ts';
import { loadServers } from '../config/provider-files.ts';
import { type Config, limitsOf } from '../config/schema.ts';
import { viewsOf } from '../config/selection.ts';
import type { Settings } from '../config/settings.ts';
import type { Approvals } from '../pipeline/approval/approvals.ts';
import { Library } from '../pipeline/library.ts';
import { Limiter } from '../pipeline/limiter.ts';
import { Links } from '../pipeline/links.ts';
import { callNested } from '../pipeline/nested.ts';
import { OUTPUT_URI, OutputCache } from '../pipeline/output-cache.ts';
import { Pipeline, type PipelineParts } from '../pipeline/pipeline.ts';
import { Fault, messageOf } from '../protocol/fault.ts';
import { HookHosts } from '../providers/hook-hosts.ts';
import { Masker } from '../safety/mask.ts';
import type { Revision } from '../store/revisions.ts';
import { readSecrets, SECRET_CHANGED } from '../store/secrets.ts';
import type { Store } from '../store/store.ts';
import { EVERYONE } from '../store/upstream-tokens.ts';
import type { WorkspaceRecord } from '../store/workspaces.ts';
import type { Audit } from '../telemetry/audit.ts';
import { contentKeeper } from '../telemetry/content.ts';
import type { Log } from '../telemetry/log.ts';
import { Metrics } from '../telemetry/metrics.ts';
import type { Tracing } from '../telemetry/tracing.ts';
import { OwnTools } from '../tools/own-tools.ts';
import { withSignInTools } from '../tools/sign-in.ts';
import type { Callbacks } from '../upstream/oauth/callback.ts';
import { Logins } from '../upstream/oauth/logins.ts';
import type { Server } from '../upstream/server.ts';
import type { Source, View } from '../views/view.ts';
import { approvalsOf } from './approvals.ts';
import { connectionKey } from './dial.ts';
import { FileWatch } from './file-watch.ts';
import { Holds } from './holds.ts';
import { Ledger } from './ledger.ts';
import { Servers, type ServersParts } from './servers.ts';
import { Variables } from './variables.ts';
import { Views } from './views.ts';

/** What all the workspaces of a process share. */
export interface Shared {
  settings: Settings;
  store: Store;
  audit: Audit;
  /** Present when `OTEL_*` asks for traces. */
  tracing?: Tracing;
  log: Log;
  callbacks: Callbacks;
}

interface WorkspaceEvents {
  /** A server's state changed. */
  server: [Server];
  /** A server lists something else than before. */
  catalog: [Server];
  /** A server said that one of its lists has changed, whether or not it then had. */
  announcement: [Server, list: string];
  /** Another revision is being served. */
  revision: [];
}

/** One running configuration, with its servers, views and pipeline. */
export class Workspace {
  readonly id: string;
  /** The file that rules it, unless it is stored. */
  readonly file: string | null;
  /** Where relative paths count from. */
  readonly folder: string;
  readonly events = new EventEmitter<WorkspaceEvents>().setMaxListeners(0);
  readonly masker = new Masker();
  readonly log: Log;
  readonly variables: Variables;
  readonly logins: Logins;
  readonly servers: Servers;
  readonly views: Views;
  readonly pipeline: Pipeline;
  readonly library: Library;
  readonly ledger: Ledger;
  readonly holds: Holds;
  readonly approvals: Approvals;
  readonly metrics = new Metrics();
  readonly outputs: OutputCache;
  readonly ownTools: OwnTools;
  config: Config = {};
  revision = 0;
  /** What is wrong with the providers folder as a whole. */
  warnings: string[] = [];
  limits: Limits = limitsOf({});
  readonly #shared: Shared;
  readonly serversParts: ServersParts;
  readonly #hooks: HookHosts;
  readonly #providerFiles = new FileWatch(() => this.#reloadProviders());
  readonly #cleanups: (() => void)[] = [];
  /** Servers that were never heard from, and that a list still waits for. */
  readonly #awaited = new Map<Server, Promise<unknown>>();
  readonly #waitedFor = new WeakSet<Server>();
  #started: { view: string | undefined } | undefined;

  private constructor({ id, file }: WorkspaceRecord, shared: Shared) {
    const { store, audit, settings } = shared;
    const { masker } = this;
    const { environment } = settings;
    this.id = id;
    this.file = file;
    this.folder = file ? dirname(file) : homedir();
    this.#shared = shared;
    this.log = shared.log.maskedBy(masker);
    const sources = { readSecrets: () => readSecrets(store, id), folder: file ? this.folder : undefined, environment };
    this.variables = new Variables(sources, masker);
    this.logins = new Logins({
      workspace: id,
      store,
      masker,
      environment,
      file,
      callbacks: shared.callbacks,
      onNeed: () => this.views.invalidate(),
      onChange: (server, holder) => this.#signedIn(server, holder),
    });
    this.serversParts = {
      logins: this.logins,
      workspace: id,
      store,
      masker,
      environment,
      log: this.log,
      folder: this.folder,
      variables: this.variables,
      isStored: !file,
      stateDir: settings.stateDir,
      callTool: (tool, args, caller) => callNested(this.pipeline, this.servers.sources, { tool, args, caller }),
      onCatalog: (server) => {
        this.#observe(server);
        this.#reconsider();
        this.events.emit('catalog', server);
      },
      onAnnouncement: (server, list) => this.events.emit('announcement', server, list),
      onState: (server) => {
        if (server.state === 'ready') this.#observe(server);
        this.events.emit('server', server);
      },
    };
    this.servers = new Servers(this.serversParts);
    const basics = { workspace: id, store, log: this.log };
    this.ledger = new Ledger({ ...basics, onChange: () => this.#reconsider() });
    this.holds = new Holds({ ...basics, ledger: this.ledger, sources: () => this.servers.sources });
    const maxBytes = (): number => this.limits.max_cached_output_bytes;
    this.outputs = new OutputCache({ workspace: id, store, log: this.log, publicUrl: settings.publicUrl, maxBytes });
    this.#hooks = new HookHosts({ folder: this.folder, environment, log: this.log, masker, limits: () => this.limits });
    this.ownTools = new OwnTools(this, store, environment);
    this.views = new Views({
      workspace: id,
      store,
      log: this.log,
      sources: () => this.servers.sources,
      compile: (inputs) => withSignInTools(this.ownTools.compile({ ...inputs, trust: this.ledger }), this.logins),
    });
    this.approvals = approvalsOf(this, shared);
    const parts: PipelineParts = {
      logins: this.logins,
      approvals: this.approvals,
      limiter: new Limiter(),
      metrics: this.metrics,
      tracing: shared.tracing,
      contentOf: contentKeeper({ ...basics, masker, wanted: () => this.config.audit }),
      links: new Links({ workspace: id, store, log: this.log }),
      hooks: this.#hooks,
      outputs: this.outputs,
      log: this.log,
      audit,
      masker,
      view: (name) => this.view(name),
      whenListable: (name) => this.whenListable(name),
    };
    this.pipeline = new Pipeline(parts);
    this.library = new Library(parts);
    this.library.offer(OUTPUT_URI, (uri, view, { principal }) => this.outputs.read({ principal, view }, uri));
  }

  /** Opens it on a revision. Servers start on `start`, or one by one as they are needed. */
  static async open(
    record: WorkspaceRecord,
    revision: Pick<Revision, 'revision' | 'config'>,
    shared: Shared,
  ): Promise<Workspace> {
    const workspace = new Workspace(record, shared);
    await workspace.#load();
    const swap = await workspace.prepare(revision);
    swap();
    return workspace;
  }

  /** Does all of a change that can fail, and returns the swap, which cannot. Until then nothing has changed. */
  async prepare({ revision, config }: Pick<Revision, 'revision' | 'config'>): Promise<() => void> {
    const limits = limitsOf(config);
    this.variables.reloadDotEnv();
    const swapServers = await this.#prepareServers(config);
    return () => {
      this.config = config;
      this.revision = revision;
      this.limits = limits;
      swapServers();
      for (const { server } of this.servers.sources) if (server.state === 'ready') this.#observe(server);
      this.views.configure(viewsOf(config));
      this.#hooks.keepFor(viewsOf(config));
      if (this.#started) this.start(this.#started.view);
      this.events.emit('revision');
    };
  }

  /** The servers that `config` would have: the running ones where they would be kept. It starts nothing. */
  async plan(config: Config, mayReadFolder = false): Promise<Source[]> {
    const kept = new Map(this.servers.sources.map((source) => [source.server.name, source]));
    const drafts = new Servers({ ...this.serversParts, masker: new Masker(), isDraft: true });
    // Only an operator may have another folder read, and a draft is anyone's.
    const isKnown = config.providers_dir === this.config.providers_dir;
    const providers_dir = isKnown || mayReadFolder ? config.providers_dir : undefined;
    const { servers } = await loadServers({ ...config, providers_dir }, this);
    (await drafts.prepare(servers, limitsOf(config)))();
    return drafts.sources.map((draft) => {
      const current = kept.get(draft.server.name);
      const isSame = current && connectionKey(current.config) === connectionKey(draft.config);
      return isSame ? { ...draft, server: current.server } : draft;
    });
  }

  /** Starts every server, or those of one view, now and after each change. It waits for none. */
  start(view?: string): void {
    this.#started = { view };
    const sources = view === undefined ? this.servers.sources : (this.views.get(view)?.sources ?? []);
    for (const { server } of sources) if (server.state === 'idle') this.#begin(server);
  }

  /** Names this process among the replicas. */
  get process(): string {
    return this.#shared.store.changes.origin;
  }

  /** What clients are told of the gateway. The environment overrides the configuration. */
  get gateway(): { name?: string; description?: string } {
    const { name, description } = this.#shared.settings;
    return { name: name ?? this.config.gateway?.name, description: description ?? this.config.gateway?.description };
  }

  view(name: string): View {
    const view = this.views.get(name);
    if (view) return view;
    const { names } = this.views;
    const hint = didYouMean(name, names) || ` The views are: ${names.join(', ')}.`;
    throw new Fault('not_found', `There is no view named "${name}" in tool_views.${hint}`);
  }

  /** Some clients list only once, so a list waits a little for servers whose catalog is not yet known. */
  whenListable(view: string): Promise<void> | undefined {
    if (this.#started && this.#awaited.size === 0) return undefined;
    const unknown = this.view(view).sources.filter(({ server }) => !server.catalog);
    for (const { server } of unknown) this.#begin(server);
    const waits = unknown.flatMap(({ server }) => this.#awaited.get(server) ?? []);
    return waits.length > 0 ? Promise.all(waits).then(() => {}) : undefined;
  }

  /** Waits until each server is ready or has failed, for `seconds` at most. */
  async settle(servers: Server[], seconds: number): Promise<void> {
    const unsettled = servers.filter(({ state }) => state === 'idle' || state === 'starting');
    const timeUp = sleep(seconds * 1000, undefined, { ref: false });
    await Promise.race([Promise.allSettled(unsettled.map((server) => server.ready())), timeUp]);
  }

  async close(drainMs: number): Promise<void> {
    for (const cleanup of this.#cleanups.splice(0)) cleanup();
    this.approvals.close();
    this.#providerFiles.close();
    await this.servers.close(drainMs);
    await this.#hooks.close();
    await this.logins.close();
    await Promise.all([this.ledger.close(), this.holds.close()]);
    this.views.close();
    this.ownTools.close();
    this.outputs.close();
  }

  async #load(): Promise<void> {
    const { store, settings } = this.#shared;
    for (const key of [settings.apiKey, settings.adminKey, settings.masterKey]) if (key) this.masker.add(key);
    const stopWatchingSecrets = store.changes.subscribe(SECRET_CHANGED, async ({ workspace, names }) => {
      if (workspace !== this.id) return;
      await this.variables.reloadSecrets();
      for (const name of names as string[]) this.servers.restartUsersOf(name);
    });
    this.#cleanups.push(stopWatchingSecrets);
    await this.variables.reloadSecrets();
    await this.logins.load();
    await this.views.load();
    await this.ledger.load();
  }

  /** A sign-in may bring a server's first catalog, so the next list waits for that as on a first start. */
  #signedIn(name: string, holder: string): void {
    this.servers.signedIn(name, holder === EVERYONE ? undefined : holder);
    const server = this.servers.get(name);
    if (server?.state === 'starting' && !server.catalog && this.#waitedFor.delete(server)) this.#begin(server);
  }

  #observe(server: Server): void {
    const source = this.servers.sources.find((each) => each.server === server);
    if (source) this.ledger.observe(source);
    this.holds.refresh();
  }

  /** A catalog or the ledger has changed. */
  #reconsider(): void {
    this.views.invalidate();
    this.holds.refresh();
  }

  async #prepareServers(config: Config): Promise<() => void> {
    const { servers, stamps, warnings } = await loadServers(config, this);
    const swap = await this.servers.prepare(servers, limitsOf(config));
    return () => {
      swap();
      for (const warning of warnings) if (!this.warnings.includes(warning)) this.log.warn(warning);
      this.warnings = warnings;
      this.#providerFiles.watch(stamps);
    };
  }

  async #reloadProviders(): Promise<void> {
    const { config } = this;
    try {
      const swap = await this.#prepareServers(config);
      if (config !== this.config || this.#providerFiles.isClosed) return;
      swap();
      this.views.invalidate();
      if (this.#started) this.start(this.#started.view);
      this.events.emit('revision');
    } catch (error) {
      this.log.error(`Cannot load the changed providers: ${messageOf(error)}`);
    }
  }

  #begin(server: Server): void {
    if (this.#waitedFor.has(server)) return;
    this.#waitedFor.add(server);
    const settled = this.settle([server], this.limits.first_list_wait_seconds);
    if (!server.catalog)
      this.#awaited.set(
        server,
        settled.finally(() => this.#awaited.delete(server)),
      );
  }
}
