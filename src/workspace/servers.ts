import type { Limits } from '../config/limits.ts';
import { needsOf } from '../config/needs.ts';
import type { LoadedProvider } from '../config/provider-files.ts';
import type { ServerConfig } from '../config/schema.ts';
import type { Principal } from '../identity/principal.ts';
import { messageOf } from '../protocol/fault.ts';
import type { Catalog } from '../protocol/mcp.ts';
import type { Era } from '../protocol/revisions.ts';
import type { Hosting } from '../providers/hosting.ts';
import { type KnownServer, readCatalog, type StoredCatalog, saveCatalog } from '../store/catalogs.ts';
import type { Store } from '../store/store.ts';
import type { Log } from '../telemetry/log.ts';
import { ScopedServer } from '../upstream/scoped.ts';
import type { Server } from '../upstream/server.ts';
import { Supervisor, type SupervisorOptions } from '../upstream/supervisor.ts';
import type { Source } from '../views/view.ts';
import { connectionKey, type DialParts, dialOf, identityOf, maskCredentials } from './dial.ts';
import { hostingOf, providerWarnings } from './hosting.ts';
import { LastGood, unlessStarted } from './last-good.ts';
import { isPersonal } from './oauth.ts';

export interface ServersParts extends DialParts {
  store: Store;
  log: Log;
  /** For servers that are only looked at. They neither have nor become a last good version. */
  isDraft?: boolean;
  /** A server's catalog changed. */
  onCatalog(server: Server): void;
  onState(server: Server): void;
  onAnnouncement(server: Server, list: string): void;
}

interface Entry extends Source {
  /** The workspace's limits with the server's own timeout. */
  limits: Limits;
  /** A changed provider takes over only once it has started, so a broken save leaves the last good one serving. */
  successor?: Entry;
}

/** The running servers of one workspace. */
export class Servers {
  /** Every entry as it was last saved, those of the providers folder and disabled ones too. */
  configs: Record<string, ServerConfig> = {};
  readonly #parts: ServersParts;
  readonly #lastGood: LastGood | undefined;
  readonly #draining = new Set<Server>();
  #entries = new Map<string, Entry>();

  constructor(parts: ServersParts) {
    this.#parts = parts;
    this.#lastGood = parts.isDraft ? undefined : new LastGood(parts);
  }

  /** In the order of the configuration. */
  get sources(): Source[] {
    return [...this.#entries.values()];
  }

  get(name: string): Server | undefined {
    return this.#entries.get(name)?.server;
  }

  /** The saved versions of providers whose last good ones still serve in their place. */
  get successors(): Server[] {
    return [...this.#entries.values()].flatMap(({ successor }) => successor?.server ?? []);
  }

  /** What a provider of this name is lent, for one that is tried and not published. */
  hostingOf(name: string, loaded: LoadedProvider, { rights }: Principal): Hosting {
    // Beside a file too, the draft of someone who is no operator reads stored secrets alone.
    return hostingOf(name, loaded, { ...this.#parts, isStored: this.#parts.isStored || !rights.includes('operator') });
  }

  /**
   * Readies a new set of servers without starting or stopping any, and returns the swap, which cannot fail.
   * A server whose connection would be the same is kept. The others finish their calls and end.
   */
  async prepare(configs: Record<string, ServerConfig>, limits: Limits): Promise<() => void> {
    const { store, workspace } = this.#parts;
    for (const config of Object.values(configs)) maskCredentials(config, this.#parts);
    const enabled = Object.entries(configs).filter(([, config]) => config.enabled !== false);
    const stored = new Map<string, StoredCatalog>();
    for (const [name, config] of enabled) {
      if (!this.#running(name, config)) stored.set(name, await readCatalog(store, workspace, name));
    }
    await this.#lastGood?.read();
    return () => {
      const before = this.#all();
      const next = enabled.map(([name, config]): [string, Entry] => {
        const own = { ...limits, timeout_seconds: config.timeout_seconds ?? limits.timeout_seconds };
        const server = this.#running(name, config) ?? this.#create(name, config, own, stored.get(name));
        return [name, this.#behindLastGood({ config, server, limits: own })];
      });
      this.configs = configs;
      this.#entries = new Map(next);
      this.#lastGood?.keepOnly(enabled.flatMap(([name, { provider }]) => (provider ? name : [])));
      const kept = new Set(this.#all());
      for (const server of before) if (!kept.has(server)) void this.#drain(server, limits.max_call_seconds * 1000);
      // Its status tells of a failure.
      for (const [, { server, successor }] of next)
        if (server.state !== 'idle') successor?.server.ready().catch(() => {});
    };
  }

  /** Reconnects the servers that read a variable when they start. */
  restartUsersOf(variable: string): void {
    for (const { server, config } of this.#versions()) {
      if (needsOf(config).some(({ name, read }) => name === variable && read === 'start')) server.restart();
    }
  }

  /** Someone has signed in to a server, or out. Without a user, it is the sign-in that all share. */
  signedIn(name: string, user: string | undefined): void {
    const entry = this.#entries.get(name);
    if (entry?.config.url === undefined) return;
    if (user === undefined) entry.server.restart();
    else entry.server.restartFor?.(user);
  }

  async close(drainMs: number): Promise<void> {
    const all = [...this.#all(), ...this.#draining];
    await Promise.all(all.map((server) => server.close(drainMs)));
    await this.#lastGood?.close();
  }

  #versions(): Entry[] {
    return [...this.#entries.values()].flatMap((entry) => (entry.successor ? [entry, entry.successor] : entry));
  }

  #all(): Server[] {
    return this.#versions().map(({ server }) => server);
  }

  #running(name: string, config: ServerConfig): Server | undefined {
    const current = this.#entries.get(name);
    const key = connectionKey(config);
    return [current, current?.successor].find((entry) => entry && connectionKey(entry.config) === key)?.server;
  }

  #behindLastGood(wanted: Entry): Entry {
    const current = this.#entries.get(wanted.server.name);
    if (!wanted.config.provider || current?.server === wanted.server) return wanted;
    const isServing = current?.server.state === 'ready' || (current?.successor && current.server.state !== 'idle');
    if (!current?.config.provider || !isServing) return this.#behindStored(wanted);
    const { provider, loaded, protocol, scope, forward_roots } = current.config;
    const config = { ...wanted.config, provider, loaded, protocol, scope, forward_roots };
    return { config, limits: wanted.limits, server: current.server, successor: wanted };
  }

  /** With no version running here, the one that last started anywhere stands by. */
  #behindStored(wanted: Entry): Entry {
    const { server: saved, limits } = wanted;
    const config = this.#lastGood?.before(saved.name, wanted.config);
    if (!config || saved.state === 'ready') return wanted;
    const dial = unlessStarted(saved, dialOf(config, this.#parts));
    return { config, limits, server: this.#create(saved.name, config, limits, undefined, dial), successor: wanted };
  }

  #stateChanged(server: Server): void {
    const entry = this.#entries.get(server.name);
    if (server.state === 'ready' && entry?.successor?.server === server) {
      this.#entries.set(server.name, entry.successor);
      this.#parts.onCatalog(server);
      void this.#drain(entry.server, entry.limits.max_call_seconds * 1000);
    }
    const serving = this.#entries.get(server.name);
    if (server.state === 'ready' && serving?.server === server && !serving.successor) {
      this.#lastGood?.keep(server.name, serving.config);
    }
    this.#parts.onState(server);
  }

  #providerWarnings(name: string): string[] {
    const { config, server, successor } = this.#entries.get(name) ?? {};
    const loaded = (successor?.config ?? config)?.loaded;
    const serving = server?.state === 'ready' ? 'The last good version is serving. The saved one' : 'The saved version';
    const reason = successor?.server.status().reason;
    const waiting = reason && `${serving} ${reason}`;
    return [...(waiting ? [waiting] : []), ...(loaded ? providerWarnings(loaded, this.#parts) : [])];
  }

  async #drain(server: Server, drainMs: number): Promise<void> {
    this.#draining.add(server);
    this.#parts.logins.forgetNeed(server.name);
    await server.close(drainMs);
    this.#draining.delete(server);
  }

  #create(
    name: string,
    config: ServerConfig,
    limits: Limits,
    stored: StoredCatalog | undefined,
    dial = dialOf(config, this.#parts),
  ): Server {
    const { store, workspace, masker } = this.#parts;
    const log = this.#parts.log.with({ server: name });
    const identity = identityOf(config);
    const known = (): KnownServer | undefined => (stored?.()?.identity === identity ? stored() : undefined);
    let latest: KnownServer | undefined;
    const onCatalog = (catalog: Catalog, era: Era): void => {
      latest ??= known();
      if (catalog === latest?.catalog && era === latest.era) return;
      latest = { identity, era, catalog };
      this.#parts.onCatalog(server);
      saveCatalog(store, workspace, name, latest).catch((error) =>
        log.warn(`Cannot store its catalog: ${messageOf(error)}`),
      );
    };
    const options: SupervisorOptions = {
      name,
      log,
      masker,
      known,
      onCatalog,
      dial,
      warnings: () => (server === this.get(name) ? this.#providerWarnings(name) : []),
      forwardsRoots: config.forward_roots === true,
      isCheapToDial: config.url !== undefined,
      limits: () => this.#entries.get(name)?.limits ?? limits,
      onState: () => this.#stateChanged(server),
      onAnnouncement: (list) => this.#parts.onAnnouncement(server, list),
    };
    // A remote server may yet turn out to want each user signed in.
    const isShared = config.scope === 'shared' || (config.scope === undefined && config.url === undefined);
    const server: Server = isShared
      ? new Supervisor(options)
      : new ScopedServer(config.scope, isPersonal(name, config, this.#parts.logins), options);
    return server;
  }
}
