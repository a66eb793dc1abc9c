import type { Bounds } from '../../config/bounds.ts';
import type { Cancellation } from '../../protocol/cancellation.ts';
import type { JsonObject } from '../../protocol/json.ts';
import { charCount, lineBreaksIn, type PagedText } from '../../protocol/paged-text.ts';
import { checkOffset, pageChars } from './pages.ts';

export interface MatchQuery {
  text: string;
  context_lines?: number;
  char_offset?: number;
}

/** A line that holds a match or, in a very long line, the part around one. */
interface Hit {
  line: number;
  from: number;
  to: number;
}

const MOST_MATCHES = 100;

/** Finds `text` in any case. It reads the output a chunk at a time, so its memory does not grow with the output. */
export async function matchPage(
  paged: PagedText,
  bounds: Bounds,
  { text, context_lines: context = 0, char_offset: offset = 0 }: MatchQuery,
  cancellation: Cancellation,
): Promise<JsonObject> {
  checkOffset('char_offset', offset, paged.index.chars, 'characters');
  let room = pageChars(bounds);
  const width = Math.min(bounds.lineChars, Math.floor(room / (4 * (2 * context + 1))));
  const hits: Hit[] = [];
  let total_matches = 0;
  for await (const found of hitsIn(paged, text, width)) {
    if (cancellation.reason) throw cancellation.reason;
    total_matches += found.length;
    if (hits.length <= MOST_MATCHES) hits.push(...found.filter(({ from }) => from >= offset));
  }
  const matches: JsonObject[] = [];
  for (const { line, from, to } of hits.slice(0, MOST_MATCHES)) {
    const match: JsonObject = { line, char_offset: from, text: await excerpt(paged, line, from, to) };
    if (context > 0) {
      match.before = await excerpts(paged, Math.max(0, line - context), line, width);
      match.after = await excerpts(paged, line + 1, Math.min(line + 1 + context, paged.index.lines), width);
    }
    room -= JSON.stringify(match).length + 1;
    if (room < 0 && matches.length > 0) break;
    matches.push(match);
  }
  return { matches, total_matches, next_char_offset: hits[matches.length]?.from ?? null };
}

async function* hitsIn(paged: PagedText, text: string, width: number): AsyncGenerator<Hit[]> {
  const pattern = new RegExp(RegExp.escape(text), 'giu');
  const length = charCount(text);
  const place = { char: 0, line: 0, lineStart: 0 };
  const pass = (passed: string): void => {
    const afterBreak = passed.lastIndexOf('\n') + 1;
    place.char += charCount(passed);
    place.line += lineBreaksIn(passed);
    if (afterBreak > 0) place.lineStart = place.char - charCount(passed.slice(afterBreak));
  };
  let last: Hit | undefined;
  let carried = '';
  for await (const chunk of paged.chunks()) {
    const window = carried + chunk;
    const hits: Hit[] = [];
    let at = 0;
    for (const { index } of window.matchAll(pattern)) {
      pass(window.slice(at, index));
      at = index;
      if (last?.line === place.line && place.char + length <= last.to) continue;
      const isNearStart = place.char + length - place.lineStart <= width;
      const from = isNearStart ? place.lineStart : Math.max(place.lineStart, place.char - Math.floor(width / 4));
      last = { line: place.line, from, to: Math.max(from + width, place.char + length) };
      hits.push(last);
    }
    // A match may begin in this chunk and end in the next.
    let end = Math.max(at, window.length - text.length);
    if ((window.codePointAt(end - 1) ?? 0) > 0xffff) end--;
    pass(window.slice(at, end));
    carried = window.slice(end);
    yield hits;
  }
}

/** Part of a line without its line break, with `…` where it is cut. */
async function excerpt(paged: PagedText, line: number, from: number, to: number): Promise<string> {
  const start = await paged.offsetOfLine(line);
  const end = await paged.offsetOfLine(line + 1);
  const isCut = end > to + '\r\n'.length;
  const text = await paged.slice(from, (isCut ? to : end) - from);
  return (from > start ? '…' : '') + (isCut ? `${text}…` : text.replace(/\r?\n$/, ''));
}

async function excerpts(paged: PagedText, first: number, end: number, width: number): Promise<string[]> {
  const lines: string[] = [];
  for (let line = first; line < end; line++) {
    const start = await paged.offsetOfLine(line);
    lines.push(await excerpt(paged, line, start, start + width));
  }
  return lines;
}
