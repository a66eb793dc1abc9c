import { hash, randomUUID } from 'node:crypto';
import type { Limits } from '../../config/limits.ts';
import { messageOf } from '../../protocol/fault.ts';
import { canonicalJson } from '../../protocol/json.ts';
import type { Payload } from '../../protocol/payload.ts';
import { savePausedCall, takePausedCall } from '../../store/paused-calls.ts';
import type { Store } from '../../store/store.ts';
import { type Call, serverOf } from '../../views/route.ts';
import type { View } from '../../views/view.ts';
import type { Next } from '../stage.ts';
import { LiveCall } from './live-call.ts';
import { cannotResume, stillPending } from './pending.ts';

/** Each may hold a thread, so this stays well under a principal's share of those. */
const MOST_PARKED = 8;

export interface PausesParts {
  workspace: string;
  store: Store;
  limits(): Limits;
  /** Whether any call in this view may need approval. */
  hasApprovals(view: View): boolean;
}

/** What the store knows of a script or handler that is parked in some process. */
interface Marker {
  id: string;
  hasEffects: boolean;
}

interface Parked {
  live: LiveCall;
  principal: string;
  lapse: NodeJS.Timeout;
}

/** Lets a call whose step waits for approval go on from there when it is repeated, so that nothing runs twice. */
export class Pauses {
  readonly #parts: PausesParts;
  readonly #parked = new Map<string, Parked>();
  #isClosed = false;

  constructor(parts: PausesParts) {
    this.#parts = parts;
  }

  get hasParked(): boolean {
    return this.#parked.size > 0;
  }

  canHappenIn(view: View): boolean {
    return this.#parts.hasApprovals(view);
  }

  /** Keeps `state` for a repeat of the call, in any process. `definition` is whatever else must be the same then. */
  save(call: Call, state: unknown, definition?: unknown): Promise<void> {
    const row = {
      id: randomUUID(),
      binding: this.#bindingOf(call, definition),
      expires_at: Date.now() + this.#lastsMs,
    };
    return savePausedCall(this.#parts.store, row, state);
  }

  take<State>(call: Call, definition?: unknown): Promise<State | undefined> {
    return takePausedCall(this.#parts.store, this.#bindingOf(call, definition));
  }

  /** Runs a script or a handler, whose state cannot be stored. When it pauses, it is parked in this process. */
  begin(call: Call, next: Next): Promise<Payload> {
    const actsByItself = serverOf(call.route) !== undefined && !call.route.risk.isReadOnly;
    return this.#attend(new LiveCall(call.caller, actsByItself, (caller) => next({ ...call, caller })), call);
  }

  /** Goes on with the parked call that this one repeats, if there is one. */
  async rejoin(call: Call, next: Next): Promise<Payload> {
    const marker = await this.take<Marker>(call);
    const live = marker && this.#unpark(marker.id);
    if (live) return this.#attend(live, call);
    if (marker?.hasEffects) throw cannotResume(call.route.name, 'it began in another process, or before a restart');
    return next(call);
  }

  close(): void {
    this.#isClosed = true;
    for (const id of this.#parked.keys()) this.#unpark(id)?.cancellation.cancel('The gateway is stopping');
  }

  async #attend(live: LiveCall, call: Call): Promise<Payload> {
    const result = await live.attend(call.caller);
    if (result) return result;
    try {
      await this.#park(live, call);
    } catch (error) {
      live.cancellation.cancel(messageOf(error));
      if (live.hasEffects) throw cannotResume(call.route.name, messageOf(error));
    }
    throw stillPending(call.caller, live.awaited, ` ${call.route.name} then goes on from there.`);
  }

  async #park(live: LiveCall, call: Call): Promise<void> {
    const principal = call.caller.principal.id;
    const others = [...this.#parked.values()].filter((parked) => parked.principal === principal);
    if (this.#isClosed) throw new Error('the gateway is stopping');
    if (others.length >= MOST_PARKED) throw new Error(`${MOST_PARKED} of your calls are paused already`);
    const id = randomUUID();
    const lapse = setTimeout(() => this.#unpark(id)?.cancellation.cancel('The call was not repeated'), this.#lastsMs);
    this.#parked.set(id, { live, principal, lapse: lapse.unref() });
    await this.save(call, { id, hasEffects: live.hasEffects } satisfies Marker).catch((error) => {
      this.#unpark(id);
      throw error;
    });
  }

  #unpark(id: string): LiveCall | undefined {
    const parked = this.#parked.get(id);
    this.#parked.delete(id);
    clearTimeout(parked?.lapse);
    return parked?.live;
  }

  /** As long as a request for approval and then its answer, or the longest that a timer can wait. */
  get #lastsMs(): number {
    return Math.min(Math.ceil(this.#parts.limits().approval_seconds * 2000), 2 ** 31 - 1);
  }

  /** By the arguments as they were given, which a hook cannot have made different from one time to the next. */
  #bindingOf({ caller, view, route, params }: Call, definition: unknown): string {
    const call = [caller.principal.id, view.name, route.name, params.arguments ?? {}];
    return hash('sha256', canonicalJson([this.#parts.workspace, call, definition]));
  }
}
