/** Types for handlers and hooks: `import type { Handler } from 'toolyard'`. */

type Awaitable<T> = T | Promise<T>;

export type Arguments = Record<string, unknown>;

export type ContentBlock =
  | { type: 'text'; text: string }
  | { type: 'image' | 'audio'; data: string; mimeType: string }
  | { type: 'resource_link'; uri: string; name: string; mimeType?: string }
  | { type: 'resource'; resource: { uri: string; mimeType?: string; text?: string; blob?: string } };

/** The result of an MCP tool. A handler that returns one has it passed on as it is. */
export interface ToolResult {
  content: ContentBlock[];
  structuredContent?: Record<string, unknown>;
  isError?: boolean;
  _meta?: Record<string, unknown>;
}

export interface Answer {
  action: 'accept' | 'decline' | 'cancel';
  content?: Record<string, string | number | boolean | string[]>;
}

export interface HandlerContext {
  tool_name: string;
  tool_description: string;
  /** The `auth` of the tool's entry. */
  auth: Record<string, unknown>;
  /** Aborts when the caller stops waiting. */
  signal: AbortSignal;
  /** Tells the caller how far the call is, and starts its timeout again. */
  progress(progress: number, total?: number, message?: string): void;
  /** Asks the person. Without a schema, the content is `{answer: string}`. Rejects when they cannot be asked. */
  ask(message: string, schema?: Record<string, unknown>): Promise<Answer>;
  /** Calls `server.tool` as the same caller. A refusal or a failure is a result with `isError`. */
  call_tool(tool: string, args?: Arguments): Promise<ToolResult>;
  /** A result that is one image, from bytes or base64. */
  image(data: Uint8Array | string, mimeType?: string): ToolResult;
}

/** `args` holds the call's arguments and the tool's secrets. A string returned is text, and other values are JSON. */
export type Handler<Args = Arguments> = (args: Args, context: HandlerContext) => unknown;

export interface HookContext {
  view_name: string;
  /** The name that the view gives the tool. */
  tool_name: string;
  /** The server's own name for it. */
  original_name: string;
  upstream_server: string;
  /** The user who calls. */
  principal: string;
}

export interface HookResult {
  /** From `pre_call`: replaces the arguments. */
  args?: Arguments;
  /** Replaces the result. From `pre_call`, it answers the call without the server. */
  result?: unknown;
  abort?: boolean;
  abort_reason?: string;
}

// biome-ignore lint/suspicious/noConfusingVoidType: a hook need not return anything
type HookReturn = Awaitable<HookResult | void>;

export type PreCallHook = (args: Arguments, context: HookContext) => HookReturn;
export type PostCallHook = (result: ToolResult, args: Arguments, context: HookContext) => HookReturn;
