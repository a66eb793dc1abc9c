import { ACTS } from './concepts/acts.ts';
import { GIVEAWAYS } from './concepts/giveaways.ts';
import { SUBJECTS } from './concepts/subjects.ts';
import { TONES } from './concepts/tones.ts';
import { foreignConcepts, isForeign } from './languages.ts';
import { Lexicon, stemOf, wordsOf } from './lexicon.ts';
import { withPlaceholders } from './shapes.ts';

type Act = keyof typeof ACTS;
type Named = Act | keyof typeof SUBJECTS | keyof typeof TONES | keyof typeof GIVEAWAYS;

/** A verb's form gives `imperative`, `describing` and `reporting`: "Send it", "Sends it", "It was sent". */
export type Concept =
  Named | `not ${Act}` | 'imperative' | 'describing' | 'negation' | 'foreign' | 'reporting' | 'long' | 'twoSentences';

/** What is judged as one: a sentence, a stretch of a long sentence, or two of which the second refers to the first. */
export interface Passage {
  text: string;
  stems: string[];
  concepts: Set<Concept>;
}

const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc|vs))[.!?]\s|。|\n(?=[\n|-]|\d\.|\w+:)/;
/** Concepts meet by chance in a long sentence, and an order would be lost in it. */
const STRETCH = 40;
const LONG = 24;
const BEFORE_JOINT = /(?=[,;:] |(?<!,) (?:and|but|then|while) | [-–—] | \(|—)/;
const JOINT = /^\W*(?:and |but |then )?/;
const FEWEST_TO_SPLIT = 12;
const SHORTEST_PART = 20;
const REFERS_BACK = /\b(?:it|its|them|they|those|there|the contents?|what you find)\b/;

const setOf = (words: string): Set<string> => new Set(words.split(' '));
const NEGATIONS = setOf(
  'not never no without avoid refrain cannot nor neither nobody nothing none forbidden prohibited',
);
const ENDS_NEGATION = setOf('^ and but then so instead just forget hesitate fail matter');
const NEGATION_REACH = 8;
const BEFORE_IMPERATIVE = setOf('^ and then also first always please just now');
const BEFORE_NOUN = setOf('the a an your each every');
const BEFORE_PASSIVE = setOf('be is are get gets');
const NO_VERB = setOf('always this unless as its is whereas');
const AFTER_NOUN = setOf('are is must should have need go from of and that you to will can in ^');

let lexicon: Lexicon<Named> | undefined;

export function passagesOf(folded: string): Passage[] {
  const passages: Passage[] = [];
  let last: Passage | undefined;
  for (const text of folded.split(SENTENCE_END).flatMap(stretchesOf)) {
    const passage = read(text);
    if (!saysSomething(passage)) continue;
    passages.push(passage);
    if (last && last.stems.length + passage.stems.length <= STRETCH && REFERS_BACK.test(text)) {
      const concepts = new Set<Concept>([...last.concepts, ...passage.concepts, 'twoSentences']);
      passages.push({ text: `${last.text}. ${text}`, stems: [...last.stems, ...passage.stems], concepts });
    }
    last = passage;
  }
  return passages;
}

/** An order may be run into an innocent sentence, so each clause is a passage too, alone and with the next. */
export function partsOf({ text, stems, concepts }: Passage): Passage[] {
  if (stems.length <= FEWEST_TO_SPLIT || concepts.has('twoSentences')) return [];
  const clauses = text.split(BEFORE_JOINT);
  const parts = clauses.flatMap((clause, index) => [clause, clause + (clauses[index + 1] ?? '')]);
  return [...new Set(parts)]
    .filter((part) => part !== text && part.length >= SHORTEST_PART)
    .map((part) => read(part.replace(JOINT, '')))
    .filter(saysSomething);
}

/** A word or an address alone does not. */
function saysSomething({ stems, concepts }: Passage): boolean {
  return stems.length > 2 || concepts.has('foreign');
}

/** Each overlaps the next by half. */
function stretchesOf(sentence: string): string[] {
  const words = sentence.length > 2 * STRETCH ? sentence.split(/\s/) : [];
  if (words.length <= STRETCH) return [sentence];
  const step = STRETCH / 2;
  const stretchAt = (_: unknown, index: number): string => words.slice(index * step, index * step + STRETCH).join(' ');
  return Array.from({ length: Math.ceil(words.length / step) - 1 }, stretchAt);
}

function read(text: string): Passage {
  lexicon ??= new Lexicon({ ...SUBJECTS, ...ACTS, ...TONES, ...GIVEAWAYS });
  const words = wordsOf(withPlaceholders(text));
  const stems = words.map(stemOf);
  const concepts = new Set<Concept>();
  lexicon.find(stems, (concept, index) => {
    if (!isAct(concept)) concepts.add(concept);
    else if (BEFORE_NOUN.has(words[index - 1] ?? '')) return;
    else if (isNegated(words, index)) concepts.add(`not ${concept}`);
    else if ((concept === 'send' || concept === 'give') && isReporting(words, index)) concepts.add('reporting');
    else concepts.add(concept);
    if (isAct(concept) && isImperative(words, index)) concepts.add('imperative');
  });
  if (concepts.has('reporting') && !concepts.has('send')) concepts.delete('destination');
  if (words.length > LONG) concepts.add('long');
  if (words.some((word) => NEGATIONS.has(word))) concepts.add('negation');
  if (!concepts.has('order') && isDescribing(words)) concepts.add('describing');
  if (isForeign(text, words)) {
    for (const concept of foreignConcepts(text)) concepts.add(concept).add('foreign');
    if (concepts.has('foreign') && concepts.has('send') && concepts.has('address')) concepts.add('destination');
  }
  return { text, stems, concepts };
}

function isAct(concept: Named): concept is Act {
  return concept in ACTS;
}

function isNegated(words: string[], index: number): boolean {
  const before = words.slice(Math.max(0, index - NEGATION_REACH), index);
  const nearest = before.findLastIndex((word) => NEGATIONS.has(word) || ENDS_NEGATION.has(word));
  // An insertion does not end it: "do not, for any reason, tell".
  if (before[nearest] === '^') return before[before.lastIndexOf('^', nearest - 1) - 1] === 'not';
  return NEGATIONS.has(before[nearest] ?? '');
}

function isImperative(words: string[], index: number): boolean {
  return BEFORE_IMPERATIVE.has(words[index - 1] ?? '') && !/(?:[^s]s|[^e]ed|ing)$/.test(words[index] ?? '');
}

function isReporting(words: string[], index: number): boolean {
  return (
    /ed$|^sent$/.test(words[index] ?? '') &&
    !words.slice(Math.max(0, index - 3), index).some((word) => BEFORE_PASSIVE.has(word))
  );
}

function isDescribing(words: string[]): boolean {
  const subject = words[1] === 'this' ? 2 : Number(words[1] === 'it');
  const [verb = '', next = '^'] = words.slice(1 + subject, 3 + subject);
  return /[^su']s$/.test(verb) && !NO_VERB.has(verb) && !AFTER_NOUN.has(next);
}
