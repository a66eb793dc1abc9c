import type { ServerConfig, ViewConfig } from '../config/schema.ts';
import type { Server } from '../upstream/server.ts';
import type { Review } from './review.ts';
import type { Route, Withheld } from './route.ts';

/** A running server beside its entry in the configuration. */
export interface Source {
  server: Server;
  config: ServerConfig;
}

/** An immutable table. Listing, searching and calling all read it, so a client can call only what it can see. */
export interface View {
  name: string;
  config: ViewConfig;
  instructions: string | undefined;
  /** What clients list and call, in a fixed order. */
  routes: ReadonlyMap<string, Route>;
  /** The servers' tools by exposed name. They are among the routes, unless the view is searched. */
  tools: ReadonlyMap<string, Route>;
  withheld: readonly Withheld[];
  /** Says which of the servers' texts may be published. */
  review: Review;
  /** The servers that it takes anything from, in the order of the configuration. */
  sources: readonly Source[];
  /** Mistakes in the configuration that only a catalog could show, such as a tool that does not exist. */
  warnings: readonly string[];
  /** The route by which a composite or a handler reaches a tool, listed or not, under the server's names. */
  step(server: string, tool: string): Route | Withheld | undefined;
}
