import { STOP_WORDS } from './vocabulary.ts';

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const RUN = new RegExp(String.raw`[${UNSPACED}]+|(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])+`, 'gu');
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');
const ASCII_RUN = /[A-Za-z0-9]+/g;
const NOT_ASCII = /[^\t-~]/;
/** The parts of `getHTTPStatus2`, and of `listPRs`. */
const PART = /\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}]+|\p{N}+/gu;
const LONGEST_WORD = 60;

/** The runs of letters and digits in a text. */
export function wordsOf(text: string): string[] {
  return (NOT_ASCII.test(text) ? text.normalize('NFKC').match(RUN) : text.match(ASCII_RUN)) ?? [];
}

/** What a word is indexed and searched under: its parts and the whole in lower case, or its pairs of characters. */
export function formsOf(word: string): string[] {
  if (STARTS_UNSPACED.test(word)) return gramsOf([...word]);
  if (word.length > LONGEST_WORD) return [];
  const plain = word.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
  const parts = plain.match(PART) ?? [];
  const forms = (parts.length > 1 ? [...parts, plain] : [plain]).map((form) => form.toLowerCase());
  return forms.filter((form) => !STOP_WORDS.has(form));
}

/** Pairs find words in a script without spaces, and need no dictionary. One Chinese character can be a word too. */
function gramsOf(characters: string[]): string[] {
  const pairs = characters.slice(1).map((second, index) => characters[index] + second);
  return [...pairs, ...characters.filter((each) => characters.length === 1 || /\p{sc=Han}/u.test(each))];
}
