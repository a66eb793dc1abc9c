import type { JsonObject } from '../protocol/json.ts';
import type { Log } from '../telemetry/log.ts';

const WINDOW_MS = 60_000;
const MOST_SENDERS = 10_000;
const LOGGED_IN_A_WINDOW = 50;

/** Counts what each sender does within a minute. Past `MOST_SENDERS`, newcomers share one count. */
export class Tally {
  readonly #counts = new Map<string, number>();
  #since = 0;

  add(sender: string): number {
    const now = Date.now();
    if (now - this.#since >= WINDOW_MS) {
      this.#counts.clear();
      this.#since = now;
    }
    const slot = this.#counts.size < MOST_SENDERS || this.#counts.has(sender) ? sender : '';
    const count = (this.#counts.get(slot) ?? 0) + 1;
    this.#counts.set(slot, count);
    return count;
  }
}

/** Logs refused sign-ins. A flood is logged at each power of ten, so it can neither fill the log nor hide others. */
export class Refusals {
  readonly #log: Log;
  readonly #tally = new Tally();
  readonly #logged = new Tally();

  constructor(log: Log) {
    this.#log = log;
  }

  /** Returns how often this sender has been refused for this reason in the present minute. */
  note(reason: string, address: string | undefined, fields?: JsonObject): number {
    const count = this.#tally.add(`${address} ${reason}`);
    if (Number.isInteger(Math.log10(count)) && this.#logged.add('') <= LOGGED_IN_A_WINDOW) {
      this.#log.warn(`Refused: ${reason}`, { address, times_this_minute: count, ...fields });
    }
    return count;
  }
}
