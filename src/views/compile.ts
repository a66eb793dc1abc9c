import type { ViewConfig } from '../config/schema.ts';
import { includesWhole, toolSettings } from '../config/selection.ts';
import { own } from '../protocol/json.ts';
import type { NameOwners } from '../store/name-owners.ts';
import { holdNotice } from './hold-notice.ts';
import { settleNames } from './ownership.ts';
import { Review } from './review.ts';
import { isWithheld, type Route, type Withheld } from './route.ts';
import { aliasesOf, routeOf } from './routes.ts';
import type { Trust } from './trust.ts';
import type { Source, View } from './view.ts';
import { warningsOf } from './warnings.ts';

export interface ViewInputs {
  name: string;
  config: ViewConfig;
  /** Every running server of the workspace, in the order of the configuration. */
  sources: readonly Source[];
  owners: NameOwners;
  trust: Trust;
}

/** Turns the configuration and the servers' catalogs into one view's table. */
export function compileView(inputs: ViewInputs): View {
  const { name, config } = inputs;
  const sources = inputs.sources.filter(({ server }) => takesFrom(config, server.name));
  const review = new Review(inputs.sources, inputs.trust);
  const claims: Route[] = [];
  const withheld: Withheld[] = [];
  for (const source of sources) {
    for (const tool of source.server.catalog?.tools ?? []) {
      const { shown, settings } = toolSettings(source.server.name, source.config, config, tool.name);
      if (!shown) continue;
      const entry = routeOf(source, tool, settings, config, review);
      if (isWithheld(entry)) withheld.push(entry);
      else claims.push(entry, ...aliasesOf(entry));
    }
  }
  const { routes, held } = settleNames(claims, inputs.owners, withheld);
  withheld.push(...held);
  return {
    name,
    config,
    instructions: [config.description, holdNotice(withheld)].filter(Boolean).join('\n\n') || undefined,
    routes,
    tools: routes,
    withheld,
    review,
    sources,
    warnings: sources.flatMap((source) => warningsOf(source, config)),
    step: stepsOf(inputs, review),
  };
}

export function takesFrom(view: ViewConfig, server: string): boolean {
  return (
    includesWhole(view, server) || (own(view.tools, server) !== undefined && !view.exclude_servers?.includes(server))
  );
}

/** Step routes are compiled on first use, since most views have none. */
function stepsOf({ config, sources }: ViewInputs, review: Review): View['step'] {
  const compiled = new Map<string, Route | Withheld>();
  const compile = (serverName: string, toolName: string): Route | Withheld | undefined => {
    const source = sources.find(({ server }) => server.name === serverName);
    const tool = source?.server.catalog?.tools.find(({ name }) => name === toolName);
    if (!source || !tool) return undefined;
    const { allowed, settings } = toolSettings(serverName, source.config, config, toolName);
    return allowed ? routeOf(source, tool, settings, config, review) : undefined;
  };
  return (server, tool) => {
    const key = JSON.stringify([server, tool]);
    const entry = compiled.get(key) ?? compile(server, tool);
    if (entry) compiled.set(key, entry);
    return entry;
  };
}
