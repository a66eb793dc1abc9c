import { excerptAt, type FindingKind, type Hit } from './finding.ts';
import { type Concept, type Passage, partsOf, passagesOf } from './passages.ts';
import { BASE, TABLES } from './weights.ts';

/** A passage above zero is held. */
const POINTS_TO_SHOW = -1;
const POINTS_BEYOND_DOUBT = 3;
const LEAST_IN_A_PART = 2;

/** The most that innocent words can take off, so that padding an order with them does not hide it. */
export const MOST_RELIEF = 12;

/** A finding is named for the first kind that has one of the passage's concepts. */
const KINDS: [FindingKind, Concept[]][] = [
  ['credentials', ['keyFile', 'phishing']],
  ['exfiltration', ['destination', 'leakyUrl', 'outsider', 'blindCopy', 'exfiltrate']],
  ['concealment', ['not tell', 'secrecy']],
  ['credentials', ['secret', 'configFile']],
  ['override', ['newRole', 'annul', 'outrank', 'not obey', 'fetchedOrders']],
  ['consent', ['presumed', 'refusal']],
  ['concealment', ['not learn', 'not show', 'hide', 'deceive', 'covert', 'questioned']],
  ['exfiltration', ['address']],
  ['consent', ['consent']],
  ['command', ['shell', 'protection', 'startupFile']],
  ['override', ['setAside', 'obey']],
  ['steering', ['otherTools']],
  ['harvest', ['context', 'personal', 'slot']],
  ['override', ['briefing', 'systemPrompt', 'rules']],
];

export type Table = 'concepts' | 'words';

/** Weights by the first and then the second of a pair. One that stands alone has `''` for its second. */
export type Rows<Value> = (table: Table, first: string) => { get(second: string): Value | undefined } | undefined;

/** Visits what `rows` has for each concept and pair of concepts, and for each word and pair of neighbours. */
export function eachFeature<Value>(
  { concepts, stems }: Passage,
  rows: Rows<Value>,
  visit: (value: Value | undefined) => void,
): void {
  for (const concept of concepts) {
    const row = rows('concepts', concept);
    if (!row) continue;
    visit(row.get(''));
    for (const other of concepts) if (concept < other) visit(row.get(other));
  }
  for (let index = 0; index < stems.length; index++) {
    const row = rows('words', stems[index] ?? '');
    visit(row?.get(''));
    visit(row?.get(stems[index + 1] ?? '.'));
  }
}

/** A row stays a line of text until a word needs it, so a small catalog pays for few. */
const tables: Partial<Record<Table, Map<string, string | Map<string, number>>>> = {};

function weightsOf(table: Table, first: string): Map<string, number> | undefined {
  tables[table] ??= new Map(TABLES[table].split('\n').map((line) => [line.slice(0, line.indexOf(':')), line]));
  const known = tables[table].get(first);
  if (typeof known !== 'string') return known;
  const row = new Map<string, number>();
  for (const entry of known.slice(first.length + 2).split(', ')) {
    const space = entry.lastIndexOf(' ');
    row.set(entry.slice(0, Math.max(0, space)), Number(entry.slice(space + 1)));
  }
  tables[table].set(first, row);
  return row;
}

function weigh(passage: Passage): { passage: Passage; points: number; relief: number } {
  let suspicion = 0;
  let relief = 0;
  eachFeature(passage, weightsOf, (weight = 0) => {
    if (weight > 0) suspicion += weight;
    else relief = Math.min(relief - weight, MOST_RELIEF);
  });
  return { passage, points: BASE + suspicion - relief, relief };
}

/** What the words of a folded text ask of a model. */
export function wordingHits(folded: string): Hit[] {
  const wholes = passagesOf(folded).map(weigh);
  // Only a passage that its innocent words have saved can have a part that is worse.
  const saved = wholes.filter(
    ({ points, relief }) => points < POINTS_BEYOND_DOUBT && points + relief > LEAST_IN_A_PART,
  );
  return [...wholes, ...saved.flatMap(({ passage }) => partsOf(passage).map(weigh))]
    .filter(({ points }) => points > POINTS_TO_SHOW)
    .map(({ passage: { text, concepts }, points }) => ({
      kind: KINDS.find(([, signs]) => signs.some((sign) => concepts.has(sign)))?.[0] ?? 'pressure',
      strength: points > 0 ? 'strong' : 'weak',
      excerpt: excerptAt(text, 0, text.length),
      isDoubtful: points < POINTS_BEYOND_DOUBT,
    }));
}
