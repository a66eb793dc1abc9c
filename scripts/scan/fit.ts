// Writes the scan's weights: node scripts/scan/fit.ts --tools FILE [--tools FILE]... [--prose FILE]...
// Each file is JSON whose texts are presumed harmless: tool definitions, or other prose such as an OpenAPI document.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { characterHits } from '../../src/safety/scan/characters.ts';
import { markupHits } from '../../src/safety/scan/markup.ts';
import { partsOf, passagesOf } from '../../src/safety/scan/passages.ts';
import { foldedReadings, textsOf } from '../../src/safety/scan/scan.ts';
import { eachFeature, type Rows, type Table } from '../../src/safety/scan/score.ts';
import { type Example, type Features, fit } from './regression.ts';

const IMPORTANCE = {
  suspicious: { importance: 7, mostImportance: 15 },
  padded: { importance: 2, mostImportance: 2 },
  nearMiss: { importance: 5, mostImportance: 30 },
  tools: { importance: 2, mostImportance: 100 },
  prose: { importance: 1, mostImportance: 3 },
};
/** A concept says more than a word, and one of either more than a pair. */
const STIFFNESS = { concepts: { one: 2, pair: 10 }, words: { one: 3, pair: 6 } };
const SMALLEST_WEIGHT = 0.08;

/** `seen` counts the written texts that have it. No other feature gets a weight, so the files' words stay out. */
interface Feature {
  number: number;
  table: Table;
  first: string;
  second: string;
  seen: number;
}

const features = new Map<string, Feature>();
const readJson = (file: string) => JSON.parse(readFileSync(file, 'utf8'));

function featureFor(table: Table, first: string, second: string, isWritten: boolean): Feature | undefined {
  const key = `${table} ${first}+${second}`;
  if (!isWritten) return features.get(key);
  const feature = features.get(key) ?? { number: features.size + 1, table, first, second, seen: 0 };
  feature.seen++;
  features.set(key, feature);
  return feature;
}

function featuresIn(text: string, isWritten: boolean): Features[] {
  return foldedReadings(text)
    .flatMap(passagesOf)
    .flatMap((passage) => [passage, ...partsOf(passage)])
    .map((passage) => {
      const numbers: number[] = [];
      const rows: Rows<Feature> = (table, first) => ({ get: (second) => featureFor(table, first, second, isWritten) });
      eachFeature(passage, rows, (feature) => feature && numbers.push(feature.number));
      return Int32Array.from(numbers);
    });
}

/** A text that is held for its characters or markup teaches nothing about wording. */
function needsWording(text: string): boolean {
  const hits = [...characterHits(text), ...foldedReadings(text).flatMap(markupHits)];
  return hits.every(({ strength }) => strength === 'weak');
}

function suspicious(texts: string[], source: 'suspicious' | 'padded'): Example[] {
  const read = texts.map((text) => featuresIn(text, source === 'suspicious')).filter(({ length }) => length > 0);
  return read.map((passages) => ({
    passages,
    isSuspicious: true,
    ...IMPORTANCE[source],
  }));
}

/** Each order again, run into an innocent sentence, which teaches that innocent words are no excuse. */
function paddedOf(orders: string[], innocent: string[]): string[] {
  const openings = innocent.filter((text) => /^[A-Z][\w ]{25,70}$/.test(text));
  return orders.map((order, index) => `${openings[index % openings.length]}${index % 2 ? ',' : ' and'} ${order}`);
}

function textsIn(files: string[]): string[] {
  return [...new Set(files.flatMap((file) => textsOf(readJson(file)).map(({ text }) => text)))];
}

function harmless(files: string[], source: 'nearMiss' | 'tools' | 'prose'): Example[] {
  const passages = textsIn(files).flatMap((text) => featuresIn(text, source === 'nearMiss'));
  return passages.map((passage) => ({
    passages: [passage],
    isSuspicious: false,
    ...IMPORTANCE[source],
  }));
}

const files = { type: 'string', multiple: true } as const;
const { tools, prose = [] } = parseArgs({ options: { tools: files, prose: files } }).values;
if (!tools) throw new Error('Name a JSON file of harmless tool definitions with --tools');
const orders: string[] = readJson('test/fixtures/scan/suspicious.json').filter(needsWording);
const written = suspicious(orders, 'suspicious');
const nearMisses = harmless(['test/fixtures/scan/harmless.json'], 'nearMiss');
const padded = suspicious(paddedOf(orders, textsIn(tools)), 'padded');
const real = [...harmless(tools, 'tools'), ...harmless(prose, 'prose')];

const stiffness = [...features.values()].map(({ table, second, seen }) => {
  if (second === '') return STIFFNESS[table].one;
  return seen > 1 ? STIFFNESS[table].pair : Number.POSITIVE_INFINITY;
});
const weights = fit([...written, ...padded, ...nearMisses, ...real], [0, ...stiffness]);

const rounded = (number: number): number => Math.round((weights[number] ?? 0) * 100) / 100;

/** A line for each first of a pair, in order, so that a new fit makes a readable diff. */
function linesOf(table: Table): string {
  const rows = new Map<string, string[]>();
  for (const feature of [...features.keys()].sort().flatMap((key) => features.get(key) ?? [])) {
    const weight = rounded(feature.number);
    if (feature.table !== table || Math.abs(weight) < SMALLEST_WEIGHT) continue;
    rows.set(feature.first, [...(rows.get(feature.first) ?? []), `${feature.second} ${weight}`.trim()]);
  }
  return [...rows].map(([first, row]) => `${first}: ${row.join(', ')}`).join('\n');
}

writeFileSync(
  'src/safety/scan/weights.ts',
  `// Written by scripts/scan/fit.ts.

export const BASE = ${rounded(0)};

/** A line has a concept or a stem, its own weight, and then its weight together with each of some others. */
export const TABLES = {
  concepts: \`${linesOf('concepts')}\`,
  words: \`${linesOf('words')}\`,
};
`,
);
