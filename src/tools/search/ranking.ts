import type { Embedder } from './embedder.ts';
import { KeywordIndex, type Searchable } from './keyword-index.ts';

/** How many of the nearest in meaning count as matches, even when they share no word with the query. */
const NEAREST = 30;
/** The share of a score that comes from meaning. */
const MEANING = 0.6;

/** Ranks one unchanging set of tools. */
export class Ranking<Entry extends Searchable> {
  readonly #entries: readonly Entry[];
  readonly #index: KeywordIndex;
  readonly #byName: Map<string, number>;

  private constructor(entries: readonly Entry[], index: KeywordIndex) {
    this.#entries = entries;
    this.#index = index;
    this.#byName = new Map(entries.map(({ tool }, position) => [tool.name.toLowerCase(), position]));
  }

  static async of<Entry extends Searchable>(entries: readonly Entry[]): Promise<Ranking<Entry>> {
    return new Ranking(entries, await KeywordIndex.of(entries));
  }

  /** The best `count` matches, and how many there are. A tool's exact name puts it first. */
  async search(query: string, count: number, embedder?: Embedder): Promise<{ best: Entry[]; total: number }> {
    const scores = this.#index.scores(query);
    const similarities = await embedder?.similarities(this.#entries, query);
    if (similarities) blend(scores, similarities);
    const named = this.#byName.get(query.trim().toLowerCase());
    if (named !== undefined) scores[named] = Number.MAX_SAFE_INTEGER;
    const { positions, total } = highest(scores, count);
    return { best: positions.map((position) => this.#entries[position] as Entry), total };
  }
}

/** The positions of the highest scores above 0. It sorts only those that could still be among them. */
function highest(scores: Float32Array, count: number): { positions: number[]; total: number } {
  const bestOf = (positions: number[]): number[] =>
    positions.sort((a, b) => (scores[b] as number) - (scores[a] as number) || a - b).slice(0, count);
  let kept: number[] = [];
  let bar = 0;
  let total = 0;
  for (let position = 0; position < scores.length; position++) {
    const score = scores[position] as number;
    if (score > 0) total++;
    if (score <= bar || kept.push(position) < count * 4) continue;
    kept = bestOf(kept);
    bar = scores[kept[count - 1] as number] as number;
  }
  return { positions: bestOf(kept), total };
}

/** Each kind of score is scaled to run from 0 to 1, since models differ in how their similarities spread. */
function blend(scores: Float32Array, similarities: Float32Array): void {
  const top = scores.reduce((most, score) => Math.max(most, score), 0) || 1;
  const sorted = similarities.toSorted();
  const nearest = sorted.at(-1) ?? 0;
  const bar = sorted.at(-Math.min(sorted.length, NEAREST + 1)) ?? 0;
  for (const [position, similarity] of similarities.entries()) {
    const meaning = similarity > bar ? (similarity - bar) / (nearest - bar) : 0;
    scores[position] = ((1 - MEANING) * (scores[position] as number)) / top + MEANING * meaning;
  }
}
