import type { Limits } from '../config/limits.ts';
import { referencesIn } from '../config/references.ts';
import type { ServerConfig } from '../config/schema.ts';
import { messageOf } from '../protocol/fault.ts';
import type { Catalog } from '../protocol/mcp.ts';
import type { Era } from '../protocol/revisions.ts';
import { readCatalog, saveCatalog } from '../store/catalogs.ts';
import type { Store } from '../store/store.ts';
import type { Log } from '../telemetry/log.ts';
import type { Server } from '../upstream/server.ts';
import { Supervisor } from '../upstream/supervisor.ts';
import type { Source } from '../views/view.ts';
import { connectionKey, type DialParts, dialOf, identityOf, maskCredentials } from './dial.ts';

export interface ServersParts extends DialParts {
  workspace: string;
  store: Store;
  log: Log;
  /** A server's catalog changed. */
  onCatalog(server: Server): void;
  onState(server: Server): void;
}

interface Entry extends Source {
  /** The workspace's limits with the server's own timeout. */
  limits: Limits;
}

/** The running servers of one workspace. */
export class Servers {
  readonly #parts: ServersParts;
  readonly #draining = new Set<Server>();
  #entries = new Map<string, Entry>();

  constructor(parts: ServersParts) {
    this.#parts = parts;
  }

  /** In the order of the configuration. */
  get sources(): Source[] {
    return [...this.#entries.values()];
  }

  get(name: string): Server | undefined {
    return this.#entries.get(name)?.server;
  }

  /**
   * Readies a new set of servers without starting or stopping any, and returns the swap, which cannot fail.
   * A server whose connection would be the same is kept. The others finish their calls and end.
   */
  async prepare(configs: Record<string, ServerConfig>, limits: Limits): Promise<() => void> {
    const next = new Map<string, Entry>();
    for (const [name, config] of Object.entries(configs)) {
      maskCredentials(config, this.#parts);
      if (config.enabled === false) continue;
      const current = this.#entries.get(name);
      const isSame = current && connectionKey(current.config) === connectionKey(config);
      const own = { ...limits, timeout_seconds: config.timeout_seconds ?? limits.timeout_seconds };
      next.set(name, { config, limits: own, server: isSame ? current.server : await this.#create(name, config, own) });
    }
    return () => {
      const gone = this.sources.filter(({ server }) => next.get(server.name)?.server !== server);
      this.#entries = next;
      for (const { server } of gone) void this.#drain(server, limits.max_call_seconds * 1000);
    };
  }

  /** Reconnects the servers whose entry refers to a variable. */
  restartUsersOf(variable: string): void {
    for (const { server, config } of this.#entries.values()) {
      if (referencesIn(connectionKey(config)).some(({ name }) => name === variable)) server.restart();
    }
  }

  async close(drainMs: number): Promise<void> {
    const all = [...this.sources.map(({ server }) => server), ...this.#draining];
    await Promise.all(all.map((server) => server.close(drainMs)));
  }

  async #drain(server: Server, drainMs: number): Promise<void> {
    this.#draining.add(server);
    await server.close(drainMs);
    this.#draining.delete(server);
  }

  async #create(name: string, config: ServerConfig, limits: Limits): Promise<Server> {
    const { store, workspace, masker } = this.#parts;
    const log = this.#parts.log.with({ server: name });
    const identity = identityOf(config);
    const stored = await readCatalog(store, workspace, name);
    let known = stored?.identity === identity ? stored : undefined;
    const onCatalog = (catalog: Catalog, era: Era): void => {
      if (catalog === known?.catalog && era === known.era) return;
      known = { identity, era, catalog };
      this.#parts.onCatalog(server);
      saveCatalog(store, workspace, name, known).catch((error) =>
        log.warn(`Cannot store its catalog: ${messageOf(error)}`),
      );
    };
    const server: Server = new Supervisor({
      name,
      log,
      masker,
      known,
      onCatalog,
      dial: dialOf(config, this.#parts),
      forwardsRoots: config.forward_roots === true,
      isCheapToDial: config.url !== undefined,
      limits: () => this.#entries.get(name)?.limits ?? limits,
      onState: () => this.#parts.onState(server),
    });
    return server;
  }
}
