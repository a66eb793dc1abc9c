import type * as z from 'zod';
import type { Principal, Right } from '../identity/principal.ts';
import type { Cancellation } from '../protocol/cancellation.ts';
import type { Shared, Workspace } from '../workspace/workspace.ts';
import type { Workspaces } from '../workspace/workspaces.ts';

/** Who performs an operation, and on what. */
export interface OperationContext extends Shared {
  principal: Principal;
  /** The principal's workspace. */
  workspace: Workspace;
  workspaces: Workspaces;
  /** The face that it came through, for the audit log: `cli`, `api`, `console` or `admin-mcp`. */
  face: string;
  cancellation: Cancellation;
}

/** One thing that an admin can do. The CLI, the HTTP API, the admin MCP endpoint and the console all perform these. */
export interface Operation<Input extends z.ZodType = z.ZodType, Output = unknown> {
  summary: string;
  right: Right;
  /** Whether it changes nothing. */
  readOnly: boolean;
  /** Whether the admin MCP endpoint offers it. A model never approves, accepts a hold, or touches secrets or keys. */
  forModels: boolean;
  input: Input;
  /** Returns plain JSON. Throws a `Fault` for anything that a person can mend. */
  run(input: z.output<Input>, context: OperationContext): Promise<Output>;
}

export function operation<Input extends z.ZodType, Output>(
  definition: Operation<Input, Output>,
): Operation<Input, Output> {
  return definition;
}
