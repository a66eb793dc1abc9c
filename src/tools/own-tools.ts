import { boundsOf } from '../config/bounds.ts';
import { HOOK_RESULT_SCHEMA } from '../pipeline/hook-result.ts';
import { Sandbox } from '../providers/sandbox/sandbox.ts';
import type { Store } from '../store/store.ts';
import { appUriOf } from '../views/apps.ts';
import { compileView, type ViewInputs } from '../views/compile.ts';
import { type Route, serverOf } from '../views/route.ts';
import { withhold } from '../views/routes.ts';
import type { View } from '../views/view.ts';
import { runCodeRoute } from './code/run-code.ts';
import { compileComposites } from './composite/compile.ts';
import { Selector } from './output/selector.ts';
import { outputRoutes } from './output/tools.ts';
import { widenOutputSchema } from './output/widen.ts';
import type { ToolHost } from './own-tool.ts';
import { Finder } from './search/finder.ts';
import { SearchTools } from './search/tools.ts';

const NAME_TAKEN = 'one of the view\'s own tools has its name. Give it a "name" or a "prefix"';

/** Adds Toolyard's own tools to the views of one workspace, and owns what they run on. */
export class OwnTools {
  readonly #host: ToolHost;
  readonly #finder: Finder;
  readonly #selector = new Selector();
  readonly #sandbox = new Sandbox();
  readonly #readers: Route[];

  constructor(host: ToolHost, store: Store, environment: NodeJS.ProcessEnv) {
    this.#host = host;
    this.#finder = new Finder(host, store, environment);
    this.#readers = outputRoutes(host, this.#selector);
  }

  compile(inputs: ViewInputs): View {
    const base = compileView(inputs);
    const configs = new Map(inputs.sources.map(({ server, config }) => [server, config]));
    const hidesSchemas = (inputs.config.exposure_mode ?? 'direct') !== 'direct';
    const finished = (route: Route): Route => {
      const server = serverOf(route);
      // An app draws from the whole result, and could make nothing of a preview.
      const feedsApp = !hidesSchemas && appUriOf(route.tool) !== undefined;
      const settings = feedsApp ? { cache_output: false, ...route.settings } : route.settings;
      const bounds = boundsOf(this.#host.config, server && configs.get(server), settings);
      return { ...route, bounds, validates: route.validates || hidesSchemas };
    };
    const composites = compileComposites(this.#host, base, inputs.sources);
    const claims = [...base.tools.values(), ...composites.routes].map(finished);
    const tools = byName(claims);
    const gates = this.#gatesOf({ ...base, tools })?.map(finished);
    const shown = gates ?? [...tools.values()].map((route) => widened(route, inputs.config.hooks !== undefined));
    const readers = [...claims, ...shown].some(({ bounds }) => bounds) ? this.#readers : [];
    for (const { name } of readers) tools.delete(name);
    const displaced = claims.filter((route) => tools.get(route.name) !== route);
    return {
      ...base,
      tools,
      routes: byName([...shown, ...readers]),
      sources: [...new Set([...base.sources, ...composites.sources])],
      warnings: [...base.warnings, ...composites.warnings],
      withheld: [...base.withheld, ...composites.withheld, ...displaced.map((route) => withhold(route, NAME_TAKEN))],
    };
  }

  close(): void {
    this.#selector.close();
    this.#sandbox.close();
    this.#finder.close();
  }

  /** What a view lists in place of its tools, unless it lists them directly. */
  #gatesOf(view: View): Route[] | undefined {
    const [host, finder] = [this.#host, this.#finder];
    const gates = (server?: string, isCodeMode = false): Route[] => {
      const search = new SearchTools(host, finder, { view, server });
      const caller = isCodeMode ? runCodeRoute({ host, finder, sandbox: this.#sandbox }, view) : search.callRoute();
      return [search.searchRoute(), search.describeRoute(), caller];
    };
    const { exposure_mode: mode = 'direct' } = view.config;
    if (mode === 'direct') return undefined;
    if (mode !== 'search_per_server') return gates(undefined, mode === 'code');
    const composites = [...view.tools.values()].filter((route) => !serverOf(route));
    return [...view.sources.flatMap(({ server }) => gates(server.name)), ...composites];
  }
}

/** Of two routes with one name, the later stays. */
function byName(routes: Route[]): Map<string, Route> {
  return new Map(routes.map((route) => [route.name, route]));
}

function widened(route: Route, hasHooks: boolean): Route {
  const { tool, bounds } = route;
  if (!(bounds || hasHooks) || !tool.outputSchema) return route;
  const outputSchema = widenOutputSchema(tool.outputSchema, hasHooks ? HOOK_RESULT_SCHEMA : undefined);
  return { ...route, tool: { ...tool, outputSchema } };
}
