import { withAbsoluteFiles } from '../../config/dialects/mcpproxy.ts';
import { absolutePath, withAbsolutePaths } from '../../config/dialects/paths.ts';
import type { Config, ServerConfig, ViewConfig } from '../../config/schema.ts';
import { own } from '../../protocol/json.ts';

/**
 * Makes the relative paths of a file in `folder` absolute, since a stored workspace has no file to count from.
 * What is the same as in `current` stays so: an export that is applied back changes nothing, wherever it was kept.
 */
export function anchoredAt(folder: string, config: Config, current: Config): Config {
  const server = (entry: ServerConfig, name: string): ServerConfig => {
    const { command, args, env, cwd, provider } = own(current.mcp_servers, name) ?? {};
    const isSame = JSON.stringify(entry) === JSON.stringify({ ...entry, command, args, env, cwd, provider });
    if (isSame) return entry;
    if (entry.provider) return { ...entry, provider: withAbsoluteFiles(entry.provider, folder) as typeof provider };
    return withAbsolutePaths(entry, folder);
  };
  const anchored = (path: string, before: string | undefined): string =>
    path === before ? path : absolutePath(path, folder);
  const view = (entry: ViewConfig, name: string): ViewConfig => {
    const before = own(current.tool_views, name)?.hooks;
    if (!entry.hooks) return entry;
    const hooks = { ...entry.hooks };
    for (const phase of ['pre_call', 'post_call'] as const) {
      if (hooks[phase]) hooks[phase] = anchored(hooks[phase], before?.[phase]);
    }
    return { ...entry, hooks };
  };
  const { mcp_servers, tool_views, providers_dir } = config;
  return {
    ...config,
    ...(mcp_servers && { mcp_servers: mapValues(mcp_servers, server) }),
    ...(tool_views && { tool_views: mapValues(tool_views, view) }),
    ...(providers_dir && { providers_dir: anchored(providers_dir, current.providers_dir) }),
  };
}

function mapValues<T>(table: Record<string, T>, change: (value: T, key: string) => T): Record<string, T> {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value, key)]));
}
