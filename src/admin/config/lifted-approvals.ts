import { splitToolReference, stepsOf } from '../../config/composites.ts';
import type { ServerConfig, ViewConfig } from '../../config/schema.ts';
import { toolSettings } from '../../config/selection.ts';
import { canonicalJson, own } from '../../protocol/json.ts';
import type { Tool } from '../../protocol/mcp.ts';
import { takesFrom } from '../../views/compile.ts';
import { keptOutBy, riskOf, unexposedBy } from '../../views/risk.ts';
import { connectionKey, identityOf } from '../../workspace/dial.ts';

/** The parts of a configuration that decide which calls wait for a person. */
export interface Policy {
  servers: Record<string, ServerConfig>;
  views: Record<string, ViewConfig>;
}

/** What stands before a call, weakest first. */
const Gate = { none: 0, anywhere: 1, console: 2 } as const;

/** One tool in one view. */
interface Place {
  view: string;
  gate: number;
  /** Whether a handler in the view could call it. */
  isInReach: boolean;
  isCalled: boolean;
  /** Whether the rule is the tool's own, and not one for the whole view. */
  isOwnRule: boolean;
}

/**
 * Each way in which `after` lets a call through with less approval than `before` asked for. A tool that is taken away
 * along with its approval is no such way. `toolsOf` gives a server's known tools.
 */
export function* liftedApprovals(before: Policy, after: Policy, toolsOf: (server: string) => Tool[]): Iterable<string> {
  const newCode = newCodeByView(before, after);
  for (const [server, entry] of Object.entries(after.servers)) {
    const former = formerName(server, entry, before);
    if (former === undefined) continue;
    const definitions = new Map(toolsOf(former).map((tool) => [tool.name, tool]));
    // A pattern stands for the tools that it will match, which need not be known yet.
    const tools = new Set([...definitions.keys(), ...namedIn(before, former), ...namedIn(after, server), '*']);
    const [placesBefore, placesAfter] = [placesIn(before, former), placesIn(after, server)];
    for (const tool of tools) {
      const old = placesBefore(tool, definitions.get(tool));
      if (old.every(({ gate }) => gate === Gate.none)) continue;
      for (const { view, gate, isInReach, isCalled } of placesAfter(tool, definitions.get(tool))) {
        if (!isInReach || gate >= gateOwed(view, old)) continue;
        const asLenient = old.filter((place) => place.isInReach && place.gate <= gate);
        const couldAlready = (homes: string[]): boolean => asLenient.some((place) => homes.includes(place.view));
        if (!isCalled && newCode.get(view)?.every(couldAlready)) continue;
        const how = gate === Gate.none ? 'without approval' : 'with an approval given outside the console';
        yield `${isCalled ? '' : 'new code in '}the view ${view} could call ${server}/${tool} ${how}`;
      }
    }
  }
}

/** A copy of a server under another name is still that server. Of several with one command, it is the exact match. */
export function formerName(name: string, entry: ServerConfig, { servers }: Policy): string | undefined {
  if (own(servers, name)) return name;
  const sameBy = (keyOf: (config: ServerConfig) => string): string | undefined => {
    const key = keyOf({ ...entry, loaded: undefined });
    return Object.keys(servers).find((other) => keyOf({ ...servers[other], loaded: undefined }) === key);
  };
  return sameBy(connectionKey) ?? sameBy(identityOf);
}

/** What the view itself asked for. A view to which the tool is new owes what the most lenient other one asks for. */
function gateOwed(view: string, old: Place[]): number {
  const same = old.find((place) => place.view === view);
  if (same?.isCalled) return same.gate;
  const calling = old.filter(({ isCalled }) => isCalled).map(({ gate }) => gate);
  const ownRules = old.filter(({ isOwnRule }) => isOwnRule).map(({ gate }) => gate);
  const elsewhere = calling.length > 0 ? Math.min(...calling) : Math.max(...ownRules);
  return Math.max(same?.gate ?? Gate.none, elsewhere);
}

function namedIn({ servers, views }: Policy, server: string): string[] {
  const tables = [own(servers, server)?.tools, ...Object.values(views).map((view) => own(view.tools, server))];
  const stepped = Object.values(views).flatMap((view) => stepsTo(server, view, servers));
  return [...tables.flatMap((table) => Object.keys(table ?? {})), ...stepped];
}

function placesIn({ servers, views }: Policy, server: string): (tool: string, definition?: Tool) => Place[] {
  const entry = own(servers, server) ?? {};
  const all = Object.entries(views).map(([view, config]) => ({
    view,
    config,
    steps: stepsTo(server, config, servers),
  }));
  return (tool, definition) =>
    all.flatMap(({ view, config, steps }) => {
      const { allowed, shown, settings } = toolSettings(server, entry, config, tool);
      const isOwnRule = settings.require_approval === true;
      const isGated = isOwnRule || config.require_approval === true;
      if (!allowed && !isGated) return [];
      const hasCap = config.max_risk !== undefined || config.read_only;
      const isCapped = hasCap && definition && keptOutBy(config, riskOf(definition, entry, settings, isGated));
      const isInReach = allowed && !isCapped && !unexposedBy(config, entry);
      const isCalled = isInReach && (shown || steps.includes(tool));
      const asked = config.approve_in === 'console' ? Gate.console : Gate.anywhere;
      return { view, isInReach, isCalled, isOwnRule, gate: isGated ? asked : Gate.none };
    });
}

/** The tools of `server` that the view's composites call, whether or not it shows them. */
function stepsTo(server: string, view: ViewConfig, servers: Policy['servers']): string[] {
  const steps = Object.values(view.composite_tools ?? {}).flatMap(stepsOf);
  const targets = steps.map(({ tool }) => splitToolReference(tool, Object.keys(servers)));
  return targets.flatMap((target) => (target?.server === server ? target.tool : []));
}

/**
 * A handler can call any tool through the view that called it, shown or not. For each provider's code that is new to a
 * view, this gives the views in which it ran before.
 */
function newCodeByView(before: Policy, after: Policy): Map<string, string[][]> {
  const known = Object.entries(before.views).map(([name, view]) => ({ name, code: codeIn(view, before.servers) }));
  const homesOf = (code: string): string[] => known.filter((view) => view.code.includes(code)).map(({ name }) => name);
  return new Map(
    Object.entries(after.views).map(([name, view]) => {
      const all = codeIn(view, after.servers).map(homesOf);
      return [name, all.filter((homes) => !homes.includes(name))];
    }),
  );
}

function codeIn(view: ViewConfig, servers: Policy['servers']): string[] {
  return Object.entries(servers).flatMap(([server, { provider }]) => {
    const code = provider?.code ?? provider?.code_file;
    return code && (takesFrom(view, server) || stepsTo(server, view, servers).length > 0) ? canonicalJson(code) : [];
  });
}
