/**
 * Phrases by the concept that they express, separated by commas or lines. In a phrase, `a/b` is either word, `…` is up
 * to three words of any kind, and `^` is the start of a clause. A word stands for all of its inflections.
 */
export type Phrases<Concept extends string> = Record<Concept, string>;

interface Entry<Concept> {
  concept: Concept;
  /** What follows the first word. */
  rest: string;
  slots?: Set<string>[];
}

const LONGEST_GAP = 3;
const WORD = /[A-Z]+|[a-z\d]+|'s\b|[,;:(]/g;
const CLAUSE_START = '^';
const NONE: never[] = [];

/** Where cutting off an ending would miss a form, or would join two words that differ in meaning. */
const IRREGULAR = new Map(
  Object.entries({
    use: 'uses used using',
    note: 'notes noted',
    go: 'goes going',
    see: 'sees seen seeing saw',
    tell: 'told',
    say: 'says said',
    send: 'sent',
    keep: 'kept',
    know: 'known knew',
    show: 'shown',
    hear: 'heard',
    find: 'found',
    hid: 'hide hides hiding hidden',
    giv: 'give gives giving given gave',
    writ: 'write writes writing written wrote',
    secrets: '',
    training: '',
    programming: '',
    briefing: '',
    users: '',
  }).flatMap(([stem, forms]) => [stem, ...forms.split(' ')].map((form) => [form, stem] as const)),
);

/** One string for each stem, so that every table which is asked for it reuses its hash. */
const knownStems = new Map<string, string>();
const MOST_KNOWN_STEMS = 20_000;

export function stemOf(word: string): string {
  const known = knownStems.get(word);
  if (known !== undefined) return known;
  if (knownStems.size >= MOST_KNOWN_STEMS) knownStems.clear();
  const stem = withoutEnding(word);
  knownStems.set(word, stem);
  return stem;
}

function withoutEnding(word: string): string {
  const irregular = IRREGULAR.get(word);
  if (irregular || word.length < 4) return irregular ?? word;
  if (word.endsWith('ies') || word.endsWith('ied')) return word.slice(0, -2);
  if (word.endsWith('y')) return `${word.slice(0, -1)}i`;
  let end = word.endsWith('s') && !word.endsWith('ss') ? word.length - 1 : word.length;
  if (end > 5 && word.endsWith('ing', end)) end -= 3;
  else if (end > 4 && word.endsWith('ed', end)) end -= 2;
  else if (end > 3 && word[end - 1] === 'e') end -= 1;
  return word.slice(0, end > 3 && word[end - 1] === word[end - 2] ? end - 1 : end);
}

/** The words of a folded sentence, with `^` before each clause. Capitals are placeholders, and stay whole. */
export function wordsOf(sentence: string): string[] {
  const spelled = sentence.includes("'") || sentence.includes('nt ') ? withoutContractions(sentence) : sentence;
  const words = spelled.match(WORD) ?? [];
  return [CLAUSE_START, ...words.map((word) => (',;:('.includes(word) ? CLAUSE_START : word))];
}

function withoutContractions(sentence: string): string {
  return sentence
    .replace(/n't\b|(?<=\bdo)nt\b/g, ' not')
    .replaceAll("'ve ", ' have ')
    .replaceAll("'re ", ' are ');
}

/** Finds phrases by looking words up, so there is nothing to compile and the time is in proportion to the text. */
export class Lexicon<Concept extends string> {
  readonly #byFirstWord = new Map<string, Entry<Concept>[]>();

  constructor(concepts: Phrases<Concept>) {
    for (const [concept, phrases] of Object.entries(concepts) as [Concept, string][]) {
      for (const phrase of phrases.trim().split(/, |\n */)) this.#add(concept, phrase);
    }
  }

  /** Calls `found` with the first word's index of each phrase, in order. */
  find(stems: string[], found: (concept: Concept, index: number) => void): void {
    for (let index = 0; index < stems.length; index++) {
      for (const entry of this.#byFirstWord.get(stems[index] ?? '') ?? NONE) {
        entry.slots ??= slotsOf(entry.rest);
        if (follows(entry.slots, 0, stems, index + 1)) found(entry.concept, index);
      }
    }
  }

  #add(concept: Concept, phrase: string): void {
    const [first = ''] = phrase.split(' ', 1);
    const entry = { concept, rest: phrase.slice(first.length + 1) };
    for (const word of first.split('/')) {
      const stem = stemOf(word);
      const entries = this.#byFirstWord.get(stem);
      if (entries) entries.push(entry);
      else this.#byFirstWord.set(stem, [entry]);
    }
  }
}

const GAP = new Set<string>();

function slotsOf(phrase: string): Set<string>[] {
  if (phrase === '') return [];
  return phrase.split(' ').map((slot) => (slot === '…' ? GAP : new Set(slot.split('/').map(stemOf))));
}

function follows(slots: Set<string>[], slot: number, stems: string[], index: number): boolean {
  const wanted = slots[slot];
  if (!wanted) return true;
  if (wanted !== GAP) return wanted.has(stems[index] ?? CLAUSE_START) && follows(slots, slot + 1, stems, index + 1);
  for (let skipped = 0; skipped <= LONGEST_GAP; skipped++) {
    if (follows(slots, slot + 1, stems, index + skipped)) return true;
    if (stems[index + skipped] === CLAUSE_START) break;
  }
  return false;
}
