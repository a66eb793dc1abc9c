import { isDeepStrictEqual } from 'node:util';
import { ExactNumber, isObject, type Json } from '../protocol/json.ts';
import type { Span } from '../protocol/outline.ts';
import { Payload } from '../protocol/payload.ts';
import { unescaped } from '../protocol/unescaped.ts';
import { MIN_NEEDLE_BYTES, Needles } from './needles.ts';

export const MASK = '[masked]';
/** What stands for a credential in a configuration that is shown, so that it can be put back. */
export const PLACEHOLDER = /\[masked:[\da-f]{12}\]/g;

/** Stock passwords and switches. They keep nothing secret, and stand in the names and schemas of ordinary tools. */
const ORDINARY_WORD = /^(?:password|postgres|postgresql|database|localhost|disabled|required|optional|anonymous)$/i;

/** The present set, and enough earlier ones for calls that were sent before a refresh. */
const ROTATIONS_KEPT = 4;

/** Replaces known secrets wherever they stand. What `add` is given stays known, since an old value may still work. */
export class Masker {
  readonly #secrets = new Set<string>();
  /** By holder, the spellings of each set of secrets, oldest first. */
  readonly #rotations = new Map<string, string[][]>();
  #needles: Needles | undefined;

  /** Values under eight characters and a few common words are ignored: masking them would damage ordinary text. */
  add(secret: string): void {
    if (secret.length < MIN_NEEDLE_BYTES || this.#secrets.has(secret) || ORDINARY_WORD.test(secret)) return;
    this.#secrets.add(secret);
    this.#needles ??= new Needles();
    for (const spelling of spellingsOf(secret)) this.#needles.add(spelling);
    // Logs are read line by line, so the lines of a private key must each be known.
    if (/[\r\n]/.test(secret)) for (const line of secretLines(secret)) this.add(line);
  }

  /** For tokens, which are replaced without end. Only the last few sets of each `holder` stay known. */
  addRotating(holder: string, secrets: string[]): void {
    const spellings = secrets.flatMap((secret) => (secret.length < MIN_NEEDLE_BYTES ? [] : [...spellingsOf(secret)]));
    const kept = this.#rotations.get(holder) ?? [];
    if (spellings.length === 0 || isDeepStrictEqual(spellings, kept.at(-1))) return;
    this.#needles ??= new Needles();
    for (const spelling of spellings) this.#needles.add(spelling);
    kept.push(spellings);
    this.#rotations.set(holder, kept);
    if (kept.length > ROTATIONS_KEPT) this.#needles.remove(kept.shift() ?? []);
  }

  /** `maskOf` is given each secret as it is spelt in the text. */
  text(text: string, maskOf?: (found: string) => string): string {
    if (!this.#needles || text.length < MIN_NEEDLE_BYTES) return text;
    const bytes = Buffer.from(text);
    const matches = this.#needles.find(bytes).sort((a, b) => a.start - b.start);
    if (matches.length === 0) return text;
    let masked = '';
    let copied = 0;
    for (const { start, end } of joined(matches)) {
      masked += bytes.toString('utf8', copied, start) + (maskOf?.(bytes.toString('utf8', start, end)) ?? MASK);
      copied = end;
    }
    return masked + bytes.toString('utf8', copied);
  }

  /** Masks every string, key and number. Returns the very same value when it holds no secret. */
  value<T>(value: T): T {
    return this.#needles ? (this.#walk(value as Json) as T) : value;
  }

  /** Leaves a result as its bytes unless they hold a secret, as it is or in escapes. */
  payload(payload: Payload): Payload {
    if (!this.#needles) return payload;
    const { bytes } = payload;
    const searched = payload.mayHaveOptionalEscapes ? unescaped(bytes) : bytes;
    if (this.#needles.find(searched, 1).length === 0) return payload;
    const masked = this.value(payload.value);
    return masked === payload.value ? payload : Payload.of(masked);
  }

  #walk(value: Json | undefined): Json | undefined {
    if (typeof value === 'string') return this.text(value);
    if (typeof value === 'number' || value instanceof ExactNumber) {
      const masked = this.text(String(value));
      return masked === String(value) ? value : masked;
    }
    if (Array.isArray(value)) {
      const items = value.map((item) => this.#walk(item) as Json);
      return items.every((item, index) => item === value[index]) ? value : items;
    }
    if (!isObject(value)) return value;
    const entries = Object.entries(value).map(([key, item]) => [this.text(key), this.#walk(item)] as const);
    const same = entries.every(([key, item]) => Object.hasOwn(value, key) && value[key] === item);
    return same ? value : Object.fromEntries(entries);
  }
}

/** Sorted spans, with those that overlap made one. */
function joined(spans: Span[]): Span[] {
  const whole: Span[] = [];
  for (const { start, end } of spans) {
    const last = whole.at(-1);
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else whole.push({ start, end });
  }
  return whole;
}

function secretLines(secret: string): string[] {
  const lines = secret.split(/\r?\n|\r/).map((line) => line.trim());
  return lines.length <= 2 && !lines[1] ? lines : lines.filter((line) => /^[\w+/=-]{24,}$/.test(line));
}

const jsonEscaped = (text: string): string => JSON.stringify(text).slice(1, -1);
const hex = (character: string, width: number): string => character.charCodeAt(0).toString(16).padStart(width, '0');
const asUnicodeEscape = (character: string): string => `\\u${hex(character, 4)}`;

function asPythonEscape(character: string): string {
  const point = character.codePointAt(0) ?? 0;
  if (point > 0xffff) return `\\U${point.toString(16).padStart(8, '0')}`;
  return point > 0xff ? asUnicodeEscape(character) : `\\x${hex(character, 2)}`;
}

/** How common serializers write a secret inside text, and each of those again inside a JSON string. */
function spellingsOf(secret: string): Set<string> {
  const json = jsonEscaped(secret);
  const url = encodeURIComponent(Buffer.from(secret).toString());
  const strictUrl = url.replace(/[!'()*]/g, (character) => `%${hex(character, 2).toUpperCase()}`);
  const form = new URLSearchParams({ v: secret }).toString().slice(2);
  const urls = [url, strictUrl, strictUrl.replaceAll('%2F', '/'), strictUrl.replaceAll('%20', '+'), form];
  const inText = [
    secret,
    json,
    json.replace(/[^ -~]/g, asUnicodeEscape),
    json.replace(/[<>&]/g, asUnicodeEscape),
    json.replaceAll('/', '\\/'),
    json.replace(/[^ -~]/gu, asPythonEscape),
    encodeURI(Buffer.from(secret).toString()),
    ...urls,
    ...urls.map((each) => each.replace(/%[\dA-F]{2}/g, (escaped) => escaped.toLowerCase())),
  ];
  return new Set([...inText, ...inText.map(jsonEscaped)]);
}
