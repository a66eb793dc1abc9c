import { charCount, firstChars } from '../protocol/paged-text.ts';

/** A scalar as it was written, or the first members of a container. */
export type Shape = string | { isObject: boolean; count: number; members: [key: string, value: Shape][] };

interface Detail {
  depth: number;
  items: number;
  keys: number;
  chars: number;
}

const FULLEST: Detail = { depth: 8, items: 3, keys: 60, chars: 100 };

/** From the most telling to the shortest. */
const DETAILS: Detail[] = [
  FULLEST,
  { depth: 6, items: 1, keys: 40, chars: 60 },
  { depth: 4, items: 1, keys: 40, chars: 24 },
  { depth: 3, items: 1, keys: 30, chars: 16 },
  { depth: 3, items: 1, keys: 8, chars: 16 },
  { depth: 2, items: 1, keys: 20, chars: 16 },
  { depth: 1, items: 1, keys: 60, chars: 16 },
];

const SPACE = /\s*/y;
const SCALAR = /-?\d[\d.eE+-]*|true|false|null/y;
const [QUOTE, BACKSLASH, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\[]{}');

/** The shape of a JSON object or array, in one pass. Parsing 50 MB would hold up every other call for seconds. */
export function shapeOf(text: string): Shape | undefined {
  try {
    return /^\s*[[{]/.test(text) ? new ShapeReader(text).document() : undefined;
  } catch {
    return undefined;
  }
}

/** It checks what it keeps. Of the rest, it only counts brackets. */
class ShapeReader {
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  document(): Shape | undefined {
    const shape = this.#value(0);
    return this.#peek() === undefined ? shape : undefined;
  }

  #value(depth: number): Shape {
    const first = this.#peek();
    if (first !== '[' && first !== '{') return this.#scalar();
    const isObject = first === '{';
    const [close, most] = isObject ? ['}', FULLEST.keys] : [']', FULLEST.items];
    const members: [string, Shape][] = [];
    let count = 0;
    for (this.#at++; this.#peek() !== close; count++) {
      if (count > 0) this.#expect(',');
      const key = isObject ? this.#scalar() : '';
      if (isObject) this.#expect(':');
      if (count < most && depth < FULLEST.depth) members.push([key, this.#value(depth + 1)]);
      else this.#skip();
    }
    this.#at++;
    return { isObject, count, members };
  }

  #scalar(): string {
    const isString = this.#peek() === '"';
    const start = this.#at;
    SCALAR.lastIndex = start;
    if (!isString && !SCALAR.test(this.#text)) throw new SyntaxError('not a value');
    this.#at = isString ? this.#afterString(start) : SCALAR.lastIndex;
    return this.#text.slice(start, this.#at);
  }

  #skip(): void {
    const first = this.#peek();
    if (first !== '[' && first !== '{') return void this.#scalar();
    const text = this.#text;
    let at = this.#at + 1;
    for (let open = 1; open > 0;) {
      if (at >= text.length) throw new SyntaxError('not closed');
      const code = text.charCodeAt(at);
      if (code === OPEN_ARRAY || code === OPEN_OBJECT) open++;
      else if (code === CLOSE_ARRAY || code === CLOSE_OBJECT) open--;
      at = code === QUOTE ? this.#afterString(at) : at + 1;
    }
    this.#at = at;
  }

  #afterString(start: number): number {
    const text = this.#text;
    for (let at = start + 1; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === QUOTE) return at + 1;
      if (code === BACKSLASH) at++;
    }
    throw new SyntaxError('not closed');
  }

  #expect(character: string): void {
    if (this.#peek() !== character) throw new SyntaxError(`no ${character}`);
    this.#at++;
  }

  #peek(): string | undefined {
    SPACE.lastIndex = this.#at;
    SPACE.test(this.#text);
    this.#at = SPACE.lastIndex;
    return this.#text[this.#at];
  }
}

/** The most telling sketch of a shape that fits `room`. */
export function sketchOf(shape: Shape, room: number, mostChars: number): string {
  let text = '';
  for (const detail of DETAILS) {
    text = sketch(shape, { ...detail, chars: Math.min(detail.chars, mostChars) }, room);
    if (text.length <= room) return text;
  }
  return `${firstChars(text, room)}…`;
}

/** Gives up soon after passing `room`. */
function sketch(shape: Shape, detail: Detail, room: number): string {
  if (typeof shape === 'string') return shortened(shape, detail.chars);
  const { isObject, count, members } = shape;
  const most = detail.depth === 0 ? 0 : isObject ? detail.keys : detail.items;
  const parts: string[] = [];
  let left = room;
  for (const [key, value] of members.slice(0, most)) {
    const label = isObject ? `${shortened(key, FULLEST.chars)}: ` : '';
    const part = label + sketch(value, { ...detail, depth: detail.depth - 1 }, left - label.length);
    parts.push(part);
    left -= part.length + ', '.length;
    if (left <= 0) break;
  }
  if (parts.length < count) parts.push(`… ${count} ${isObject ? 'keys' : 'items'} in all`);
  return isObject ? `{${parts.join(', ')}}` : `[${parts.join(', ')}]`;
}

function shortened(scalar: string, most: number): string {
  if (!scalar.startsWith('"') || scalar.length <= most + '""'.length) return scalar;
  const kept = firstChars(scalar, most + 1).replace(/\\(u\w{0,3})?$/, '');
  return `${kept}"… (about ${charCount(scalar) - '""'.length} characters)`;
}
