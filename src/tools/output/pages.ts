import type { Bounds } from '../../config/bounds.ts';
import { Fault } from '../../protocol/fault.ts';
import type { JsonObject } from '../../protocol/json.ts';
import { charCount, firstChars, lineBreaksIn, type PagedText } from '../../protocol/paged-text.ts';

/** However low the inline limit is set, a page holds enough to be worth a call. */
const SMALLEST_PAGE = 1500;
const ROOM_FOR_OTHER_FIELDS = 400;

export function pageChars({ inlineChars }: Bounds): number {
  return Math.max(SMALLEST_PAGE, inlineChars - ROOM_FOR_OTHER_FIELDS);
}

/** The start of `text` that takes at most `room` once it is escaped as JSON. */
function fitted(text: string, room: number): string {
  const size = JSON.stringify(text).length;
  return size <= room ? text : fitted(firstChars(text, Math.floor((charCount(text) * room) / size)), room);
}

export function checkOffset(name: string, offset: number, total: number, unit: string): void {
  if (offset === 0 || offset < total) return;
  throw new Fault('invalid', `${name} ${offset} is past the end. There are ${total} ${unit}, counted from 0.`);
}

export async function charPage(text: PagedText, bounds: Bounds, offset = 0, count = Infinity): Promise<JsonObject> {
  const { chars } = text.index;
  checkOffset('char_offset', offset, chars, 'characters');
  const room = pageChars(bounds);
  const content = fitted(await text.slice(offset, Math.min(count, room)), room);
  const next = offset + charCount(content);
  return { content, total_chars: chars, next_char_offset: next < chars ? next : null };
}

/** Whole lines with their line breaks, so that pages join to the original. Only a line longer than a page is cut. */
export async function linePage(text: PagedText, bounds: Bounds, offset = 0, count = Infinity): Promise<JsonObject> {
  const { lines } = text.index;
  checkOffset('line_offset', offset, lines, 'lines');
  const room = pageChars(bounds);
  const start = await text.offsetOfLine(offset);
  const wanted = (await text.offsetOfLine(offset + count)) - start;
  const fitting = fitted(await text.slice(start, Math.min(wanted, room)), room);
  const pageOf = (content: string, next: number): JsonObject => {
    return { content, total_lines: lines, next_line_offset: next < lines ? next : null };
  };
  if (charCount(fitting) === wanted) return pageOf(fitting, offset + count);
  const whole = fitting.slice(0, fitting.lastIndexOf('\n') + 1);
  if (whole !== '') return pageOf(whole, offset + lineBreaksIn(whole));

  const kept = firstChars(fitting, bounds.lineChars);
  const char_offset = start + charCount(kept);
  const char_count = (await text.offsetOfLine(offset + 1)) - char_offset;
  const note = `Line ${offset} is longer than a page, and was cut. Read "rest_of_line" with range_cached_output.`;
  return { ...pageOf(kept, offset + 1), note, rest_of_line: { char_offset, char_count } };
}
