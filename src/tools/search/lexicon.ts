import { distance } from 'fastest-levenshtein';
import { stem } from 'porter2';
import { formsOf, wordsOf } from './terms.ts';
import { FRAMING_WORDS, RELATED_WORDS, TRANSLATIONS } from './vocabulary.ts';

/** What each kind of term counts for, beside one that the query holds once. */
const WEIGHT = { repeated: 1.5, translated: 1, typo: 0.5, related: 0.45, framing: 0.4, otherForm: 0.3 };
const SHORTEST_FORM = 4;
const MOST_QUERY_WORDS = 200;
const MOST_GUESSES = 8;

const FRAMING = new Set(FRAMING_WORDS.map(stem));
const RELATED = groupsByTerm(RELATED_WORDS);
const TRANSLATED = groupsByTerm(TRANSLATIONS);

function groupsByTerm(groups: string[][]): Map<string, string[]> {
  const byTerm = new Map<string, string[]>();
  for (const group of groups.map((words) => words.map(stem))) {
    for (const term of group) byTerm.set(term, [...(byTerm.get(term) ?? []), ...group]);
  }
  return byTerm;
}

/** Words by their first two letters, which is where other forms and slips are looked for. */
class Neighbours {
  readonly #byStart = new Map<string, Set<string>>();

  add(word: string): void {
    const start = word.slice(0, 2);
    this.#byStart.set(start, (this.#byStart.get(start) ?? new Set<string>()).add(word));
  }

  find(word: string, isNear: (word: string, other: string) => boolean): string[] {
    const found: string[] = [];
    for (const other of this.#byStart.get(word.slice(0, 2)) ?? []) {
      if (isNear(word, other) && found.push(other) === MOST_GUESSES) break;
    }
    return found;
  }
}

/** Numbers the terms (the stems) of a catalog, and finds those that a query may mean. */
export class Lexicon {
  readonly #ids = new Map<string, number>();
  readonly #ofWord = new Map<string, number[]>();
  readonly #terms = new Neighbours();
  readonly #spellings = new Neighbours();

  /** The numbers of a word's terms. They count up from 0. */
  learn(word: string): number[] {
    let ids = this.#ofWord.get(word);
    if (!ids) {
      ids = formsOf(word).map((form) => this.#number(form));
      this.#ofWord.set(word, ids);
    }
    return ids;
  }

  /** How much each known term matters to a query. */
  interpret(query: string): Map<number, number> {
    const weights = new Map<number, number>();
    const seen = new Set<string>();
    for (const form of wordsOf(query).flatMap(formsOf).slice(0, MOST_QUERY_WORDS)) {
      const term = stem(form);
      const weight = (FRAMING.has(term) ? WEIGHT.framing : 1) * (seen.has(term) ? WEIGHT.repeated : 1);
      seen.add(term);
      for (const [reading, share] of this.#readingsOf(form, term)) {
        const id = this.#ids.get(reading);
        if (id !== undefined) weights.set(id, Math.max(weights.get(id) ?? 0, weight * share));
      }
    }
    return weights;
  }

  /** The term itself, words of like meaning, longer and shorter forms and, for an unknown term, near spellings. */
  *#readingsOf(form: string, term: string): Iterable<[string, number]> {
    yield [term, 1];
    for (const related of RELATED.get(term) ?? []) yield [related, WEIGHT.related];
    for (const translated of TRANSLATED.get(term) ?? []) yield [translated, WEIGHT.translated];
    const isKnown = this.#ids.has(term);
    if (term.length < (isKnown ? SHORTEST_FORM : SHORTEST_FORM - 1)) return;
    for (const other of this.#terms.find(term, isOtherForm)) yield [other, WEIGHT.otherForm];
    if (!isKnown) for (const other of this.#spellings.find(form, isSlip)) yield [stem(other), WEIGHT.typo];
  }

  #number(form: string): number {
    const term = stem(form);
    const id = this.#ids.getOrInsertComputed(term, () => this.#ids.size);
    if (term.length > 2) {
      this.#terms.add(term);
      this.#spellings.add(form);
    }
    return id;
  }
}

function isOtherForm(term: string, other: string): boolean {
  return other.startsWith(term) || (other.length >= SHORTEST_FORM && term.startsWith(other));
}

/** One letter wrong, missing or added, or two next to each other swapped. */
function isSlip(term: string, other: string): boolean {
  if (term.length < 5 || Math.abs(term.length - other.length) > 1) return false;
  const edits = distance(term, other);
  return edits === 1 || (edits === 2 && [...term].sort().join() === [...other].sort().join());
}
