import { type AuditRow, CALL_OUTCOMES } from '../store/audit.ts';

/** The upper bounds of the latency histogram's buckets. */
export const BUCKETS_MS = [1, 5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10_000, 30_000, 60_000];

/** A server that renames its tools without end must not fill the memory, or Prometheus. */
const MOST_SERIES = 20_000;

/** The calls to one tool of one view. `outcomes` follows `CALL_OUTCOMES`, and `buckets` has one more for the rest. */
export interface Series {
  view: string;
  server: string;
  tool: string;
  outcomes: number[];
  buckets: number[];
  totalMs: number;
}

/** Counts one workspace's calls. A call costs two lookups and three additions, and the text is made when it is asked for. */
export class Metrics {
  readonly series: Series[] = [];
  readonly #byView = new Map<string, Map<string, Series>>();

  /** `isKnown` is false for a name that no tool has: that is the caller's own text, and no label. */
  count({ view, tool, server, outcome, duration_ms }: AuditRow, isKnown: boolean): void {
    const name = isKnown ? tool : '';
    const series = this.#byView.get(view)?.get(name) ?? this.#add(view, name, isKnown ? (server ?? '') : '');
    let bucket = 0;
    while (duration_ms > (BUCKETS_MS[bucket] ?? Number.POSITIVE_INFINITY)) bucket++;
    const kind = (CALL_OUTCOMES as readonly string[]).indexOf(outcome);
    series.outcomes[kind] = (series.outcomes[kind] ?? 0) + 1;
    series.buckets[bucket] = (series.buckets[bucket] ?? 0) + 1;
    series.totalMs += duration_ms;
  }

  #add(view: string, tool: string, server: string): Series {
    if (tool !== '' && this.series.length >= MOST_SERIES)
      return this.#byView.get(view)?.get('') ?? this.#add(view, '', '');
    const outcomes = CALL_OUTCOMES.map(() => 0);
    const series = { view, server, tool, outcomes, buckets: [0, ...BUCKETS_MS.map(() => 0)], totalMs: 0 };
    this.#byView.set(view, (this.#byView.get(view) ?? new Map()).set(tool, series));
    this.series.push(series);
    return series;
  }
}
