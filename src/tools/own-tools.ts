import { boundsOf } from '../config/bounds.ts';
import { own } from '../protocol/json.ts';
import { compileView, type ViewInputs } from '../views/compile.ts';
import { type Route, serverOf } from '../views/route.ts';
import { withhold } from '../views/routes.ts';
import type { View } from '../views/view.ts';
import { Selector } from './output/selector.ts';
import { outputRoutes } from './output/tools.ts';
import { widenOutputSchema } from './output/widen.ts';
import type { ToolHost } from './own-tool.ts';

/** Adds Toolyard's own tools to the views of one workspace, and owns what they run on. */
export class OwnTools {
  readonly #host: ToolHost;
  readonly #selector = new Selector();
  readonly #readers: Route[];

  constructor(host: ToolHost) {
    this.#host = host;
    this.#readers = outputRoutes(host, this.#selector);
  }

  compile(inputs: ViewInputs): View {
    const view = compileView(inputs);
    const tools = [...view.tools.values()].map((route) => this.#bounded(route));
    const readers = tools.some(({ bounds }) => bounds) ? this.#readers : [];
    const taken = byName(readers);
    const kept = tools.filter(({ name }) => !taken.has(name));
    const displaced = tools.filter(({ name }) => taken.has(name)).map((route) => withhold(route, NAME_TAKEN));
    return {
      ...view,
      routes: byName([...kept.map(listed), ...readers]),
      tools: byName(kept),
      withheld: [...view.withheld, ...displaced],
    };
  }

  close(): void {
    this.#selector.close();
  }

  #bounded(route: Route): Route {
    const { config } = this.#host;
    const server = serverOf(route);
    return { ...route, bounds: boundsOf(config, server && own(config.mcp_servers, server.name), route.settings) };
  }
}

const NAME_TAKEN = 'one of the view\'s own tools has its name. Give it a "name" or a "prefix"';

function byName(routes: Route[]): Map<string, Route> {
  return new Map(routes.map((route) => [route.name, route]));
}

function listed(route: Route): Route {
  const { tool, bounds } = route;
  if (!bounds || !tool.outputSchema) return route;
  return { ...route, tool: { ...tool, outputSchema: widenOutputSchema(tool.outputSchema) } };
}
