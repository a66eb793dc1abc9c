import type { Cancellation } from '../protocol/cancellation.ts';
import { MetaKey, metaOf, withMeta, withoutEnvelope } from '../protocol/envelope.ts';
import type { RpcError } from '../protocol/errors.ts';
import { messageOf } from '../protocol/fault.ts';
import { InFlight } from '../protocol/in-flight.ts';
import type { JsonObject } from '../protocol/json.ts';
import {
  decode,
  type Encoded,
  encodeNotification,
  encodeRequest,
  guessId,
  type Id,
  type Invalid,
  type Message,
  type Notification,
  partsOf,
} from '../protocol/jsonrpc.ts';
import { Payload } from '../protocol/payload.ts';
import { eraOf, MODERN, type Revision } from '../protocol/revisions.ts';
import { withoutDeepItems } from '../protocol/too-deep.ts';
import { Attribution } from './attribution.ts';
import type { Caller } from './caller.ts';
import { ServerFailure } from './failure.ts';
import { Pending } from './pending.ts';
import { Relay, type Sources } from './relay.ts';
import type { DialContext } from './server.ts';
import type { OpenTransport, Receiver, Transport } from './transport.ts';

export interface RequestOptions {
  revision: Revision | undefined;
  caller?: Caller;
  /** A handshake or a subscription: no clock runs, and it ends with the connection. */
  untimed?: boolean;
  headers?: Record<string, string>;
  /** For `subscriptions/listen`. */
  subscription?: { until: Cancellation; onAcknowledged(): void };
}

/** JSON-RPC with one server. Every request gets an id and a progress token of ours, so callers never cross. */
export class Peer implements Receiver {
  readonly transport: Transport;
  /** Set once the handshake has settled it. */
  revision: Revision | undefined;
  onClose: ((failure: ServerFailure) => void) | undefined;
  sessionLost: (() => void) | undefined;
  readonly relay: Relay;
  readonly #attribution = new Attribution();
  readonly #context: DialContext;
  readonly #pending = new InFlight<Pending>();
  #lastId = 0;
  #failure: ServerFailure | undefined;
  #closing: Promise<void> | undefined;

  constructor(open: OpenTransport, context: DialContext) {
    this.#context = context;
    this.relay = new Relay(context, (message) => this.#reply(message));
    this.transport = open(this);
  }

  get forwardsRoots(): boolean {
    return this.#context.forwardsRoots;
  }

  get isClosed(): boolean {
    return this.#failure !== undefined;
  }

  request(method: string, given: JsonObject, options: RequestOptions): Promise<Payload> {
    const { revision, caller, untimed, headers, subscription } = options;
    if (this.#failure) return Promise.reject(new ServerFailure('unreachable', this.#failure.message));
    if (caller?.cancellation.reason) return Promise.reject(caller.cancellation.reason);
    const id = ++this.#lastId;
    const params = caller?.progress ? withMeta(given, { progressToken: id }) : given;
    const text = encodeRequest(id, method, params);
    const pending = new Pending(caller, (error) => this.#giveUp(id, error));
    this.#pending.set(id, pending);
    pending.start(untimed ? undefined : this.#context.limits(), subscription?.until);
    pending.onAcknowledged = subscription?.onAcknowledged;
    pending.dropStream = this.transport.send({ text, revision, id, method, params, headers });
    return pending.answer;
  }

  /** Resolves once a request that is sent next can no longer overtake the notification. */
  notify(method: string, params?: JsonObject): Promise<void> {
    return new Promise((delivered) => {
      if (this.#failure) return delivered();
      this.transport.send({ text: encodeNotification(method, params), revision: this.revision, method, delivered });
    });
  }

  close(): Promise<void> {
    this.onClose = undefined;
    this.closed(new ServerFailure('lost', 'was stopped'));
    return this.#closing ?? Promise.resolve();
  }

  receive(bytes: Buffer, origin?: number): void {
    const decoded = decode(bytes, this.#context.limits().max_json_depth);
    if (Array.isArray(decoded)) for (const message of decoded) this.#handle(message, bytes, origin);
    else this.#handle(decoded.kind === 'invalid' ? this.#salvage(decoded, bytes) : decoded, bytes, origin);
  }

  /** One definition that is nested too deeply must not cost a server its catalog. A caller's result is never cut. */
  #salvage(invalid: Message, bytes: Buffer): Message {
    const depth = this.#context.limits().max_json_depth;
    const message = decode(withoutDeepItems(bytes, depth), depth);
    if (Array.isArray(message) || message.kind !== 'result') return invalid;
    const pending = this.#pending.get(Number(message.id));
    return pending && !pending.caller ? message : invalid;
  }

  overflow(ends: Buffer, origin?: number): void {
    const limit = this.#context.limits().max_server_message_bytes;
    const failure = new ServerFailure(
      'malformed',
      `sent a message of over ${limit} bytes (see max_server_message_bytes)`,
    );
    this.#context.log.warn(`It ${failure.message}`);
    this.#take(origin ?? guessId(ends))?.reject(failure);
  }

  fail(id: number, error: ServerFailure | RpcError): void {
    this.#take(id)?.reject(error);
  }

  isWaitingFor(id: number): boolean {
    return this.#pending.get(id) !== undefined;
  }

  closed(failure: ServerFailure): void {
    if (this.#failure) return;
    this.#failure = failure;
    this.#closing = this.transport.close();
    this.relay.close();
    this.onClose?.(failure);
    for (const pending of this.#pending.takeAll()) pending.reject(failure);
  }

  /** Nothing above this catches, and one server's odd message must not end the process. */
  #handle(message: Message, bytes: Buffer, origin: number | undefined): void {
    try {
      this.#dispatch(message, bytes, origin);
    } catch (error) {
      this.#context.log.warn(`It sent a message that cannot be handled: ${messageOf(error)}`);
    }
  }

  #dispatch(message: Message, bytes: Buffer, origin: number | undefined): void {
    if (message.kind === 'result') this.#take(message.id)?.resolve(message.result);
    else if (message.kind === 'error') this.#take(message.id ?? origin)?.reject(message.error);
    else if (message.kind === 'request') this.relay.answer(message, this.#sourcesOf(origin));
    else if (message.kind === 'invalid') this.#unreadable(message, bytes, origin);
    else this.#notified(message, origin);
  }

  /** A broken answer fails its own request. Anything else is a banner or a stray print, and goes to the log. */
  #unreadable({ id, error }: Invalid, bytes: Buffer, origin: number | undefined): void {
    const looksLikeAnswer = origin !== undefined || (bytes.includes('"jsonrpc"') && !bytes.includes('"method"'));
    const pending = looksLikeAnswer ? this.#take(origin ?? id) : undefined;
    if (pending) pending.reject(new ServerFailure('malformed', `sent an answer that cannot be read: ${error.message}`));
    else this.#context.output.add(bytes.toString());
  }

  #notified({ method, params }: Notification, origin: number | undefined): void {
    if (method === 'notifications/progress') {
      this.#pending.get(Number(params.progressToken))?.progress(params);
    } else if (method === 'notifications/subscriptions/acknowledged') {
      this.#pending.get(origin ?? Number(metaOf(params)[MetaKey.subscriptionId]))?.onAcknowledged?.();
    } else if (method === 'notifications/cancelled' && this.revision === MODERN) {
      // A modern server makes no requests, so this can only end a subscription.
      const id = Number(params.requestId);
      if (this.#pending.get(id)?.onAcknowledged) this.#take(id)?.resolve(Payload.of({}));
    } else if (!this.relay.hear(method, params, () => this.#sourcesOf(origin))) {
      this.#context.onNotification(method, withoutEnvelope(params));
    }
  }

  /** Over HTTP, the stream that a message comes on tells its call. */
  #sourcesOf(origin: number | undefined): Sources {
    if (origin === undefined) return this.#attribution.among(this.#pending.values());
    const pending = this.#pending.get(origin);
    return pending ? [pending] : [];
  }

  #reply(message: Encoded): void {
    if (!this.#failure) this.transport.send({ text: partsOf(message).join(''), revision: this.revision });
  }

  /** Over modern HTTP, closing the stream is the cancellation. Everywhere else the server must be told. */
  #giveUp(id: number, error: Error): void {
    const pending = this.#take(id);
    if (!pending) return;
    if (pending.caller) this.#attribution.gaveUpOn(pending.caller);
    const isModern = this.revision !== undefined && eraOf(this.revision) === 'modern';
    const mustTell = !isModern || !pending.dropStream;
    if (mustTell) void this.notify('notifications/cancelled', { requestId: id, reason: error.message });
    pending.dropStream?.();
    pending.reject(error);
  }

  #take(id: Id | null | undefined): Pending | undefined {
    return this.#pending.take(Number(id));
  }
}
