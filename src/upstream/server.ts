import type { Limits } from '../config/limits.ts';
import type { JsonObject } from '../protocol/json.ts';
import type { Catalog, Tool } from '../protocol/mcp.ts';
import type { Payload } from '../protocol/payload.ts';
import type { Era, Revision } from '../protocol/revisions.ts';
import type { Masker } from '../safety/mask.ts';
import type { Log } from '../telemetry/log.ts';
import type { Caller } from './caller.ts';
import type { OutputTail } from './output-tail.ts';
import type { OnUpdate } from './watchers.ts';

/** `idle` has not been needed yet. `failed` is waiting for its next attempt. */
export type ServerState = 'idle' | 'starting' | 'ready' | 'failed' | 'stopped';

export interface ServerStatus {
  state: ServerState;
  /** Why it is not ready. */
  reason?: string;
  transport?: string;
  revision?: Revision;
  restarts: number;
  /** Present when each user or session has a connection of its own, with how many there are. */
  scope?: 'user' | 'session';
  connections?: number;
  /** What had to be repaired or left out of its catalog. */
  warnings: string[];
}

/** A source of tools. Commands, URLs and providers all meet this. */
export interface Server {
  readonly name: string;
  readonly state: ServerState;
  /** The last known catalog, which outlives a connection. */
  readonly catalog: Catalog | undefined;
  /** The user whose sign-in the catalog was read with. The resources in it are listed to nobody else. */
  readonly privateTo?: string;
  status(): ServerStatus;
  /** The last lines that it printed, masked. */
  output(): string[];
  /** Starts it if need be. Resolves once its catalog is fresh, and rejects with a `ServerFailure` otherwise. */
  ready(): Promise<void>;
  request(method: string, params: JsonObject, caller: Caller): Promise<Payload>;
  /** Tells of updates to a resource, across restarts of the server. Throws a `ServerFailure` when there is no room. */
  watch(uri: string, caller: Caller, onUpdate: OnUpdate): Watch;
  /** Connects anew. Calls in flight finish on the old connection. */
  restart(): void;
  /** Connects anew for one user, who has signed in or out. Absent where all users share a connection. */
  restartFor?(user: string): void;
  /** Lets calls in flight finish for up to `drainMs`, then ends everything that it started. */
  close(drainMs: number): Promise<void>;
}

export interface Watch {
  /** Resolves once a running server has been told. */
  ready: Promise<void>;
  stop(): void;
}

/** One live connection to a server, in no particular era. */
export interface Connection {
  readonly transport: string;
  readonly revision: Revision;
  readonly capabilities: JsonObject;
  readonly instructions?: string;
  /** Rejects with the server's `RpcError`, a `ServerFailure` or `Cancelled`. Toolyard's own requests have no caller. */
  request(method: string, params: JsonObject, caller?: Caller): Promise<Payload>;
  /** Makes these the resources whose updates the server tells of. It is not called again before it has resolved. */
  subscribe?(uris: string[]): Promise<void>;
  rootsChanged?(): void;
  close(): Promise<void>;
}

/** What a connection is given, and how it reports back. */
export interface DialContext {
  /** The server's name in the configuration. */
  name: string;
  masker: Masker;
  /** `forward_roots`. */
  forwardsRoots: boolean;
  /** Whose own connection it is. Absent for a shared one, and for the one that keeps the catalog. */
  user?: string;
  /** Gives each user a connection of their own from now on, since the server wants people to sign in. */
  perUser?(lender?: string): void;
  /** The server's own definition of a tool. */
  toolNamed(name: unknown): Tool | undefined;
  /** Has the catalog read again, since a change may have been missed. */
  refresh(): void;
  /** The latest caller, where the connection is one session's own. What belongs to no call is then theirs. */
  soleCaller?(): Caller | undefined;
  log: Log;
  output: OutputTail;
  /** Read at each use, since they change live. */
  limits(): Limits;
  /** The era that the server spoke last time. */
  knownEra: Era | undefined;
  /** Aborts when the attempt is given up. Whatever it has started must then end. */
  signal: AbortSignal;
  /** A notification that belongs to no call, such as a changed list. */
  onNotification(method: string, params: JsonObject): void;
  /** Names the step that a long set-up is at, which stops the start's clock. `undefined` starts it again. */
  onSetUp(step: string | undefined): void;
  /** Something for `status` to say for as long as this connection lasts. */
  onWarning(warning: string): void;
  /** The connection ended by itself. */
  onClose(reason: string): void;
}

/** Makes a connection, or rejects with the reason in words. A kind of server is little more than one of these. */
export type Dial = (context: DialContext) => Promise<Connection>;
