import { Yard } from '../../test/support/yard.ts';

export interface Bench {
  report(what: string, value: number, unit: string): void;
  /** How long each load runs. */
  seconds: number;
  /** The folder of public data, when `--data` names one. */
  data: string | undefined;
}

/** What a `*.bench.ts` file exports as `run`. It throws on a wrong answer. */
export type Benchmark = (bench: Bench) => Promise<void>;

/** Gives `use` a state folder and a configuration, and then ends all that it started. */
export async function withYard<T>(config: object | undefined, use: (yard: Yard) => Promise<T>): Promise<T> {
  const yard = new Yard(config);
  try {
    return await use(yard);
  } finally {
    await yard.close();
  }
}

/** The median milliseconds of `runs` runs. */
export async function medianMs(runs: number, work: (run: number) => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work(run);
    times.push(performance.now() - start);
  }
  return median(times);
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** The median of each load's rate. They take turns, so that a slow spell of the machine falls on all alike. */
export async function ratesInTurn(loads: (() => Promise<number>)[], rounds = 5): Promise<number[]> {
  const rates = loads.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, load] of loads.entries()) rates[index]?.push(await load());
  }
  return rates.map(median);
}

/** Keeps every worker busy, for half of `seconds` to warm up and then for `seconds`. */
export async function perSecond<T>(
  workers: T[],
  seconds: number,
  work: (worker: T) => Promise<unknown>,
): Promise<number> {
  const lap = async (ms: number): Promise<number> => {
    const start = performance.now();
    let done = 0;
    const loop = async (worker: T): Promise<void> => {
      for (; performance.now() - start < ms; done++) await work(worker);
    };
    await Promise.all(workers.map(loop));
    return (done * 1000) / (performance.now() - start);
  };
  await lap(seconds * 500);
  return lap(seconds * 1000);
}

export function mustInclude(answer: Buffer | string, expected: string): void {
  if (!answer.includes(expected)) throw new Error(`Expected "${expected}" in: ${answer.toString().slice(0, 400)}`);
}
