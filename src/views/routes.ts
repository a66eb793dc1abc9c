import { exposedName, prefixOf } from '../config/names.ts';
import type { ToolConfig, ViewConfig } from '../config/schema.ts';
import type { Tool } from '../protocol/mcp.ts';
import { bindingOf, clashingName, reshapeSchema } from './binding.ts';
import { publishedArguments } from './published.ts';
import type { Review } from './review.ts';
import { keptOutBy, riskOf, unexposedBy, withRisk } from './risk.ts';
import type { Route, Withheld } from './route.ts';
import type { Source } from './view.ts';

/** The route of one tool under its main name, or the reason that it has none. */
export function routeOf(
  source: Source,
  original: Tool,
  settings: ToolConfig,
  view: ViewConfig,
  review: Review,
): Route | Withheld {
  const { server, config } = source;
  const name = settings.name ?? exposedName(prefixOf(server.name, config), original.name);
  const needsApproval = settings.require_approval === true || view.require_approval === true;
  const { findings, hold } = review.verdictOf(source, original, original.name);
  const risk = riskOf(original, config, settings, needsApproval, findings);
  const tool = withRisk(renamed(original, name, settings.description), risk);
  const validates = config.provider !== undefined;
  const route: Route = {
    name,
    tool,
    original,
    target: server,
    settings,
    validates,
    checksResult: config.loaded?.provider.tools?.some((entry) => entry.output_schema && entry.name === original.name),
    published: publishedArguments(config, original),
    risk,
    needsApproval,
    runsCode: config.loaded?.code !== undefined,
    maxInFlight: config.max_in_flight,
  };
  const keptOut = unexposedBy(view, config) ?? keptOutBy(view, risk);
  if (keptOut) return withhold(route, keptOut);
  if (hold) return { ...withhold(route, hold.reason, true), isReviewable: true };
  const { parameters } = settings;
  if (!parameters || Object.keys(parameters).length === 0) return route;
  const clash = clashingName(original.inputSchema, parameters);
  if (clash !== undefined) return withhold(route, `two of its parameters would be named "${clash}"`);
  return {
    ...route,
    tool: { ...tool, inputSchema: reshapeSchema(original.inputSchema, parameters) },
    binding: bindingOf(original.inputSchema, parameters),
    validates: true,
  };
}

export function aliasesOf(route: Route): Route[] {
  return (route.settings.aliases ?? []).map(({ name, description }) => {
    const described = renamed(route.original, name, description ?? route.settings.description);
    return { ...route, name, tool: { ...route.tool, name, description: described.description } };
  });
}

export function withhold({ name, original, target }: Route, reason: string, isHeld = false): Withheld {
  return { name, server: target.name, tool: original.name, reason, isHeld };
}

function renamed(original: Tool, name: string, description: string | undefined): Tool {
  if (description === undefined) return { ...original, name };
  return { ...original, name, description: description.replaceAll('{original}', () => original.description ?? '') };
}
