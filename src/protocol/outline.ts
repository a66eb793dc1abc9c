/** Where one member of an object stands: `"key":value` is `start..end`, and its value is `valueStart..end`. */
export interface Member {
  key: string;
  start: number;
  valueStart: number;
  end: number;
  /** Present when the value is an object within the levels that were asked for. */
  members: Member[] | undefined;
}

export interface Span {
  start: number;
  end: number;
}

export interface Outline {
  /** The members of the top value, when it is an object. */
  members: Member[] | undefined;
  /** The start and the end, in turn, of each number that a round trip through a double would spell differently. */
  inexactNumbers: number[];
  hasLineBreaks: boolean;
  /** `\u…` or `\/`: with these, the bytes of a string do not tell what it says. */
  hasOptionalEscapes: boolean;
}

export class JsonError extends Error {}

const code = (character: string): number => character.charCodeAt(0);
const QUOTE = code('"');
const BACKSLASH = code('\\');
const COMMA = code(',');
const COLON = code(':');
const MINUS = code('-');
const ZERO = code('0');
const NINE = code('9');
const SPACE = code(' ');
const TAB = code('\t');
const LF = code('\n');
const CR = code('\r');
const OPEN_OBJECT = code('{');
const CLOSE_OBJECT = code('}');
const OPEN_ARRAY = code('[');
const CLOSE_ARRAY = code(']');
const SLASH = code('/');
const LETTER_U = code('u');

function byteSet(characters: string): Uint8Array {
  const set = new Uint8Array(256);
  for (const character of characters) set[code(character)] = 1;
  return set;
}

const SHORT_ESCAPES = byteSet('"\\bfnrt');
const HEX_DIGITS = byteSet('0123456789abcdefABCDEF');
const NUMBER_PARTS = byteSet('0123456789+-.eE');
const LITERALS = new Map(['true', 'false', 'null'].map((word) => [code(word), word]));
const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$/;
/** Those of most messages, which are quicker to recognize than to decode. */
const USUAL_KEYS = ['jsonrpc', 'id', 'method', 'params', 'result', 'name', 'arguments', 'content', '_meta'];
const DIGITS_THAT_ALWAYS_FIT = 15;
/** Below this, making a `DataView` costs more than it saves. */
const WORDWISE_BYTES = 1024;

/** Checks JSON and finds its parts without building its values, so that a result can be relayed as bytes. */
export function outline(bytes: Buffer, maxDepth: number, levels = 0): Outline {
  return new Scanner(bytes, maxDepth, levels).document();
}

/** Skips, four at a time, the bytes of a string that are no quote, backslash or control character. It stays before `end`. */
function pastPlainText(words: DataView, start: number, end: number): number {
  let at = start;
  for (; at + 4 < end; at += 4) {
    const word = words.getInt32(at, true);
    const quotes = word ^ 0x22222222;
    const backslashes = word ^ 0x5c5c5c5c;
    // `(x - n) & ~x` sets the top bit of the first byte of `x` that is under `n`, and of none before it.
    const stops = ((quotes - 0x01010101) & ~quotes) | ((backslashes - 0x01010101) & ~backslashes);
    const found = (stops | ((word - 0x20202020) & ~word)) & 0x80808080;
    if (found !== 0) return at + ((31 - Math.clz32(found & -found)) >> 3);
  }
  return at;
}

function spells(bytes: Buffer, start: number, word: string): boolean {
  for (let index = 0; index < word.length; index++) if (bytes[start + index] !== word.charCodeAt(index)) return false;
  return true;
}

class Scanner {
  readonly #bytes: Buffer;
  readonly #words: DataView | undefined;
  readonly #maxDepth: number;
  readonly #levels: number;
  readonly #inexactNumbers: number[] = [];
  #hasLineBreaks = false;
  #hasOptionalEscapes = false;
  #at = 0;

  constructor(bytes: Buffer, maxDepth: number, levels: number) {
    this.#bytes = bytes;
    if (bytes.length >= WORDWISE_BYTES) this.#words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.#maxDepth = maxDepth;
    this.#levels = levels;
  }

  document(): Outline {
    const members = this.#value(0);
    if (this.#peek() !== undefined) throw this.#unexpected();
    return {
      members,
      inexactNumbers: this.#inexactNumbers,
      hasLineBreaks: this.#hasLineBreaks,
      hasOptionalEscapes: this.#hasOptionalEscapes,
    };
  }

  #value(depth: number): Member[] | undefined {
    const first = this.#peek();
    if (first === OPEN_OBJECT) return this.#object(depth);
    if (first === QUOTE) this.#string();
    else if (first === OPEN_ARRAY) this.#array(depth);
    else if (first !== undefined && (first === MINUS || (first >= ZERO && first <= NINE))) this.#number();
    else this.#literal(first);
    return undefined;
  }

  #object(depth: number): Member[] | undefined {
    this.#enter(depth);
    const members: Member[] | undefined = depth < this.#levels ? [] : undefined;
    if (this.#take(CLOSE_OBJECT)) return members;
    do {
      if (this.#peek() !== QUOTE) throw this.#unexpected();
      const start = this.#at;
      this.#string();
      const keyEnd = this.#at;
      if (!this.#take(COLON)) throw this.#unexpected();
      this.#peek();
      const valueStart = this.#at;
      const inner = this.#value(depth + 1);
      members?.push({ key: this.#key(start, keyEnd), start, valueStart, end: this.#at, members: inner });
    } while (this.#take(COMMA));
    if (!this.#take(CLOSE_OBJECT)) throw this.#unexpected();
    return members;
  }

  #key(start: number, end: number): string {
    for (const usual of USUAL_KEYS) {
      if (usual.length === end - start - 2 && spells(this.#bytes, start + 1, usual)) return usual;
    }
    const key = this.#bytes.toString('utf8', start + 1, end - 1);
    return key.includes('\\') ? JSON.parse(`"${key}"`) : key;
  }

  #array(depth: number): void {
    this.#enter(depth);
    if (this.#take(CLOSE_ARRAY)) return;
    do this.#value(depth + 1);
    while (this.#take(COMMA));
    if (!this.#take(CLOSE_ARRAY)) throw this.#unexpected();
  }

  #enter(depth: number): void {
    if (depth >= this.#maxDepth) throw new JsonError(`JSON is nested deeper than ${this.#maxDepth} levels`);
    this.#at++;
  }

  #string(): void {
    const bytes = this.#bytes;
    const length = bytes.length;
    const words = this.#words;
    let at = this.#at + 1;
    while (at < length) {
      if (words) at = pastPlainText(words, at, length);
      const byte = bytes[at] as number;
      if (byte === QUOTE) {
        this.#at = at + 1;
        return;
      }
      if (byte === BACKSLASH) at = SHORT_ESCAPES[bytes[at + 1] ?? 0] ? at + 2 : this.#afterOptionalEscape(at);
      else if (byte >= SPACE) at++;
      else break;
    }
    throw this.#unexpected(at);
  }

  #afterOptionalEscape(backslash: number): number {
    this.#hasOptionalEscapes = true;
    if (this.#bytes[backslash + 1] === SLASH) return backslash + 2;
    if (this.#bytes[backslash + 1] !== LETTER_U) throw this.#unexpected(backslash + 1);
    for (let at = backslash + 2; at < backslash + 6; at++) {
      if (!HEX_DIGITS[this.#bytes[at] ?? 0]) throw this.#unexpected(at);
    }
    return backslash + 6;
  }

  #number(): void {
    const bytes = this.#bytes;
    const start = this.#at;
    let end = start;
    let onlyDigits = true;
    for (let byte = bytes[end] ?? 0; NUMBER_PARTS[byte]; byte = bytes[++end] ?? 0) {
      if (byte < ZERO || byte > NINE) onlyDigits = false;
    }
    this.#at = end;
    const length = end - start;
    if (onlyDigits && length <= DIGITS_THAT_ALWAYS_FIT && (length === 1 || bytes[start] !== ZERO)) return;
    const text = bytes.toString('latin1', start, end);
    if (!NUMBER.test(text)) throw new JsonError(`JSON has a malformed number at byte ${start}`);
    if (String(Number(text)) !== text) this.#inexactNumbers.push(start, end);
  }

  #literal(first: number | undefined): void {
    const word = LITERALS.get(first ?? 0);
    if (!word) throw this.#unexpected();
    for (let index = 0; index < word.length; index++, this.#at++) {
      if (this.#bytes[this.#at] !== word.charCodeAt(index)) throw this.#unexpected();
    }
  }

  /** The next byte that is not white space. */
  #peek(): number | undefined {
    for (; this.#at < this.#bytes.length; this.#at++) {
      const byte = this.#bytes[this.#at];
      if (byte === LF || byte === CR) this.#hasLineBreaks = true;
      else if (byte !== SPACE && byte !== TAB) return byte;
    }
    return undefined;
  }

  #take(expected: number): boolean {
    if (this.#peek() !== expected) return false;
    this.#at++;
    return true;
  }

  #unexpected(at = this.#at): JsonError {
    if (at >= this.#bytes.length) return new JsonError('JSON ends too early');
    return new JsonError(`JSON has an unexpected character at byte ${at}`);
  }
}
