import type { Limits } from '../../config/limits.ts';
import { Cancellation } from '../../protocol/cancellation.ts';
import { ErrorCode, RpcError } from '../../protocol/errors.ts';
import { messageOf } from '../../protocol/fault.ts';
import { InFlight } from '../../protocol/in-flight.ts';
import { type JsonObject, numberOf } from '../../protocol/json.ts';
import {
  decode,
  type Encoded,
  encodeError,
  encodeNotification,
  encodeRequest,
  encodeResult,
  guessId,
  partsOf,
  type Request,
} from '../../protocol/jsonrpc.ts';
import type { Payload } from '../../protocol/payload.ts';
import type { Caller } from '../../upstream/caller.ts';
import type { Launch } from '../../upstream/child.ts';
import { ServerFailure } from '../../upstream/failure.ts';
import { Pending } from '../../upstream/pending.ts';
import type { DialContext } from '../../upstream/server.ts';
import { StdioTransport } from '../../upstream/stdio.ts';
import type { Receiver } from '../../upstream/transport.ts';

export interface ProcessParts extends Pick<DialContext, 'output' | 'limits' | 'onClose'> {
  /** Answers a request of the user's code. `caller` is that of its own call, and is cancelled when that call ends. */
  serve?(method: string, params: JsonObject, caller: Caller): Promise<Payload>;
}

interface Call {
  pending: Pending;
  /** Made when the call first asks for something. */
  ended?: Cancellation;
}

/** After a call has timed out, the process has this long to show that it is not stuck. */
const SIGN_OF_LIFE_SECONDS = 1;

/** A process that runs a user's code. Whatever it sends names its call, and so reaches that call's caller alone. */
export class HandlerProcess implements Receiver {
  readonly #parts: ProcessParts;
  readonly #transport: StdioTransport;
  readonly #calls = new InFlight<Call>();
  #lastId = 0;
  #failure: ServerFailure | undefined;

  constructor(launch: Launch, parts: ProcessParts) {
    this.#parts = parts;
    this.#transport = new StdioTransport(launch, parts, this);
  }

  /** Without limits, it waits for as long as the process lasts. */
  request(method: string, params: JsonObject, caller?: Caller, limits?: Limits): Promise<Payload> {
    if (this.#failure) return Promise.reject(new ServerFailure('unreachable', this.#failure.message));
    if (caller?.cancellation.reason) return Promise.reject(caller.cancellation.reason);
    const id = ++this.#lastId;
    const pending = new Pending(caller, (error) => (method === 'ping' ? this.#stuck() : this.#giveUp(id, error)));
    this.#calls.set(id, { pending });
    pending.start(limits);
    this.#transport.send({ text: encodeRequest(id, method, params), revision: undefined, id });
    return pending.answer;
  }

  close(): Promise<void> {
    this.#end(new ServerFailure('lost', 'was stopped'));
    return this.#transport.close();
  }

  receive(bytes: Buffer): void {
    const message = decode(bytes, this.#parts.limits().max_json_depth);
    if (Array.isArray(message) || message.kind === 'error') this.#parts.output.add(bytes.toString());
    else if (message.kind === 'result') this.#take(message.id)?.resolve(message.result);
    else if (message.kind === 'request') void this.#serve(message);
    else if (message.kind === 'notification') this.#progress(message.params);
    else if (!bytes.includes('"jsonrpc"')) this.#parts.output.add(bytes.toString());
    else this.#unreadable(bytes, `a value that cannot be read: ${message.error.message}`);
  }

  overflow(ends: Buffer): void {
    const limit = this.#parts.limits().max_server_message_bytes;
    this.#unreadable(ends, `over ${limit} bytes (see max_server_message_bytes)`);
  }

  fail(id: number, error: Error): void {
    this.#take(id)?.reject(error);
  }

  isWaitingFor(id: number): boolean {
    return this.#calls.get(id) !== undefined;
  }

  closed(failure: ServerFailure): void {
    if (this.#failure) return;
    this.#end(failure);
    void this.#transport.close();
    this.#parts.onClose(failure.message);
  }

  /** The ids of its own requests are no calls of ours, so those are refused and fail no call. */
  #unreadable(bytes: Buffer, what: string): void {
    const id = guessId(bytes);
    if (!/^{"jsonrpc":"2.0",("id":\d+,)?"method"/.test(bytes.toString('latin1', 0, 50))) {
      this.#take(id)?.reject(new ServerFailure('malformed', `returned ${what}`));
    } else if (id !== null) {
      this.#send(encodeError(id, new RpcError(ErrorCode.invalidRequest, `The request holds ${what}`)));
    }
  }

  #progress({ call, progress, total, message }: JsonObject): void {
    const update = { progress, total: numberOf(total), message: typeof message === 'string' ? message : undefined };
    this.#calls.get(Number(call))?.pending.progress(update);
  }

  async #serve({ id, method, params }: Request): Promise<void> {
    const call = this.#calls.get(Number(params.call));
    const endWait = call?.pending.waitForCaller();
    try {
      if (!call?.pending.caller || !this.#parts.serve) throw new Error('The call is over');
      call.ended ??= new Cancellation();
      const caller = { ...call.pending.caller, cancellation: call.ended, progress: undefined };
      this.#send(encodeResult(id, await this.#parts.serve(method, params, caller)));
    } catch (error) {
      this.#send(encodeError(id, new RpcError(ErrorCode.internal, messageOf(error))));
    } finally {
      endWait?.();
    }
  }

  /** Code that never yields cannot be cancelled. It shows by leaving a ping unanswered, and its process is replaced. */
  #giveUp(id: number, error: Error): void {
    const timedOut = error instanceof ServerFailure;
    const limits = this.#parts.limits();
    const timeout_seconds = timedOut ? SIGN_OF_LIFE_SECONDS : limits.timeout_seconds;
    this.#send(encodeNotification('cancel', { call: id, timedOut }));
    this.request('ping', {}, undefined, { ...limits, timeout_seconds }).catch(() => {});
    this.fail(id, error);
  }

  #stuck(): void {
    this.closed(new ServerFailure('lost', 'was restarted, since its code hung and blocked every other call'));
  }

  #end(failure: ServerFailure): void {
    this.#failure ??= failure;
    for (const { pending, ended } of this.#calls.takeAll()) {
      ended?.cancel('The call is over');
      pending.reject(failure);
    }
  }

  #send(message: Encoded): void {
    if (!this.#failure) this.#transport.send({ text: partsOf(message).join(''), revision: undefined });
  }

  #take(id: unknown): Pending | undefined {
    const call = this.#calls.take(Number(id));
    call?.ended?.cancel('The call is over');
    return call?.pending;
  }
}
