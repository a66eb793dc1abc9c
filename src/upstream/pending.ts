import type { Limits } from '../config/limits.ts';
import type { Cancellation } from '../protocol/cancellation.ts';
import { RpcError } from '../protocol/errors.ts';
import { type JsonObject, numberOf } from '../protocol/json.ts';
import type { Payload } from '../protocol/payload.ts';
import type { Caller } from './caller.ts';
import { ServerFailure } from './failure.ts';

/** One request that waits for its server: its clocks, its progress and its caller's cancellation. */
export class Pending {
  readonly caller: Caller | undefined;
  readonly answer: Promise<Payload>;
  /** Drops the request's own HTTP stream. */
  dropStream: (() => void) | undefined;
  /** Present for a subscription. */
  onAcknowledged: (() => void) | undefined;
  /** When it began to wait for its caller to answer the server, if it does. */
  waitingSince: number | undefined;
  /** Why a question could not be put to a modern caller. If the call then fails, this is what they are told. */
  unanswerable: Error | undefined;
  readonly #giveUp: (error: Error) => void;
  #resolve!: (result: Payload) => void;
  #reject!: (error: Error) => void;
  #limits: Limits | undefined;
  #timer: NodeJS.Timeout | undefined;
  #stopWatching: (() => void) | undefined;
  #deadline = 0;
  #questions = 0;
  #progress = Number.NEGATIVE_INFINITY;

  constructor(caller: Caller | undefined, giveUp: (error: Error) => void) {
    this.caller = caller;
    this.#giveUp = giveUp;
    this.answer = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
  }

  /** Without limits, it waits for as long as the connection lasts. */
  start(limits: Limits | undefined, cancellation: Cancellation | undefined = this.caller?.cancellation): void {
    this.#limits = limits;
    this.#deadline = Date.now() + (limits?.max_call_seconds ?? 0) * 1000;
    this.#restartClock();
    this.#stopWatching = cancellation?.onCancel(this.#giveUp);
  }

  /** Any report shows that the server is alive, but only one that rises may be passed on. */
  progress({ progressToken: _token, ...update }: JsonObject): void {
    this.#restartClock();
    const progress = numberOf(update.progress);
    if (progress === undefined || progress <= this.#progress) return;
    this.#progress = progress;
    this.caller?.progress?.(update);
  }

  /** The server is not silent while it waits for an answer. Returns the way to end the wait. */
  waitForCaller(): () => void {
    if (this.#questions++ === 0) this.waitingSince = performance.now();
    this.#restartClock();
    return () => {
      if (--this.#questions === 0) this.waitingSince = undefined;
      this.#restartClock();
    };
  }

  resolve(result: Payload): void {
    if (this.unanswerable && result.field('isError') === true) return this.reject(this.unanswerable);
    this.#stop();
    this.#resolve(result);
  }

  reject(error: Error): void {
    this.#stop();
    this.#reject(error instanceof RpcError ? (this.unanswerable ?? error) : error);
  }

  #restartClock(): void {
    const limits = this.#limits;
    if (!limits) return;
    clearTimeout(this.#timer);
    const silence = this.#questions > 0 ? Number.POSITIVE_INFINITY : limits.timeout_seconds * 1000;
    const left = this.#deadline - Date.now();
    this.#timer = setTimeout(() => this.#timeOut(limits, silence <= left), Math.min(silence, left));
  }

  #timeOut(limits: Limits, wasSilent: boolean): void {
    const what = wasSilent
      ? `timed out: it was silent for ${limits.timeout_seconds} s (see timeout_seconds)`
      : `timed out: it did not finish in ${limits.max_call_seconds} s (see max_call_seconds)`;
    this.#giveUp(new ServerFailure('timeout', what));
  }

  #stop(): void {
    this.#limits = undefined;
    clearTimeout(this.#timer);
    this.#stopWatching?.();
  }
}
