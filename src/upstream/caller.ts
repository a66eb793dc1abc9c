import type { Principal } from '../identity/principal.ts';
import { Cancellation } from '../protocol/cancellation.ts';
import type { Client } from '../protocol/envelope.ts';
import type { JsonObject } from '../protocol/json.ts';
import type { Question } from '../protocol/mcp.ts';
import { CannotAnswer, missingCapabilities } from '../protocol/questions.ts';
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
  /**
   * Puts a question to the caller in whatever way their era allows. Absent when they cannot be asked.
   * It rejects with `Cancelled` when the call or `withdrawal` is cancelled, and otherwise with an `RpcError`.
   */
  ask?: (question: Question, withdrawal?: Cancellation) => Promise<JsonObject>;
  /** Passes on a notification that concerns this call, such as a log message, if the caller wants it. */
  tell?: (method: string, params: JsonObject) => void;
  /** Present when the client takes tasks. Tells it that the call has become one, and then how that is doing. */
  detach?: (state: TaskState) => void;
  /** The legacy session or stdio connection that the request came in. */
  session?: CallerSession;
  /** The trace context of the call that made this one, while traces are exported. */
  trace?: JsonObject;
  /** The headers of the HTTP request, for the sake of their trace context. */
  headers?: object;
  /** The view that a provider's tool was called in, and in which its handler calls on. */
  view?: string;
  /** How many handlers stand between the request and this call. */
  depth?: number;
  /** The script or handler that this call is a step of, where that can wait to be repeated. */
  pause?: Pause;
  /** Told when the call is about to end with the advice to repeat it after an approval. */
  onPending?: () => void;
}

export interface AwaitedApproval {
  tool: string;
  id: string;
}

export interface Pause {
  /** Whether starting again would do something twice. */
  hasEffects: boolean;
  /** Has the outer call's caller told of the approval, and resolves once they have repeated that call. */
  untilRepeated(approval: AwaitedApproval, cancellation: Cancellation): Promise<void>;
}

export interface TaskState {
  statusMessage: string | undefined;
  pollIntervalMs: number;
  ttlMs: number | undefined;
}

export interface CallerSession {
  /** Each returns the way to stop listening. */
  onEnd(listener: () => void): () => void;
  onRootsChanged(listener: () => void): () => void;
}

/** Whether the caller's client has declared what it takes to answer this. */
export function canAsk({ ask, client }: Caller, question: Question): boolean {
  return ask !== undefined && missingCapabilities(client, question) === undefined;
}

/** `caller.ask` for any caller. It rejects at once, with `CannotAnswer`, for one who cannot be asked this. */
export function askCaller(caller: Caller, question: Question, withdrawal?: Cancellation): Promise<JsonObject> {
  return caller.ask?.(question, withdrawal) ?? Promise.reject(new CannotAnswer(caller.client, question));
}

/** A caller that is no MCP client, such as the CLI or the REST face. */
export function programCaller(principal: Principal, name: string, cancellation = new Cancellation()): Caller {
  return { principal, client: { name, revision: MODERN, capabilities: {} }, audience: 'program', cancellation };
}
