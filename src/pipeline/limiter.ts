/** At most `calls` in any `per_seconds`. Rates with one `scope` share their count. */
export interface Rate {
  scope: string;
  calls: number;
  per_seconds: number;
}

/** The times at which the last calls stop counting, as a ring. `oldest` is where the next one is written. */
interface Window {
  ends: number[];
  oldest: number;
  lastEnd: number;
}

const FEWEST_TO_SWEEP = 1000;

/** The counts behind rate limits and caps. They outlive a view, so a change to the configuration resets none. */
export class Limiter {
  readonly #windows = new Map<string, Window>();
  readonly #loads = new WeakMap<object, { calls: number; lastMs: number }>();
  #sweepAt = FEWEST_TO_SWEEP;

  /** Counts a call against every rate, or against none and says which one is longest in the way. */
  take<R extends Rate>(
    principal: string,
    rates: R[],
    now = performance.now(),
  ): { rate: R; waitMs: number } | undefined {
    if (this.#windows.size >= this.#sweepAt) this.#sweep(now);
    const counts = rates.map((rate) => {
      const window = this.#windowOf(rate.scope + principal);
      return { rate, window, waitMs: (window.ends[window.oldest] ?? now) - now };
    });
    const [longest] = counts.filter(({ waitMs }) => waitMs > 0).sort((a, b) => b.waitMs - a.waitMs);
    if (longest) return longest;
    for (const { rate, window } of counts) {
      window.lastEnd = now + rate.per_seconds * 1000;
      window.ends[window.oldest] = window.lastEnd;
      window.oldest = (window.oldest + 1) % rate.calls;
    }
    return undefined;
  }

  /** How many calls a server has in flight, and how long its last one took. */
  loadOf(server: object): { calls: number; lastMs: number } {
    return this.#loads.getOrInsertComputed(server, () => ({ calls: 0, lastMs: 0 }));
  }

  #windowOf(key: string): Window {
    const window = this.#windows.get(key) ?? { ends: [], oldest: 0, lastEnd: 0 };
    if (window.lastEnd === 0) this.#windows.set(key, window);
    return window;
  }

  #sweep(now: number): void {
    for (const [key, { lastEnd }] of this.#windows) if (lastEnd <= now) this.#windows.delete(key);
    this.#sweepAt = Math.max(FEWEST_TO_SWEEP, this.#windows.size * 2);
  }
}
