import { canonicalJson, own } from '../../protocol/json.ts';
import { needsOf } from '../needs.ts';
import type { Config, ServerConfig, ViewConfig } from '../schema.ts';
import { DEFAULT_VIEW, includesWhole, viewsOf } from '../selection.ts';
import { type Converted, mapStrings, withoutUndefined } from './converted.ts';
import { liftCredentials } from './credentials.ts';

/** `kept`: the workspace has another of that name, which stays. */
export type MergeAction = 'added' | 'replaced' | 'unchanged' | 'kept';

export interface Merged {
  name: string;
  action: MergeAction;
}

/** Adds to a configuration, moving credentials into secrets. What is there already stays, unless told otherwise. */
export class Merge {
  readonly config: Config;
  /** Those that must be stored before `config` is. */
  readonly newSecrets = new Map<string, string>();
  readonly notes: string[] = [];
  readonly #stored: ReadonlyMap<string, string>;
  readonly #overwrite: boolean;
  readonly #servers: Map<string, ServerConfig>;
  /** Variables that some entry reads already. A new secret of such a name would take their place. */
  readonly #inUse: Set<string>;

  constructor(base: Config, storedSecrets: ReadonlyMap<string, string>, overwrite: boolean) {
    this.config = { ...base };
    this.#stored = storedSecrets;
    this.#overwrite = overwrite;
    this.#servers = new Map(Object.entries(base.mcp_servers ?? {}));
    this.#inUse = new Set(variablesOf(base));
  }

  add({ config, secrets }: Pick<Converted, 'config' | 'secrets'>): { servers: Merged[]; views: Merged[] } {
    const { mcp_servers: servers = {}, tool_views: views = {}, ...settings } = config;
    for (const variable of variablesOf(config)) this.#inUse.add(variable);
    const hadServers = this.#servers.size > 0;
    const merged = Object.entries(servers).map(([name, server]) => this.#addServer(name, server, secrets));
    this.config.mcp_servers = Object.fromEntries(this.#servers);
    for (const [key, value] of Object.entries(settings)) this.#addSetting(key, value);
    if (hadServers && !this.config.tool_views && views[DEFAULT_VIEW] && !views[DEFAULT_VIEW].include_all) {
      this.notes.push('/mcp showed every server, and now shows the imported view "default".');
    }
    return { servers: merged, views: Object.entries(views).map(([name, view]) => this.#addView(name, view)) };
  }

  /** Has a view include servers whole. A view that is not there is made. */
  include(viewName: string, servers: string[]): void {
    const views = viewsOf(this.config);
    const view = own(views, viewName) ?? {};
    const missing = servers.filter((server) => !includesWhole(view, server));
    if (missing.length === 0) return;
    const include_all_servers = [...(view.include_all_servers ?? []), ...missing];
    this.config.tool_views = { ...views, [viewName]: { ...view, include_all_servers } };
  }

  /** The enabled servers that are reached in the same way, under whatever name. */
  sameConnection(wanted: ServerConfig): string[] {
    const keyOf = ({ command, args, env, url, headers, cwd }: ServerConfig): string =>
      this.#expanded({ command, args, env, url, headers, cwd: wanted.cwd && cwd });
    const key = keyOf(wanted);
    return [...this.#servers].flatMap(([name, server]) =>
      server.enabled !== false && keyOf(server) === key ? name : [],
    );
  }

  #addServer(name: string, server: ServerConfig, secrets: Record<string, string>): Merged {
    const present = this.#servers.get(name);
    const action = this.#actionFor(present && this.#expanded(present), this.#expanded(server));
    if (action === 'kept') return { name, action };
    for (const need of needsOf(server)) this.#carrySecret(need.name, own(secrets, need.name));
    if (action !== 'unchanged') this.#servers.set(name, liftCredentials(name, server, this.#keep));
    return { name, action };
  }

  #addView(name: string, view: ViewConfig): Merged {
    const present = own(this.config.tool_views, name);
    const action = this.#actionFor(present && canonicalJson(present), canonicalJson(view));
    if (action === 'added' || action === 'replaced')
      this.config.tool_views = { ...this.config.tool_views, [name]: view };
    return { name, action };
  }

  #addSetting(key: string, value: unknown): void {
    const present = own<unknown>(this.config, key);
    const action = this.#actionFor(present === undefined ? undefined : canonicalJson(present), canonicalJson(value));
    if (action === 'kept') this.notes.push(`${key} was not carried over, since the workspace has its own.`);
    else Object.assign(this.config, { [key]: value });
  }

  #actionFor(present: string | undefined, incoming: string): MergeAction {
    if (present === undefined) return 'added';
    if (present === incoming) return 'unchanged';
    return this.#overwrite ? 'replaced' : 'kept';
  }

  #secret(name: string): string | undefined {
    return this.newSecrets.get(name) ?? this.#stored.get(name);
  }

  #carrySecret(name: string, value: string | undefined): void {
    const present = this.#secret(name);
    if (value === undefined || value === present) return;
    if (present === undefined || this.#overwrite) this.newSecrets.set(name, value);
    else this.notes.push(`The secret ${name} is stored already, with another value. It was left as it is.`);
  }

  readonly #keep = (wanted: string, value: string): string => {
    for (let count = 1; ; count++) {
      const name = count === 1 ? wanted : `${wanted}_${count}`;
      const present = this.#secret(name);
      if (present === value) return name;
      if (present !== undefined || this.#inUse.has(name)) continue;
      this.newSecrets.set(name, value);
      return name;
    }
  };

  /** With secrets in place of their references, so that an entry equals what an earlier import made of it. */
  #expanded(server: ServerConfig): string {
    const expand = (text: string): string => text.replace(/\$\{(\w+)\}/g, (whole, name) => this.#secret(name) ?? whole);
    return canonicalJson(mapStrings(withoutUndefined(server), expand));
  }
}

function variablesOf({ mcp_servers: servers = {} }: Config): string[] {
  return Object.values(servers).flatMap((server) => needsOf(server).map(({ name }) => name));
}
