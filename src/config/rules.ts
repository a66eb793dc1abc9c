import { own } from '../protocol/json.ts';
import { compositeProblems } from './composites.ts';
import { exposedName, prefixOf } from './names.ts';
import { didYouMean } from './nearest.ts';
import { isPattern } from './patterns.ts';
import { type Path, type Problem, pathText } from './problems.ts';
import { checkProvider } from './provider-rules.ts';
import { referencesIn } from './references.ts';
import type { Config, ServerConfig, ToolConfig, ViewConfig } from './schema.ts';
import { includesWhole, toolSettings, viewsOf } from './selection.ts';

/** What a schema cannot say: keys that exclude each other, names that must exist, names that collide. */
export function checkRules(config: Config): Problem[] {
  const servers = Object.entries(config.mcp_servers ?? {});
  const problems = [
    ...servers.flatMap(([name, server]) => [...serverProblems(['mcp_servers', name], server)]),
    ...Object.entries(viewsOf(config)).flatMap(([name, view]) => [
      ...viewProblems(['tool_views', name], view, config),
      ...nameCollisions(name, view, config),
      ...compositeProblems(['tool_views', name], view, config),
    ]),
  ];
  return [...new Map(problems.map((problem) => [problem.message, problem])).values()];
}

const KEYS_OF_KIND = { command: ['args', 'env', 'cwd'], url: ['headers', 'oauth', 'transport'], provider: [] } as const;
const KINDS = ['command', 'url', 'provider'] as const;
const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;

function* serverProblems(path: Path, server: ServerConfig): Iterable<Problem> {
  const place = pathText(path);
  const [kind, second] = KINDS.filter((each) => server[each] !== undefined);
  if (!kind) return yield { path, message: `${place} needs a "command", a "url" or a "provider".` };
  if (second)
    return yield { path: [...path, second], message: `${place} has both "${kind}" and "${second}". Keep one.` };
  for (const other of KINDS.filter((each) => each !== kind)) {
    for (const key of KEYS_OF_KIND[other].filter((each) => server[each] !== undefined)) {
      yield { path: [...path, key], message: `"${key}" goes with "${other}", but ${place} has a "${kind}".` };
    }
  }
  if (server.url !== undefined && referencesIn(server.url).length === 0 && !isHttpUrl(server.url)) {
    yield { path: [...path, 'url'], message: `${place}.url must be an address that starts with http:// or https://.` };
  }
  const { grant, client_id, client_secret, private_key } = typeof server.oauth === 'object' ? server.oauth : {};
  if (!client_id && (grant === 'client_credentials' || client_secret || private_key)) {
    yield { path: [...path, 'oauth'], message: `${place}.oauth needs a "client_id".` };
  } else if (grant === 'client_credentials' && !client_secret && !private_key) {
    yield { path: [...path, 'oauth'], message: `${place}.oauth needs a "client_secret" or a "private_key".` };
  }
  for (const header of Object.keys(server.headers ?? {}).filter((name) => !HEADER_NAME.test(name))) {
    yield { path: [...path, 'headers', header], message: `"${header}" in ${place}.headers is not a header name.` };
  }
  for (const problem of server.provider ? checkProvider(server.provider).problems : []) {
    yield { path: [...path, 'provider', ...problem.path], message: `in ${place}.provider, ${problem.message}` };
  }
  yield* toolProblems([...path, 'tools'], server.tools);
}

export function isHttpUrl(text: string): boolean {
  return /^https?:\/\//i.test(text) && URL.canParse(text);
}

function* toolProblems(parent: Path, tools: Record<string, ToolConfig> = {}): Iterable<Problem> {
  for (const [name, tool] of Object.entries(tools)) {
    const path = [...parent, name];
    if (isPattern(name) && (tool.name || tool.aliases)) {
      yield { path, message: `${pathText(path)} is a pattern, so it cannot give a "name" or "aliases".` };
    }
    const taken = new Set<string>();
    for (const [parameter, { rename = parameter, hidden }] of Object.entries(tool.parameters ?? {})) {
      if (hidden) continue;
      const message = `two parameters of ${pathText(path)} would be named "${rename}".`;
      if (taken.has(rename)) yield { path: [...path, 'parameters', parameter], message };
      taken.add(rename);
    }
  }
}

function* viewProblems(path: Path, view: ViewConfig, config: Config): Iterable<Problem> {
  for (const [server, tools] of Object.entries(view.tools ?? {}))
    yield* toolProblems([...path, 'tools', server], tools);
  // Any name may be that of a file in the providers folder.
  if (config.providers_dir !== undefined) return;
  const known = Object.keys(config.mcp_servers ?? {});
  const named = {
    tools: Object.keys(view.tools ?? {}),
    include_all_servers: view.include_all_servers ?? [],
    exclude_servers: view.exclude_servers ?? [],
  };
  for (const [key, servers] of Object.entries(named)) {
    for (const server of servers.filter((name) => !known.includes(name))) {
      const hint = didYouMean(server, known) || ' Add it to mcp_servers.';
      yield {
        path: [...path, key, server],
        message: `unknown server "${server}" in ${pathText([...path, key])}.${hint}`,
      };
    }
  }
}

/** Collisions among the tools that the configuration names. Others show only once the servers have listed theirs. */
function* nameCollisions(viewName: string, view: ViewConfig, config: Config): Iterable<Problem> {
  const owners = new Map(Object.keys(view.composite_tools ?? {}).map((name) => [name, `the composite ${name}`]));
  for (const [serverName, server] of Object.entries(config.mcp_servers ?? {})) {
    const chosen = own(view.tools, serverName) ?? {};
    if (server.enabled === false || (!includesWhole(view, serverName) && Object.keys(chosen).length === 0)) continue;
    for (const tool of new Set([...Object.keys(server.tools ?? {}), ...Object.keys(chosen)])) {
      const { shown, settings } = toolSettings(serverName, server, view, tool);
      if (isPattern(tool) || !shown) continue;
      const path = own(chosen, tool)
        ? ['tool_views', viewName, 'tools', serverName]
        : ['mcp_servers', serverName, 'tools'];
      const aliases = settings.aliases?.map((alias) => alias.name) ?? [];
      for (const name of [settings.name ?? exposedName(prefixOf(serverName, server), tool), ...aliases]) {
        const owner = owners.get(name);
        const message = `${owner} and ${serverName}.${tool} are both named "${name}" in the view ${viewName}. Rename one.`;
        if (owner) yield { path: [...path, tool], message };
        else owners.set(name, `${serverName}.${tool}`);
      }
    }
  }
}
