import type { Bounds } from '../config/bounds.ts';
import type { ToolConfig } from '../config/schema.ts';
import type { JsonObject } from '../protocol/json.ts';
import type { Tool } from '../protocol/mcp.ts';
import type { Payload } from '../protocol/payload.ts';
import type { Caller } from '../upstream/caller.ts';
import type { Server } from '../upstream/server.ts';
import type { Binding } from './binding.ts';
import type { Risk } from './risk.ts';
import type { View } from './view.ts';

/** One exposed name in one view, with all that is needed to call it. */
export interface Route {
  name: string;
  /** The definition that clients see. */
  tool: Tool;
  /** The server's own definition. */
  original: Tool;
  /** Where calls go: a server, or the code of one of Toolyard's own tools. */
  target: Server | OwnTool;
  /** The server's entry for the tool under the view's. */
  settings: ToolConfig;
  /** Present when parameters are reshaped. */
  binding?: Binding;
  /** Whether Toolyard checks the arguments, because it owns or hides the schema. */
  validates: boolean;
  /** Whether Toolyard checks the result, because a provider's entry declares its schema. */
  checksResult?: boolean;
  /** Present when a caller may give no other arguments than these, in the server's names. */
  published?: Set<string>;
  risk: Risk;
  /** Present when a large result becomes a preview for a model. */
  bounds?: Bounds;
  /** Whether a person approves each call. */
  needsApproval?: boolean;
  /** Whether it runs a script or a handler, which may call other tools. */
  runsCode?: boolean;
  /** Its server's cap on calls at once. */
  maxInFlight?: number;
}

export type OwnTool = (call: Call) => Promise<Payload>;

/** A tool that a view would have shown, and why it does not. */
export interface Withheld {
  name: string;
  server: string;
  tool: string;
  reason: string;
  /** A hold is told to whoever calls the tool. Any other reason is for admins only. */
  isHeld: boolean;
  /** Whether a person can lift the hold by accepting the definition. */
  isReviewable?: boolean;
}

/** One call on its way through the pipeline. A stage that changes it passes on a copy. */
export interface Call {
  view: View;
  route: Route;
  caller: Caller;
  /** In exposed names before binding, and in the server's after. */
  arguments: JsonObject;
  /** The whole request without its envelope, for the sake of `_meta` and unknown fields. */
  params: JsonObject;
}

export function isWithheld(entry: Route | Withheld): entry is Withheld {
  return 'reason' in entry;
}

export function serverOf({ target }: Route): Server | undefined {
  return typeof target === 'function' ? undefined : target;
}
