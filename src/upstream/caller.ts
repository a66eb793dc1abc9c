import type { Principal } from '../identity/principal.ts';
import { Cancellation } from '../protocol/cancellation.ts';
import type { Client } from '../protocol/envelope.ts';
import type { JsonObject } from '../protocol/json.ts';
import type { Question } from '../protocol/mcp.ts';
import { MODERN } from '../protocol/revisions.ts';

/** Who made a request, and the ways back to them. A step or a script calls on with a changed copy. */
export interface Caller {
  principal: Principal;
  client: Client;
  /** Only what goes to a model is bounded. */
  audience: 'model' | 'program';
  cancellation: Cancellation;
  /** Present when the caller asked for progress. Takes a notification's parameters without the token. */
  progress?: (update: JsonObject) => void;
  /** Puts a question to the caller in whatever way their era allows. Absent when they cannot be asked. */
  ask?: (question: Question) => Promise<JsonObject>;
}

/** A caller that is no MCP client, such as the CLI or the REST face. */
export function programCaller(principal: Principal, name: string, cancellation = new Cancellation()): Caller {
  return { principal, client: { name, revision: MODERN, capabilities: {} }, audience: 'program', cancellation };
}
