import type { Config, ServerConfig } from '../../../src/config/schema.ts';
import { setIn } from '../../lib/json.ts';
import { viewsIn, withoutServer, withServer, withView } from '../views/selection.ts';

/** Sets a server's entry, and has these views take it whole. */
export function withEntry(config: Config, name: string, entry: ServerConfig, views: string[] = []): Config {
  const joining = Object.entries(viewsIn(config)).filter(([view]) => views.includes(view));
  const added = setIn(config, ['mcp_servers', name], entry);
  return joining.reduce((next, [view, settings]) => withView(next, view, withServer(settings, name, true)), added);
}

/** Takes a server out, and out of every view. */
export function withoutEntry(config: Config, name: string): Config {
  const removed = setIn(config, ['mcp_servers', name], undefined);
  return Object.entries(config.tool_views ?? {}).reduce(
    (next, [view, settings]) => withView(next, view, withoutServer(settings, name)),
    removed,
  );
}

/** Where it runs or is reached, in one line. */
export function addressOf({ url, command, args = [], provider }: ServerConfig): string {
  return url ?? (provider ? 'Hosted by Toolyard' : [command, ...args].join(' '));
}
