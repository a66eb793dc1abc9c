import type { Bounds } from '../config/bounds.ts';
import { isObject, type Json, stringifyJson } from '../protocol/json.ts';
import { charCount, firstChars, lineBreaksIn } from '../protocol/paged-text.ts';

const LONGEST_PREVIEW = 2400;
const SHORTEST_PREVIEW = 100;

/** The first lines of a text, or the shape of a JSON value with its first items. */
export function previewOf(text: string, json: Json | undefined, { inlineChars, lineChars }: Bounds): string {
  const room = Math.max(SHORTEST_PREVIEW, Math.min(LONGEST_PREVIEW, Math.floor(inlineChars / 2)));
  return json === undefined ? firstLines(text, room, lineChars) : shapeOf(json, room, lineChars);
}

export function cutLine(line: string, most: number): string {
  const kept = firstChars(line, most);
  return kept.length === line.length ? line : `${kept}… [line cut: ${charCount(line) - most} more characters]`;
}

function firstLines(text: string, room: number, lineChars: number): string {
  const lines: string[] = [];
  let at = 0;
  for (let left = room; at < text.length; ) {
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

interface Detail {
  depth: number;
  items: number;
  keys: number;
  chars: number;
}

/** From the most telling to the shortest. */
const DETAILS: Detail[] = [
  { depth: 8, items: 3, keys: 40, chars: 100 },
  { depth: 6, items: 1, keys: 40, chars: 60 },
  { depth: 4, items: 1, keys: 40, chars: 24 },
  { depth: 3, items: 1, keys: 30, chars: 16 },
  { depth: 3, items: 1, keys: 8, chars: 16 },
  { depth: 2, items: 1, keys: 20, chars: 16 },
  { depth: 1, items: 1, keys: 60, chars: 16 },
];

function shapeOf(json: Json, room: number, lineChars: number): string {
  let shape = '';
  for (const detail of DETAILS) {
    shape = sketch(json, { ...detail, chars: Math.min(detail.chars, lineChars) }, room);
    if (shape.length <= room) return shape;
  }
  return `${firstChars(shape, room)}…`;
}

/** Gives up soon after passing `room`, so its cost does not depend on the value's size. */
function sketch(value: Json | undefined, detail: Detail, room: number): string {
  if (typeof value === 'string') {
    const kept = firstChars(value, detail.chars);
    return kept === value ? stringifyJson(value) : `${stringifyJson(kept)}… (${charCount(value)} characters)`;
  }
  if (!Array.isArray(value) && !isObject(value)) return stringifyJson(value);
  const keys = Array.isArray(value) ? undefined : Object.keys(value);
  const count = (keys ?? (value as Json[])).length;
  const most = detail.depth === 0 ? 0 : Math.min(count, keys ? detail.keys : detail.items);
  const parts: string[] = [];
  for (let left = room; parts.length < most && left > 0; ) {
    const key = keys?.[parts.length];
    const member = (value as Record<string, Json>)[key ?? parts.length];
    const label = key === undefined ? '' : `${sketch(key, { ...detail, chars: 80 }, left)}: `;
    const part = label + sketch(member, { ...detail, depth: detail.depth - 1 }, left - label.length);
    parts.push(part);
    left -= part.length + 2;
  }
  if (parts.length < count) parts.push(`… ${count} ${keys ? 'keys' : 'items'} in all`);
  return keys ? `{${parts.join(', ')}}` : `[${parts.join(', ')}]`;
}
