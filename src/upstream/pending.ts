import type { Limits } from '../config/limits.ts';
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
  readonly #giveUp: (error: Error) => void;
  #resolve!: (result: Payload) => void;
  #reject!: (error: Error) => void;
  #limits: Limits | undefined;
  #timer: NodeJS.Timeout | undefined;
  #stopWatching: (() => void) | undefined;
  #deadline = 0;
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
  start(limits: Limits | undefined): void {
    this.#limits = limits;
    this.#deadline = Date.now() + (limits?.max_call_seconds ?? 0) * 1000;
    this.#restartClock();
    this.#stopWatching = this.caller?.cancellation.onCancel(this.#giveUp);
  }

  /** Any report shows that the server is alive, but only one that rises may be passed on. */
  progress({ progressToken: _token, ...update }: JsonObject): void {
    this.#restartClock();
    const progress = numberOf(update.progress);
    if (progress === undefined || progress <= this.#progress) return;
    this.#progress = progress;
    this.caller?.progress?.(update);
  }

  resolve(result: Payload): void {
    this.#stop();
    this.#resolve(result);
  }

  reject(error: Error): void {
    this.#stop();
    this.#reject(error);
  }

  #restartClock(): void {
    const limits = this.#limits;
    if (!limits) return;
    clearTimeout(this.#timer);
    const silence = limits.timeout_seconds * 1000;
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
    clearTimeout(this.#timer);
    this.#stopWatching?.();
  }
}
