import { EventEmitter, once } from 'node:events';
import { Cancellation } from '../../protocol/cancellation.ts';
import type { Payload } from '../../protocol/payload.ts';
import { type AwaitedApproval, askCaller, type Caller, type Pause } from '../../upstream/caller.ts';

/** Steps that began side by side end their waits about together, and are named in one answer. */
const GATHER_MS = 100;

/** A running script or handler. It can outlive the request that began it, and be attended by a later one. */
export class LiveCall implements Pause {
  readonly cancellation = new Cancellation();
  /** The approvals that its steps have stopped at. */
  awaited: AwaitedApproval[] = [];
  hasEffects: boolean;
  readonly #events = new EventEmitter<{ attended: [] }>().setMaxListeners(0);
  readonly #result: Promise<Payload>;
  #attendant: Caller | undefined;
  #onPause: (() => void) | undefined;

  constructor(first: Caller, hasEffects: boolean, run: (lasting: Caller) => Promise<Payload>) {
    this.hasEffects = hasEffects;
    this.#attendant = first;
    this.#result = run({
      ...first,
      cancellation: this.cancellation,
      pause: this,
      progress: (update) => this.#attendant?.progress?.(update),
      tell: (method, params) => this.#attendant?.tell?.(method, params),
      detach: first.detach && ((state) => this.#attendant?.detach?.(state)),
      ask: first.ask && (async (question, withdrawal) => askCaller(await this.#attended(), question, withdrawal)),
    });
  }

  /** Resolves to the call's result, or to nothing when it has paused. */
  async attend(caller: Caller): Promise<Payload | undefined> {
    this.#attendant = caller;
    this.awaited = [];
    this.#events.emit('attended');
    const stopFollowing = caller.cancellation.onCancel(({ message }) => this.cancellation.cancel(message));
    const paused = new Promise<undefined>((resolve) => {
      this.#onPause = () => resolve(undefined);
    });
    try {
      return await Promise.race([this.#result, paused]);
    } finally {
      this.#attendant = undefined;
      stopFollowing();
    }
  }

  async untilRepeated(approval: AwaitedApproval, cancellation: Cancellation): Promise<void> {
    if (this.awaited.push(approval) === 1 && this.#onPause) setTimeout(this.#onPause, GATHER_MS);
    await cancellation.race(once(this.#events, 'attended'));
  }

  async #attended(): Promise<Caller> {
    while (!this.#attendant) await this.cancellation.race(once(this.#events, 'attended'));
    return this.#attendant;
  }
}
