import { prefixOf } from '../config/names.ts';
import { didYouMean } from '../config/nearest.ts';
import { ErrorCode, RpcError } from '../protocol/errors.ts';
import type { Server } from '../upstream/server.ts';
import { HOW_TO_REVIEW } from '../views/hold-notice.ts';
import { isWithheld, type Route, serverOf, type Withheld } from '../views/route.ts';
import type { View } from '../views/view.ts';
import { Refusal } from './stage.ts';

/** What a call asks for. It is looked up anew after any wait, since the view may have been swapped meanwhile. */
export interface Wanted {
  /** As the caller wrote it. */
  name: string;
  find(view: View): Route | Withheld | undefined;
  /** The server that would have it, while that server's catalog is unknown. */
  likelyServer(view: View): Server | undefined;
}

export class UnknownTool extends RpcError {
  constructor(name: string, view: View) {
    const shown = name.slice(0, 200);
    super(ErrorCode.invalidParams, `Unknown tool "${shown}".${didYouMean(shown, view.routes.keys())}`);
  }
}

/** A tool by the name that the view lists it under. */
export function listedTool(name: string): Wanted {
  return {
    name,
    find: (view) => view.routes.get(name) ?? view.withheld.find((each) => each.name === name),
    likelyServer: (view) => {
      const unknown = view.sources.filter(({ server }) => !server.catalog);
      const prefixes = unknown.map(({ server, config }) => ({ server, prefix: prefixOf(server.name, config) }));
      const matching = prefixes.filter(({ prefix }) => prefix !== '' && name.startsWith(prefix));
      return matching.sort((a, b) => b.prefix.length - a.prefix.length)[0]?.server;
    },
  };
}

/** A tool as a step of a composite or a handler, which the view need not list. */
export function stepTool(server: Server, tool: string): Wanted {
  return {
    name: `${server.name}.${tool}`,
    find: (view) => view.step(server.name, tool),
    likelyServer: () => (server.catalog ? undefined : server),
  };
}

/** The server to wait for before `entry` can be trusted: a stored catalog may be out of date. */
export function unreadyServer(entry: Route | Withheld | undefined, wanted: Wanted, view: View): Server | undefined {
  if (!entry) return wanted.likelyServer(view);
  const server = isWithheld(entry) ? undefined : serverOf(entry);
  return server?.state === 'ready' ? undefined : server;
}

export function routeOrRefuse(entry: Route | Withheld | undefined, wanted: Wanted, view: View): Route {
  if (entry && !isWithheld(entry)) return entry;
  if (entry?.isHeld) {
    const way = entry.isReviewable ? ` ${HOW_TO_REVIEW}` : '';
    throw new Refusal('held', `The tool ${entry.name} is held: ${entry.reason}.${way}`);
  }
  throw new UnknownTool(wanted.name, view);
}
