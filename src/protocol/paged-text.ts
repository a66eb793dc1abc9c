/** Characters are code points here, so no offset can fall inside one. */
export const CHUNK_CHARS = 65_536;

const SURROGATE = /[\ud800-\udfff]/;

/** The position in `text` that is `count` characters after `from`, or its end. */
function advance(text: string, from: number, count: number): number {
  const end = Math.min(from + count, text.length);
  if (!SURROGATE.test(text.slice(from, end))) return end;
  let at = from;
  for (let left = count; left > 0 && at < text.length; left--) at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
  return at;
}

export function charCount(text: string): number {
  if (!SURROGATE.test(text)) return text.length;
  let count = 0;
  for (let at = 0; at < text.length; count++) at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
  return count;
}

export function firstChars(text: string, count: number): string {
  return text.slice(0, advance(text, 0, count));
}

export function lineBreaksIn(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** All that is needed to find a character or a line without reading what comes before it. */
export interface TextIndex {
  chars: number;
  lines: number;
  /** For each chunk, how many line breaks the text has up to that chunk's end. */
  breaks: number[];
}

export function splitText(text: string): { index: TextIndex; chunks: string[] } {
  const chunks: string[] = [];
  const breaks: number[] = [];
  for (let at = 0; at < text.length;) {
    const chunk = text.slice(at, advance(text, at, CHUNK_CHARS));
    chunks.push(chunk);
    breaks.push((breaks.at(-1) ?? 0) + lineBreaksIn(chunk));
    at += chunk.length;
  }
  const chars = Math.max(0, chunks.length - 1) * CHUNK_CHARS + charCount(chunks.at(-1) ?? '');
  const lines = (breaks.at(-1) ?? 0) + (text === '' || text.endsWith('\n') ? 0 : 1);
  return { index: { chars, lines, breaks }, chunks };
}

const KEPT_CHUNKS = 4;

/** A long text that is read a chunk at a time, so that a page costs the same wherever it is. */
export class PagedText {
  readonly index: TextIndex;
  readonly #load: (position: number) => Promise<string>;
  readonly #recent = new Map<number, string>();

  constructor(index: TextIndex, load: (position: number) => Promise<string>) {
    this.index = index;
    this.#load = load;
  }

  static of(text: string): PagedText {
    const { index, chunks } = splitText(text);
    return new PagedText(index, async (position) => chunks[position] ?? '');
  }

  async *chunks(): AsyncGenerator<string> {
    for (const position of this.index.breaks.keys()) yield await this.#chunk(position);
  }

  async whole(): Promise<string> {
    let text = '';
    for await (const chunk of this.chunks()) text += chunk;
    return text;
  }

  async slice(offset: number, count: number): Promise<string> {
    const end = Math.min(offset + count, this.index.chars);
    let text = '';
    for (let at = offset; at < end;) {
      const chunk = await this.#chunk(Math.floor(at / CHUNK_CHARS));
      const skipped = at % CHUNK_CHARS;
      const taken = Math.min(end - at, CHUNK_CHARS - skipped);
      const start = advance(chunk, 0, skipped);
      text += chunk.slice(start, advance(chunk, start, taken));
      at += taken;
    }
    return text;
  }

  /** The offset of a line's first character. Past the last line, that of the end. */
  async offsetOfLine(line: number): Promise<number> {
    const { breaks, lines, chars } = this.index;
    if (line === 0) return 0;
    if (line >= lines) return chars;
    const position = breaks.findIndex((count) => count >= line);
    const chunk = await this.#chunk(position);
    let at = 0;
    for (let passed = breaks[position - 1] ?? 0; passed < line; passed++) at = chunk.indexOf('\n', at) + 1;
    return position * CHUNK_CHARS + charCount(chunk.slice(0, at));
  }

  async #chunk(position: number): Promise<string> {
    const chunk = this.#recent.get(position) ?? (await this.#load(position));
    this.#recent.set(position, chunk);
    if (this.#recent.size > KEPT_CHUNKS) this.#recent.delete(this.#recent.keys().next().value as number);
    return chunk;
  }
}
