import type { Log } from '../telemetry/log.ts';

const WINDOW_MS = 60_000;
const MOST_SENDERS = 10_000;
const LINES_OF_A_SENDER = 50;
const LINES_IN_ALL = 500;
const LONGEST_REASON = 300;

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
  note(why: string, address: string): number {
    const reason = why.slice(0, LONGEST_REASON);
    const count = this.#tally.add(`${address} ${reason}`);
    const isNews = Number.isInteger(Math.log10(count)) && this.#logged.add(address) <= LINES_OF_A_SENDER;
    if (isNews && this.#logged.add('all') <= LINES_IN_ALL) {
      this.#log.warn(`Refused: ${reason}`, { address, times_this_minute: count });
    }
    return count;
  }
}
