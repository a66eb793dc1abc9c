import { own } from '../protocol/json.ts';
import { isPattern, matchesPattern } from './patterns.ts';
import type { Config, ParameterConfig, ServerConfig, ToolConfig, ViewConfig } from './schema.ts';

export const DEFAULT_VIEW = 'default';

/** With no views at all, one view shows every server. */
export function viewsOf({ tool_views: views = {} }: Config): Record<string, ViewConfig> {
  return Object.keys(views).length > 0 ? views : { [DEFAULT_VIEW]: { include_all: true } };
}

/** Under `include_all`, a server is not taken whole when its `*` entry hides the tools that the view does not name. */
export function includesWhole(view: ViewConfig, server: string): boolean {
  if (view.exclude_servers?.includes(server)) return false;
  if (view.include_all_servers?.includes(server)) return true;
  return view.include_all === true && own(view.tools, server)?.['*']?.enabled !== false;
}

export interface ToolSettings {
  /** Whether the server's entry lets the tool be used at all. Steps need only this. */
  allowed: boolean;
  /** Whether the view shows it too. */
  shown: boolean;
  /** The server's entry under the view's. */
  settings: ToolConfig;
}

/** What the configuration says about one tool in one view. */
export function toolSettings(serverName: string, server: ServerConfig, view: ViewConfig, tool: string): ToolSettings {
  const ofServer = entryFor(server.tools, tool);
  const ofView = entryFor(own(view.tools, serverName), tool);
  const isAllowlist = server.other_tools === 'hidden' || (server.other_tools !== 'shown' && namesAnyTool(server));
  const allowed = ofServer ? ofServer.enabled !== false : !isAllowlist;
  const chosen = ofView ? ofView.enabled !== false : includesWhole(view, serverName);
  const shown = allowed && chosen && !view.exclude_servers?.includes(serverName);
  return { allowed, shown, settings: underView(ofServer ?? {}, ofView ?? {}) };
}

/** Whether any call in the view may need approval, those of steps included. */
export function hasApprovals({ mcp_servers: servers = {} }: Config, view: ViewConfig): boolean {
  const tables = [...Object.values(servers).map(({ tools }) => tools), ...Object.values(view.tools ?? {})];
  const entries = tables.flatMap((table) => Object.values(table ?? {}));
  return [view, ...entries].some((entry) => entry.require_approval);
}

function namesAnyTool({ tools }: ServerConfig): boolean {
  for (const _name in tools) return true;
  return false;
}

const patternsByTable = new WeakMap<object, string[]>();

/** Every matching pattern in order, and then the tool's own entry. */
function entryFor(table: Record<string, ToolConfig> | undefined, tool: string): ToolConfig | undefined {
  if (!table) return undefined;
  const patterns = patternsByTable.getOrInsertComputed(table, () => Object.keys(table).filter(isPattern));
  const keys = [...patterns.filter((pattern) => matchesPattern(pattern, tool)), tool];
  const entries = keys.flatMap((key) => own(table, key) ?? []);
  return entries.length > 0 ? entries.reduce((under, over) => merge(under, over, overlay)) : undefined;
}

/** A view changes any field, but neither lifts an approval nor touches a parameter that the server's entry hides. */
function underView(server: ToolConfig, view: ToolConfig): ToolConfig {
  const merged = merge(server, view, (under, over) => (under.hidden ? under : overlay(under, over)));
  return server.require_approval ? { ...merged, require_approval: true } : merged;
}

function overlay(under: ParameterConfig, over: ParameterConfig): ParameterConfig {
  return { ...under, ...over };
}

function merge(under: ToolConfig, over: ToolConfig, mergeParameter: typeof overlay): ToolConfig {
  if (!under.parameters || !over.parameters) return { ...under, ...over };
  const overridden = Object.entries(over.parameters).map(([name, parameter]) => [
    name,
    mergeParameter(own(under.parameters, name) ?? {}, parameter),
  ]);
  return { ...under, ...over, parameters: { ...under.parameters, ...Object.fromEntries(overridden) } };
}
