import type { ViewConfig } from '../config/schema.ts';
import { messageOf } from '../protocol/fault.ts';
import { own } from '../protocol/json.ts';
import { type NameOwners, readNameOwners, saveNameOwners } from '../store/name-owners.ts';
import type { Store } from '../store/store.ts';
import type { Log } from '../telemetry/log.ts';
import type { ViewInputs } from '../views/compile.ts';
import { ownerKey, reservedNames } from '../views/ownership.ts';
import type { Source, View } from '../views/view.ts';

export interface ViewsParts {
  workspace: string;
  store: Store;
  log: Log;
  sources(): Source[];
  compile(inputs: Omit<ViewInputs, 'trust'>): View;
}

/** `after` is absent when the view was taken out of the configuration. */
export type ViewWatcher = (before: View, after: View | undefined) => void;

/** The compiled views of one workspace. A view is compiled when it is first needed after a change. */
export class Views {
  readonly #parts: ViewsParts;
  readonly #compiled = new Map<string, View>();
  readonly #watched = new Map<string, { announced: View; watchers: Set<ViewWatcher> }>();
  readonly #warned = new Set<string>();
  #configs: Record<string, ViewConfig> = {};
  #owners = new Map<string, NameOwners>();
  #announcement: NodeJS.Immediate | undefined;

  constructor(parts: ViewsParts) {
    this.#parts = parts;
  }

  async load(): Promise<void> {
    this.#owners = await readNameOwners(this.#parts.store, this.#parts.workspace);
  }

  get names(): string[] {
    return Object.keys(this.#configs);
  }

  get(name: string): View | undefined {
    return this.#compiled.get(name) ?? this.#compile(name);
  }

  /** What a view would be with these servers. Nothing is kept of it. */
  plan(name: string, config: ViewConfig, sources: Source[]): View {
    return this.#parts.compile({ name, config, sources, owners: this.#owners.get(name) ?? new Map() });
  }

  configure(configs: Record<string, ViewConfig>): void {
    this.#configs = configs;
    this.invalidate();
  }

  /** Call when anything that views are compiled from has changed. No call sees an old table after it. */
  invalidate(): void {
    this.#compiled.clear();
    this.#announcement ??= setImmediate(() => this.#announce());
  }

  /** Tells `watcher` of each new table of the view. It need not differ from the last. */
  watch(view: View, watcher: ViewWatcher): () => void {
    const watched = this.#watched.getOrInsertComputed(view.name, () => ({ announced: view, watchers: new Set() }));
    watched.watchers.add(watcher);
    return () => {
      watched.watchers.delete(watcher);
      if (watched.watchers.size === 0 && this.#watched.get(view.name) === watched) this.#watched.delete(view.name);
    };
  }

  close(): void {
    clearImmediate(this.#announcement);
  }

  #announce(): void {
    this.#announcement = undefined;
    for (const [name, watched] of [...this.#watched]) {
      const [before, after] = [watched.announced, this.get(name)];
      if (after) watched.announced = after;
      for (const watcher of [...watched.watchers]) watcher(before, after);
    }
  }

  #compile(name: string): View | undefined {
    const config = own(this.#configs, name);
    if (!config) return undefined;
    const owners = this.#owners.get(name) ?? new Map();
    const view = this.#parts.compile({ name, config, sources: this.#parts.sources(), owners });
    this.#compiled.set(name, view);
    this.#warnOnce(view);
    this.#rememberOwners(view, owners);
    return view;
  }

  #warnOnce({ name, warnings, withheld }: View): void {
    const holds = withheld
      .filter(({ isHeld, isReviewable }) => isHeld && !isReviewable)
      .map((each) => `${each.server}/${each.tool} is held: ${each.reason}`);
    for (const warning of [...warnings, ...holds]) {
      if (!this.#warned.has(warning)) this.#parts.log.warn(warning, { view: name });
      this.#warned.add(warning);
    }
  }

  /** Not while a first start is under way: the earlier in the configuration must win, however slowly it starts. */
  #rememberOwners(view: View, before: NameOwners): void {
    const isAwaited = ({ server }: Source): boolean => !server.catalog && server.state !== 'failed';
    if (before.size === 0 && view.sources.some(isAwaited)) return;
    const owners = reservedNames(view.withheld, before);
    for (const route of view.tools.values()) owners.set(route.name, ownerKey(route));
    if (owners.size === before.size && [...owners].every(([name, owner]) => before.get(name) === owner)) return;
    this.#owners.set(view.name, owners);
    const { store, workspace, log } = this.#parts;
    saveNameOwners(store, workspace, view.name, owners).catch((error) =>
      log.warn(`Cannot store names: ${messageOf(error)}`),
    );
  }
}
