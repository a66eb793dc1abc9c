import { structuredPatch } from 'diff';
import { stringify } from 'yaml';
import type { JsonObject } from '../protocol/json.ts';
import { printableLines } from '../safety/printable.ts';

const LONGEST_STRING = 50_000;
const LONGEST_TEXT = 600_000;
const MOST_EDITS = 1000;

function cut(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length)}… (${text.length - length} more characters)`;
}

/** A definition for a person to read: sorted, wrapped, and with invisible characters spelled out. */
export function definitionText(definition: JsonObject | undefined): string {
  if (!definition) return '';
  const shortened = JSON.stringify(definition, (_key, value) =>
    typeof value === 'string' ? printableLines(value.length > LONGEST_STRING ? cut(value, 2000) : value) : value,
  );
  if (shortened.length > LONGEST_TEXT) return `${printableLines(cut(shortened, 2000))}\n`;
  return printableLines(stringify(JSON.parse(shortened), { sortMapEntries: true, lineWidth: 100 }));
}

/** The changed lines behind `-` and `+`, with three lines around them. */
export function lineDiff(before: string, after: string): string {
  const options = { context: 3, maxEditLength: MOST_EDITS };
  const patch = structuredPatch('', '', before, after, undefined, undefined, options);
  if (patch) return patch.hunks.map(({ lines }) => lines.join('\n')).join('\n…\n');
  return before.replace(/^(?=.)/gm, '-') + after.replace(/^(?=.)/gm, '+').trimEnd();
}
