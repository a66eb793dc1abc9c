import type * as z from 'zod';
import type { Principal, Right } from '../identity/principal.ts';
import type { Cancellation } from '../protocol/cancellation.ts';
import type { JsonObject } from '../protocol/json.ts';
import type { Question } from '../protocol/mcp.ts';
import type { Shared, Workspace } from '../workspace/workspace.ts';
import type { Workspaces } from '../workspace/workspaces.ts';

/** What the gateway gives every operation. */
export interface AdminParts extends Shared {
  workspaces: Workspaces;
}

/** The face that models use. */
export const MODELS_FACE = 'admin-mcp';

/** Who asks for an operation, as a face knows them. */
export interface Performer {
  principal: Principal;
  /** The face that it came through, for the audit log: `cli`, `api`, `console` or `admin-mcp`. */
  face: string;
  /** Fires when the caller leaves or presses Stop. */
  cancellation: Cancellation;
  /** Present when the caller reads events before the result. */
  onEvent?(event: unknown): void;
}

/** Who performs an operation, and on what. An operation that streams names its `Event` here. */
export interface OperationContext<Event = never> extends AdminParts, Omit<Performer, 'onEvent'> {
  /** The principal's workspace. */
  workspace: Workspace;
  /** Sends an event, masked. It is dropped when the caller reads no stream. */
  emit: (event: Event) => void;
  /** Streams a `question` event, and resolves to the answer. Absent when the caller reads no stream. */
  ask?: (question: Question) => Promise<JsonObject>;
}

/** One thing that an admin can do. The CLI, the HTTP API, the admin MCP endpoint and the console all perform these. */
export interface Operation<Input extends z.ZodType = z.ZodType, Output = unknown, Event = unknown> {
  summary: string;
  right: Right;
  /** Whether it changes nothing. */
  readOnly: boolean;
  /** Whether the admin MCP endpoint offers it. A model never approves, accepts a hold, or touches secrets or keys. */
  forModels: boolean;
  /** Whether a local command has the running gateway perform it, in place of starting servers of its own. */
  aboutRunningServers?: true;
  /** Whether it writes its own rows to the audit log. Otherwise each use is recorded, unless it is `readOnly`. */
  recordsItself?: boolean;
  input: Input;
  /** Returns plain JSON. Throws a `Fault` for anything that a person can mend. */
  run(input: z.output<Input>, context: OperationContext<Event>): Promise<Output>;
}

export function operation<Input extends z.ZodType, Output, Event = never>(
  definition: Operation<Input, Output, Event>,
): Operation<Input, Output, Event> {
  return definition;
}
