import { styleText } from 'node:util';
import { printable, printableJson, printableLines } from '../safety/printable.ts';

type Style = Parameters<typeof styleText>[0];

/** Text in a table. It may come from a server, so it is made printable before it is styled. */
export type Cell = string | number | null | undefined | { text: string; style: Style };

const GAP = '  ';
const NARROWEST_LAST_COLUMN = 30;

export function styled(style: Style, text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}

export function print(text = ''): void {
  process.stdout.write(`${printableLines(text)}\n`);
}

/** A remark for the person, which stays out of what a program reads. */
export function note(text: string): void {
  process.stderr.write(`${printableLines(text)}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${printableJson(JSON.stringify(value, undefined, 2))}\n`);
}

/** Prints `data` as JSON under `--json`, and otherwise has `forPeople` print it. */
export function show<T>(flags: { json?: boolean }, data: T, forPeople: (data: T) => void): void {
  if (flags.json) printJson(data);
  else forPeople(data);
}

/** Aligned columns. On a terminal the last one is cut to fit. */
export function printTable(headings: string[], rows: Cell[][]): void {
  const head = headings.map((text): Cell => ({ text: text.toUpperCase(), style: 'dim' }));
  const lines = [head, ...rows].map((row) => row.map(readCell));
  const widthOf = (column: number): number =>
    lines.reduce((most, row) => Math.max(most, row[column]?.text.length ?? 0), 0);
  const widths = headings.slice(0, -1).map((_heading, column) => widthOf(column));
  const used = widths.reduce((sum, width) => sum + width + GAP.length, 0);
  const room = process.stdout.isTTY ? Math.max(process.stdout.columns - used, NARROWEST_LAST_COLUMN) : 200;
  const render = ({ text, style }: ReturnType<typeof readCell>, column: number): string => {
    const width = widths[column];
    const fitted = width === undefined ? cut(text, room) : text.padEnd(width);
    return style ? styled(style, fitted) : fitted;
  };
  process.stdout.write(lines.map((row) => `${row.map(render).join(GAP).trimEnd()}\n`).join(''));
}

function readCell(cell: Cell): { text: string; style?: Style } {
  if (typeof cell === 'object' && cell !== null) return { ...cell, text: printable(cell.text) };
  return { text: printable(String(cell ?? '')) };
}

function cut(text: string, width: number): string {
  return text.length <= width ? text : `${[...text].slice(0, width - 1).join('')}…`;
}

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
