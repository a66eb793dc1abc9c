import type { ServerConfig } from '../config/schema.ts';
import { messageOf } from '../protocol/fault.ts';
import { isObject } from '../protocol/json.ts';
import { inspect } from '../safety/inspect.ts';
import {
  appendLedger,
  type Grounds,
  LEDGER_CHANGED,
  type LedgerEntry,
  type LedgerItem,
  type LedgerKey,
  readLedger,
} from '../store/ledger.ts';
import type { Store } from '../store/store.ts';
import type { Log } from '../telemetry/log.ts';
import { FIRST_SIGHT_MS, type Standing, type Trust } from '../views/trust.ts';
import type { Source } from '../views/view.ts';
import { identityOf } from './dial.ts';

export interface LedgerParts {
  workspace: string;
  store: Store;
  log: Log;
  /** More is trusted than before. */
  onChange(): void;
}

/** All that is trusted of one server. */
interface Page {
  since: number;
  standings: Map<string, 'accepted' | 'trusted'>;
  /** When each was first trusted: by fingerprint, and by name. */
  definitions: Map<string, number>;
  tools: Map<string, number>;
}

/** The fingerprints that one workspace trusts, in memory and in step with the store. */
export class Ledger implements Trust {
  readonly #parts: LedgerParts;
  /** By identity, and then by server: one command may run under two names. */
  readonly #pages = new Map<string, Map<string, Page>>();
  #writing: Promise<unknown> = Promise.resolve();
  #unsubscribe: (() => void) | undefined;

  constructor(parts: LedgerParts) {
    this.#parts = parts;
  }

  async load(): Promise<void> {
    const { store, workspace, onChange } = this.#parts;
    this.#unsubscribe = store.changes.subscribe(LEDGER_CHANGED, async (body) => {
      if (body.workspace !== workspace) return;
      const entries = await readLedger(store, workspace, String(body.server));
      if (entries.filter((entry) => this.#enter(entry)).length > 0) onChange();
    });
    for (const entry of await readLedger(store, workspace)) this.#enter(entry);
  }

  keyOf({ server, config }: Source): LedgerKey {
    return { workspace: this.#parts.workspace, server: server.name, identity: originOf(config).identity };
  }

  standingOf(source: Source, fingerprint: string, tool: string | null): Standing {
    const page = this.#pageOf(source);
    const standing = page?.standings.get(fingerprint);
    if (standing) return standing;
    if (!page || tool === null || originOf(source.config).isFollowed) return 'trusted';
    return page.tools.has(tool) ? 'changed' : 'new';
  }

  definitionSince(source: Source, fingerprint: string | null): number {
    const page = this.#pageOf(source);
    return (fingerprint === null ? page?.since : page?.definitions.get(fingerprint)) ?? Date.now();
  }

  toolSince(source: Source, tool: string): number {
    return this.#pageOf(source)?.tools.get(tool) ?? Date.now();
  }

  /** Call when a server's catalog was read. Trusts its clean tools if it is new, or if its changes need no review. */
  observe(source: Source): void {
    const key = this.keyOf(source);
    const page = this.#pageOf(source);
    const isFirstSight = !page || Date.now() - page.since < FIRST_SIGHT_MS;
    if (!isFirstSight && !originOf(source.config).isFollowed) return;
    const clean = (source.server.catalog?.tools ?? []).flatMap((definition): LedgerItem[] => {
      const { fingerprint, hasStrongFinding } = inspect(definition);
      return hasStrongFinding ? [] : [{ tool: definition.name, fingerprint, definition }];
    });
    const unseen = clean.filter(({ fingerprint }) => !page?.standings.has(fingerprint));
    if (page && unseen.length === 0) return;
    const [grounds, items]: [Grounds, LedgerItem[]] = isFirstSight ? ['first_sight', unseen] : ['followed', clean];
    this.#enter({
      ...key,
      grounds,
      time: Date.now(),
      items: items.map(({ fingerprint, tool }) => [fingerprint, tool]),
    });
    const { store, log } = this.#parts;
    this.#writing = this.#writing
      .then(() => appendLedger(store, key, grounds, items))
      .catch((error) => log.warn(`Cannot write the ledger: ${messageOf(error)}`, { server: key.server }));
  }

  /** A person has read these. It resolves once they are stored, and published in this process. */
  accept(source: Source, items: LedgerItem[]): Promise<void> {
    return appendLedger(this.#parts.store, this.keyOf(source), 'accepted', items);
  }

  async close(): Promise<void> {
    this.#unsubscribe?.();
    await this.#writing;
  }

  #pageOf({ server, config }: Source): Page | undefined {
    return this.#pages.get(originOf(config).identity)?.get(server.name);
  }

  /** Returns whether the entry held anything new. */
  #enter({ server, identity, time, grounds, items }: LedgerEntry): boolean {
    const pages = this.#pages.get(identity) ?? new Map<string, Page>();
    const page = pages.get(server) ?? { since: time, standings: new Map(), definitions: new Map(), tools: new Map() };
    let isNews = !pages.has(server);
    this.#pages.set(identity, pages.set(server, page));
    page.since = Math.min(page.since, time);
    const standing = grounds === 'accepted' ? grounds : 'trusted';
    for (const [fingerprint, tool] of items) {
      const known = page.standings.get(fingerprint);
      if (known === standing || known === 'accepted') continue;
      page.standings.set(fingerprint, standing);
      if (!known) page.definitions.set(fingerprint, time);
      if (tool !== null && !page.tools.has(tool)) page.tools.set(tool, time);
      isNews = true;
    }
    return isNews;
  }
}

const origins = new WeakMap<ServerConfig, { identity: string; isFollowed: boolean }>();

/**
 * An admin's own edit of a provider is no change. Definitions that the admin wrote are followed. Where a provider takes
 * them from a package or an address, they are held as any server's are, and an edit makes a new server.
 */
function originOf(config: ServerConfig): { identity: string; isFollowed: boolean } {
  const known = origins.get(config);
  if (known) return known;
  const { npx, package: packaged, repository, rest } = config.provider ?? {};
  const isRemoteApi = isObject(rest) && /^(?:https?:|\$\{)/i.test(String(rest.openapi));
  const isOwn = config.provider !== undefined && !(npx || packaged || repository || isRemoteApi);
  const origin = {
    identity: isOwn ? 'provider' : identityOf(config),
    isFollowed: isOwn || config.on_change === 'accept',
  };
  origins.set(config, origin);
  return origin;
}
