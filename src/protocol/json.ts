import { randomBytes } from 'node:crypto';
import { outline } from './outline.ts';

export type Json = null | boolean | number | ExactNumber | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json | undefined;
}

/** The most that any depth limit may be set to: deeper values would exhaust the stack of code that walks them. */
export const DEEPEST_JSON = 1024;

// An exact number crosses the native parser as a string behind this mark, which no peer can guess.
const MARK = randomBytes(9).toString('base64url');

/** A number that a double would respell, such as `9007199254740993` or `1.0`. It is written back as it was read. */
export class ExactNumber {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  valueOf(): number {
    return Number(this.text);
  }

  toString(): string {
    return this.text;
  }

  toJSON(): RawJSON {
    return JSON.rawJSON(this.text);
  }
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof ExactNumber);
}

/** The value as a double, when it is a number of either kind. */
export function numberOf(value: unknown): number | undefined {
  return typeof value === 'number' || value instanceof ExactNumber ? Number(value) : undefined;
}

/** `JSON.parse` that keeps every number's digits and limits depth. Throws `JsonError`. */
export function parseJson(source: Buffer | string, maxDepth = DEEPEST_JSON): Json {
  const bytes = typeof source === 'string' ? Buffer.from(source) : source;
  return parseOutlined(bytes, outline(bytes, maxDepth).inexactNumbers);
}

/** Builds the value of bytes that `outline` has accepted. */
export function parseOutlined(bytes: Buffer, inexactNumbers: number[]): Json {
  if (inexactNumbers.length === 0) return JSON.parse(bytes.toString());
  // Each distinct number is made once, and stands in the text as its place in this list.
  const numbers: ExactNumber[] = [];
  const standIns = new Map<string, string>();
  const parts: string[] = [];
  let copied = 0;
  for (let index = 0; index < inexactNumbers.length; index += 2) {
    const start = inexactNumbers[index] as number;
    parts.push(bytes.toString('utf8', copied, start));
    copied = inexactNumbers[index + 1] as number;
    const text = bytes.toString('latin1', start, copied);
    if (!standIns.has(text)) standIns.set(text, `"${MARK}${numbers.push(new ExactNumber(text)) - 1}"`);
    parts.push(standIns.get(text) as string);
  }
  return withNumbers(JSON.parse(parts.join('') + bytes.toString('utf8', copied)), numbers);
}

/** In place: a reviver is far slower. */
function withNumbers(value: Json, numbers: ExactNumber[]): Json {
  if (typeof value === 'string')
    return value.startsWith(MARK) ? (numbers[Number(value.slice(MARK.length))] ?? value) : value;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) value[index] = withNumbers(value[index] as Json, numbers);
  } else if (isObject(value)) {
    for (const key of Object.keys(value)) value[key] = withNumbers(value[key] as Json, numbers);
  }
  return value;
}

/** The same text for equal values, whatever the order of their keys. */
export function canonicalJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map((item) => canonicalJson(item ?? null)).join(',')}]`;
  if (!isObject(value)) return JSON.stringify(value);
  let members = '';
  for (const key of Object.keys(value).sort()) {
    if (value[key] !== undefined) members += `${members ? ',' : ''}${JSON.stringify(key)}:${canonicalJson(value[key])}`;
  }
  return `{${members}}`;
}

/** A copy with doubles in place of exact numbers, for libraries that know nothing of them. */
export function withDoubles(value: Json): unknown {
  return JSON.parse(JSON.stringify(value));
}

/** `record[key]` for a key that came from outside, and so may be `constructor` or `__proto__`. */
export function own<T>(record: Readonly<Record<string, T>> | null | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}
