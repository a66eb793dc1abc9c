import { setImmediate as yieldTurn } from 'node:timers/promises';
import { isObject } from '../../protocol/json.ts';
import type { Tool } from '../../protocol/mcp.ts';
import { Lexicon } from './lexicon.ts';
import { wordsOf } from './terms.ts';

export interface Searchable {
  /** As the model would see it. Hidden parameters and replaced descriptions are not searched. */
  tool: Tool;
  server: string;
}

/** What one occurrence counts for, beside one in the description. */
const WEIGHT = { name: 3, server: 1, parameter: 0.75, parameterText: 0.15 };
/** BM25's k1 and b. */
const SATURATION = 2.4;
const LENGTH_PENALTY = 0.6;
const LONGEST_DESCRIPTION = 2000;
const LONGEST_PARAMETER_TEXT = 200;
const TOOLS_PER_TURN = 500;

/** The tools that hold one term, and what the term is worth in each. */
interface Postings {
  tools: number[];
  weights: number[];
}

/** BM25 over a tool's name, server, description and parameters, each with its own weight. */
export class KeywordIndex {
  readonly #lexicon = new Lexicon();
  /** By term. */
  readonly #postings: Postings[] = [];
  readonly #lengths: number[] = [];

  /** Yields now and then, so that calls go on while a large catalog is indexed. */
  static async of(entries: readonly Searchable[]): Promise<KeywordIndex> {
    const index = new KeywordIndex();
    for (const [position, entry] of entries.entries()) {
      if (position % TOOLS_PER_TURN === TOOLS_PER_TURN - 1) await yieldTurn();
      index.#add(position, entry);
    }
    index.#weigh();
    return index;
  }

  /** Each tool's score, in the order that they were given. It is 0 for a tool that shares nothing with the query. */
  scores(query: string): Float32Array {
    const scores = new Float32Array(this.#lengths.length);
    for (const [term, importance] of this.#lexicon.interpret(query)) {
      const { tools, weights } = this.#postings[term] as Postings;
      for (let at = 0; at < tools.length; at++) {
        (scores[tools[at] as number] as number) += importance * (weights[at] as number);
      }
    }
    return scores;
  }

  #add(position: number, { tool, server }: Searchable): void {
    let length = 0;
    const add = (text: string, weight: number): void => {
      for (const word of wordsOf(text)) {
        for (const term of this.#lexicon.learn(word)) {
          this.#postings[term] ??= { tools: [], weights: [] };
          const { tools, weights } = this.#postings[term];
          if (tools[tools.length - 1] === position) (weights[weights.length - 1] as number) += weight;
          else {
            tools.push(position);
            weights.push(weight);
          }
          length += weight;
        }
      }
    };
    add(tool.name, WEIGHT.name);
    add(`${server} ${tool.title ?? tool.annotations?.title ?? ''}`, WEIGHT.server);
    add(tool.description?.slice(0, LONGEST_DESCRIPTION) ?? '', 1);
    const { properties } = tool.inputSchema;
    for (const [name, schema] of Object.entries(isObject(properties) ? properties : {})) {
      add(name, WEIGHT.parameter);
      if (!isObject(schema)) continue;
      const choices = Array.isArray(schema.enum) ? schema.enum.filter((each) => typeof each === 'string') : [];
      add(`${schema.description ?? ''} ${choices.join(' ')}`.slice(0, LONGEST_PARAMETER_TEXT), WEIGHT.parameterText);
    }
    this.#lengths.push(length);
  }

  /** Turns counts into scores, so that a query only adds them up. */
  #weigh(): void {
    const count = this.#lengths.length;
    const average = this.#lengths.reduce((sum, length) => sum + length, 0) / count;
    const damping = this.#lengths.map(
      (length) => SATURATION * (1 - LENGTH_PENALTY + (LENGTH_PENALTY * length) / average),
    );
    for (const { tools, weights } of this.#postings) {
      const rarity = Math.log(1 + (count - tools.length + 0.5) / (tools.length + 0.5));
      for (let at = 0; at < tools.length; at++) {
        const frequency = weights[at] as number;
        weights[at] = (rarity * frequency) / (frequency + (damping[tools[at] as number] as number));
      }
    }
  }
}
