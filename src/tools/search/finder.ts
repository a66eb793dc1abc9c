import type { EmbeddingsConfig } from '../../config/embeddings.ts';
import { nearest } from '../../config/nearest.ts';
import { listedTool, type Wanted } from '../../pipeline/resolve.ts';
import type { Tool } from '../../protocol/mcp.ts';
import type { Store } from '../../store/store.ts';
import { isForModel } from '../../views/apps.ts';
import { type Route, serverOf } from '../../views/route.ts';
import type { View } from '../../views/view.ts';
import type { ToolHost } from '../own-tool.ts';
import type { Embedder } from './embedder.ts';
import type { Ranking } from './ranking.ts';

/** The tools of one view, or those of one server in it. */
export interface Scope {
  view: View;
  server?: string;
}

interface Entry {
  route: Route;
  tool: Tool;
  server: string;
}

const SUGGESTIONS = 5;

/** The server that a tool is said to come from. A composite comes from its view. */
export function originOf(route: Route, view: View): string {
  return serverOf(route)?.name ?? view.name;
}

export function toolsIn({ view, server }: Scope): Route[] {
  const all = [...view.tools.values()].filter(({ tool }) => isForModel(tool));
  return server === undefined ? all : all.filter((route) => serverOf(route)?.name === server);
}

/** A tool that is found by searching, and so is not listed. */
export function foundTool(name: string, server: string | undefined): Wanted {
  const isInScope = (owner: string | undefined): boolean => server === undefined || owner === server;
  return {
    ...listedTool(name),
    find(view) {
      const route = view.tools.get(name);
      if (route && isForModel(route.tool) && isInScope(serverOf(route)?.name)) return route;
      return view.withheld.find((each) => each.name === name && isInScope(each.server));
    },
  };
}

/** Searches views. A scope is indexed on its first search, and the index goes when the view is swapped. */
export class Finder {
  readonly #host: ToolHost;
  readonly #shared: { store: Store; environment: NodeJS.ProcessEnv };
  readonly #closing = new AbortController();
  readonly #rankings = new WeakMap<View, Map<string | undefined, Promise<Ranking<Entry>>>>();
  readonly #embedders = new WeakMap<EmbeddingsConfig, Promise<Embedder>>();

  constructor(host: ToolHost, store: Store, environment: NodeJS.ProcessEnv) {
    this.#host = host;
    this.#shared = { store, environment };
  }

  /** An empty query lists all. */
  async search(scope: Scope, query: string, count: number): Promise<{ routes: Route[]; total: number }> {
    if (query.trim() === '' || query.trim() === '*') {
      const all = toolsIn(scope);
      return { routes: all.slice(0, count), total: all.length };
    }
    const { best, total } = await (await this.#rankingOf(scope)).search(query, count, await this.#embedder());
    return { routes: best.map(({ route }) => route), total };
  }

  /** What an unknown name may have meant: a server's own name for a tool, a near spelling, or the same words. */
  async suggest(scope: Scope, name: string): Promise<string[]> {
    const tools = toolsIn(scope);
    const renamed = tools.filter(({ original }) => original.name === name).map((route) => route.name);
    const misspelt = nearest(
      name,
      tools.map((route) => route.name),
      SUGGESTIONS - 2,
    );
    const { best } = await (await this.#rankingOf(scope)).search(name, SUGGESTIONS);
    return [...new Set([...renamed, ...misspelt, ...best.map(({ tool }) => tool.name)])].slice(0, SUGGESTIONS);
  }

  close(): void {
    this.#closing.abort();
  }

  #rankingOf(scope: Scope): Promise<Ranking<Entry>> {
    const ofView = this.#rankings.get(scope.view) ?? new Map<string | undefined, Promise<Ranking<Entry>>>();
    const entryOf = (route: Route): Entry => ({ route, tool: route.tool, server: originOf(route, scope.view) });
    const build = async (): Promise<Ranking<Entry>> =>
      (await import('./ranking.ts')).Ranking.of(toolsIn(scope).map(entryOf));
    const ranking = ofView.get(scope.server) ?? build();
    this.#rankings.set(scope.view, ofView.set(scope.server, ranking));
    return ranking;
  }

  #embedder(): Promise<Embedder> | undefined {
    const config = this.#host.config.embeddings;
    if (!config) return undefined;
    const parts = { ...this.#shared, host: this.#host, signal: this.#closing.signal };
    const embedder =
      this.#embedders.get(config) ?? import('./embedder.ts').then(({ Embedder }) => new Embedder(config, parts));
    this.#embedders.set(config, embedder);
    return embedder;
  }
}
