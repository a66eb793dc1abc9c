import { isPattern, matchesPattern } from '../../../src/config/patterns.ts';
import type { Config, ToolConfig, ViewConfig } from '../../../src/config/schema.ts';
import { own, setIn, setSparse } from '../../lib/json.ts';

// How ticks become a view's keys, and back. The gateway compiles the real table; this only keeps the boxes instant.

/** With no views, the gateway serves this one. The first edit writes it out, so that `/mcp` goes on answering. */
export function viewsIn({ tool_views: views = {} }: Config): Record<string, ViewConfig> {
  return Object.keys(views).length > 0 ? views : { default: { include_all: true } };
}

export function withView(config: Config, name: string, view: ViewConfig | undefined): Config {
  return { ...config, tool_views: setIn(viewsIn(config), [name], view) };
}

const isExcluded = (view: ViewConfig, server: string): boolean => view.exclude_servers?.includes(server) === true;

function isWhole(view: ViewConfig, server: string): boolean {
  if (isExcluded(view, server)) return false;
  if (view.include_all_servers?.includes(server)) return true;
  return view.include_all === true && !hidesUnnamed(view, server);
}

const hidesUnnamed = (view: ViewConfig, server: string): boolean => own(view.tools, server)?.['*']?.enabled === false;

export interface Picked {
  isChosen: boolean;
  /** The view's entry for the tool, over the patterns that match it. */
  settings: ToolConfig;
}

export function pickerOf(view: ViewConfig, server: string): (tool: string) => Picked {
  const table = own(view.tools, server) ?? {};
  const patterns = Object.keys(table).filter(isPattern);
  const [whole, excluded] = [isWhole(view, server), isExcluded(view, server)];
  return (tool) => {
    const keys = [...patterns.filter((pattern) => matchesPattern(pattern, tool)), tool];
    const entries = keys.flatMap((key) => own(table, key) ?? []);
    const settings: ToolConfig = Object.assign({}, ...entries);
    return { isChosen: !excluded && (entries.length > 0 ? settings.enabled !== false : whole), settings };
  };
}

function withListed(
  view: ViewConfig,
  key: 'include_all_servers' | 'exclude_servers',
  server: string,
  isIn: boolean,
): ViewConfig {
  const others = (view[key] ?? []).filter((name) => name !== server);
  const names = isIn ? [...others, server] : others;
  return setIn(view, [key], names.length > 0 ? names : undefined);
}

function withTable(view: ViewConfig, server: string, entries: [string, ToolConfig][]): ViewConfig {
  return setSparse(view, ['tools', server], entries.length > 0 ? Object.fromEntries(entries) : undefined) ?? {};
}

/** Switches between "every server, also those added later" and a list of the servers that are included now. */
export function withLaterServers(view: ViewConfig, servers: string[], includesLater: boolean): ViewConfig {
  const whole = servers.filter((server) => isWhole(view, server));
  const { include_all: _all, include_all_servers: _some, exclude_servers: _out, ...rest } = view;
  const excluded = servers.filter((server) => isExcluded(view, server));
  const bare = excluded.reduce((next: ViewConfig, server) => withServer(next, server, false), rest);
  if (!includesLater) return whole.length > 0 ? { ...bare, include_all_servers: whole } : bare;
  const partial = servers.filter((server) => !whole.includes(server));
  const listed = whole.filter((server) => hidesUnnamed(view, server));
  const all = listed.reduce((next, server) => withListed(next, 'include_all_servers', server, true), bare);
  return partial.reduce(withOnlyChosen, { ...all, include_all: true });
}

/** Under `include_all`, keeps a server to the tools that its entries choose. */
function withOnlyChosen(view: ViewConfig, server: string): ViewConfig {
  const entries = Object.values(own(view.tools, server) ?? {});
  const isEmpty = entries.every(({ enabled }) => enabled === false);
  return isEmpty ? withListed(view, 'exclude_servers', server, true) : withUnnamedHidden(view, server);
}

/** Puts `*: {enabled: false}` first. An earlier `*` that chose tools goes on as `**`, which matches the same. */
function withUnnamedHidden(view: ViewConfig, server: string): ViewConfig {
  if (hidesUnnamed(view, server)) return view;
  const pick = pickerOf(view, server);
  const explicit = Object.entries(own(view.tools, server) ?? {}).map(([key, entry]): [string, ToolConfig] => [
    key === '*' ? '**' : key,
    { ...entry, enabled: pick(key).isChosen },
  ]);
  return withTable(view, server, [['*', { enabled: false }], ...explicit]);
}

/** Takes a server off `exclude_servers`, with none of its tools chosen yet. */
function withReadmitted(view: ViewConfig, server: string): ViewConfig {
  const open = withListed(withServer(view, server, false), 'exclude_servers', server, false);
  return view.include_all ? withUnnamedHidden(open, server) : open;
}

/** Takes a server whole, or not at all. The tools' other settings are kept for when they are ticked again. */
export function withServer(view: ViewConfig, server: string, isOn: boolean): ViewConfig {
  const entries = Object.entries(own(view.tools, server) ?? {}).flatMap(([key, { enabled: _was, ...settings }]) => {
    if (Object.keys(settings).length === 0) return [];
    return [[key, isOn ? settings : { ...settings, enabled: false }] as [string, ToolConfig]];
  });
  const next = withListed(withTable(view, server, entries), 'include_all_servers', server, isOn && !view.include_all);
  return withListed(next, 'exclude_servers', server, !isOn && view.include_all === true);
}

/** Ticks or unticks tools with the fewest keys. */
export function withTools(view: ViewConfig, server: string, tools: string[], isOn: boolean): ViewConfig {
  if (isExcluded(view, server) && !isOn) return view;
  const open = isExcluded(view, server) ? withReadmitted(view, server) : view;
  const table = new Map(Object.entries(own(open.tools, server) ?? {}));
  const patterns = withTable(
    open,
    server,
    [...table].filter(([key]) => isPattern(key)),
  );
  const inherited = pickerOf(patterns, server);
  for (const tool of tools) {
    const { enabled: _was, ...settings } = table.get(tool) ?? {};
    const { isChosen, settings: under } = inherited(tool);
    if (isChosen === isOn && Object.keys(settings).length === 0) table.delete(tool);
    else table.set(tool, isOn && under.enabled !== false ? settings : { ...settings, enabled: isOn });
  }
  return withTable(open, server, [...table]);
}

/** Sets one key of a chosen tool's entry, such as `['parameters', 'path', 'rename']`. */
export function withSetting(
  view: ViewConfig,
  server: string,
  tool: string,
  path: string[],
  value: unknown,
): ViewConfig {
  const entry = setSparse(own(own(view.tools, server), tool), path, value) ?? {};
  return withTools(setIn(view, ['tools', server, tool], entry), server, [tool], true);
}

/** Forgets a server that is being removed. */
export function withoutServer(view: ViewConfig, server: string): ViewConfig {
  const unlisted = withListed(withTable(view, server, []), 'include_all_servers', server, false);
  return withListed(unlisted, 'exclude_servers', server, false);
}
