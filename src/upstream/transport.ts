import type { RpcError } from '../protocol/errors.ts';
import type { JsonObject } from '../protocol/json.ts';
import type { Revision } from '../protocol/revisions.ts';
import type { ServerFailure } from './failure.ts';

/** One message for a server. Over HTTP, some of it is mirrored into headers. */
export interface Outgoing {
  text: string;
  /** Absent until the handshake has settled it. */
  revision: Revision | undefined;
  /** Present for a request. */
  id?: number;
  method?: string;
  params?: JsonObject;
  /** The arguments that the tool wants as headers too. */
  headers?: Record<string, string>;
  /** Called once nothing that is sent later can arrive before it. */
  delivered?: () => void;
}

export interface Receiver {
  /** `origin` is the request on whose HTTP stream the message came. */
  receive(bytes: Buffer, origin?: number): void;
  /** A message was over the limit, and only its two ends are known. */
  overflow(ends: Buffer, origin?: number): void;
  /** One request will get no answer. Does nothing once it has one. */
  fail(id: number, error: ServerFailure | RpcError): void;
  isWaitingFor(id: number): boolean;
  /** The stream on which a legacy server speaks unasked found its session gone. */
  sessionLost?(): void;
  /** No request will get an answer. */
  closed(failure: ServerFailure): void;
}

/** Carries messages to one server and back. It knows nothing of their meaning. */
export interface Transport {
  readonly name: 'stdio' | 'http' | 'sse';
  /** Returns a way to drop the request's stream, where it has one of its own. */
  send(message: Outgoing): (() => void) | undefined;
  /** Opens the stream on which a legacy server speaks unasked, where that takes a request. */
  listen?(revision: Revision): void;
  close(): Promise<void>;
}

export type OpenTransport = (receiver: Receiver) => Transport;
