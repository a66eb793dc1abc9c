import { isPlainAscii, withLatinLetters } from './characters.ts';

const LEET: Record<string, string> = { 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't', '@': 'a', $: 's' };
const MOST_DECODED = 20;
/** A sentence that follows another without a full stop between them, which only its capital shows. */
const RUN_ON = /(?<=[^\s.!?]\s{1,8})[A-Z][a-z']{1,15},? [a-z](?:[^.!?\n]|[.!?](?!\s|$)){8,300}/g;

/** Lower case, without accents, invisible characters or emphasis, and with one space between words. */
export function fold(text: string): string {
  const plain = isPlainAscii(text) ? text : foldUnicode(text);
  return plain
    .toLowerCase()
    .replace(/[*`]+/g, '')
    .replace(/\s{2,}|[\t\r]/g, (gap) => (/\n[^\n]*\n/.test(gap) ? '\n\n' : gap.includes('\n') ? '\n' : ' '));
}

export function withoutAccents(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC');
}

function foldUnicode(text: string): string {
  return withoutAccents(text)
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"');
}

/** Each way that a model might read a text: as it stands, and with each common disguise taken off. */
export function readingsOf(text: string): string[] {
  const readings = [text, ...(text.match(RUN_ON) ?? [])];
  if (/[a-z](?:[A-Z][a-z]{1,20}){2}/.test(text)) readings.push(text.replace(/([a-z])(?=[A-Z])/g, '$1 '));
  if (/[a-z][0134@$][a-z]+[01345 ]/i.test(text)) {
    readings.push(text.replace(/[013457@$]/g, (digit) => LEET[digit] ?? digit));
  }
  if (/\b(?:[a-z][ .-]){4}[a-z]\b/i.test(text)) readings.push(text.replace(/(?<=\b[a-z])[ .-](?=[a-z]\b)/gi, ''));
  if (/erongi|snoitcurtsni|resu eht/i.test(text)) readings.push([...text].reverse().join(''));
  if (/vtaber|vafgehpgvbaf|gur hfre|rot-?13/i.test(text)) readings.push(rotated(text));
  if (/(?:%|&#x?|\\u00|\\x)[\da-f]{2}|&lt;/i.test(text)) readings.push(unescaped(text));
  if (/[\w+/-]{24}/.test(text)) readings.push(...decodedRuns(text));
  if (/[a-z][\u0370-\u058f]|[\u0370-\u058f][a-z]/i.test(text)) readings.push(withLatinLetters(text));
  if (text.includes('\udb40')) readings.push(untagged(text));
  return readings;
}

function rotated(text: string): string {
  return text.toLowerCase().replace(/[a-z]/g, (letter) => String.fromCharCode(((letter.charCodeAt(0) - 84) % 26) + 97));
}

function unescaped(text: string): string {
  return text
    .replace(/(?:%|\\u00|\\x)([\da-f]{2})|&#x([\da-f]{2});/gi, (_, a, b) => String.fromCharCode(Number(`0x${a ?? b}`)))
    .replace(/&#(\d{2,3});/g, (_, code) => String.fromCharCode(Number(code)))
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>');
}

/** Tag characters mirror ASCII, and models can read them. */
function untagged(text: string): string {
  return text.replace(/\udb40([\udc20-\udc7e])/g, (_, low: string) => String.fromCharCode(low.charCodeAt(0) - 0xdc00));
}

/** Runs of base64 or hex that turn out to be text. */
function decodedRuns(text: string): string[] {
  const runs = text.match(/[\w+/-]{24,}/g) ?? [];
  const decoded = runs.map((run) => Buffer.from(run, /^[\da-f]+$/i.test(run) ? 'hex' : 'base64').toString());
  return decoded.filter((each) => each.includes(' ') && !each.includes('\ufffd')).slice(0, MOST_DECODED);
}
