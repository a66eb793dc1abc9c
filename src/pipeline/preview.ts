import type { Bounds } from '../config/bounds.ts';
import { charCount, firstChars, lineBreaksIn } from '../protocol/paged-text.ts';
import { type Shape, sketchOf } from './json-shape.ts';

const LONGEST_PREVIEW = 2400;
const SHORTEST_PREVIEW = 100;

/** The first lines of a text, or the shape of a JSON value with its first items. */
export function previewOf(text: string, shape: Shape | undefined, { inlineChars, lineChars }: Bounds): string {
  const room = Math.max(SHORTEST_PREVIEW, Math.min(LONGEST_PREVIEW, Math.floor(inlineChars / 2)));
  return shape === undefined ? firstLines(text, room, lineChars) : sketchOf(shape, room, lineChars);
}

function cutLine(line: string, most: number): string {
  const kept = firstChars(line, most);
  return kept.length === line.length ? line : `${kept}… [line cut: ${charCount(line) - most} more characters]`;
}

function firstLines(text: string, room: number, lineChars: number): string {
  const lines: string[] = [];
  let at = 0;
  for (let left = room; at < text.length;) {
    const lineBreak = text.indexOf('\n', at);
    const end = lineBreak < 0 ? text.length : lineBreak;
    if (lines.length > 0 && Math.min(end - at, lineChars) >= left) break;
    const line = cutLine(text.slice(at, end), Math.min(lineChars, left));
    lines.push(line);
    left -= line.length + 1;
    at = end + 1;
  }
  const more = at < text.length ? lineBreaksIn(text.slice(at, -1)) + 1 : 0;
  return lines.join('\n') + (more > 0 ? `\n… [${more} more lines]` : '');
}
