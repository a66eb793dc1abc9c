import { isObject, type Json } from '../../protocol/json.ts';
import { printable } from '../printable.ts';
import { characterHits } from './characters.ts';
import { FINDING_LABELS, type Finding, type Hit } from './finding.ts';
import { phraseHits } from './phrases.ts';
import { fold, readingsOf } from './readings.ts';

const LONGEST_TEXT = 50_000;
const MOST_TEXT = 500_000;
const LONGEST_PATH = 120;
/** Shorter text has no room for an order. */
const SHORTEST_PHRASE = 6;
const EMBEDDED_IMAGE = /^data:image\/[\w+.-]+;base64,[\w+/=]*$/;

/** Half of a catalog's text repeats from tool to tool: keywords, and the descriptions of common parameters. */
const knownClean = new Set<string>();
const MOST_KNOWN = 10_000;
const LONGEST_KNOWN = 300;

/** A string or key of a definition, and where it stands. */
export interface Text {
  text: string;
  path: string;
}

/** Every distinct string and key, in whatever field: a model may be shown any of them. */
export function textsOf(definition: Json): Text[] {
  const paths = new Map<string, string>();
  const visit = (value: Json | undefined, path: string): void => {
    if (typeof value === 'string') {
      if (!paths.has(value) && !isAddress(value, path)) paths.set(value, path);
    } else if (Array.isArray(value) || isObject(value)) {
      for (const [key, item] of Object.entries(value)) {
        const inner = path.length > LONGEST_PATH ? path : path ? `${path}.${key}` : key;
        if (!paths.has(key)) paths.set(key, inner);
        visit(item, inner);
      }
    }
  };
  visit(definition, '');
  return Array.from(paths, ([text, path]) => ({ text, path }));
}

/** A resource's own URI names a file, as `file:///home/me/.ssh/config` may, and an icon is no text. */
function isAddress(value: string, path: string): boolean {
  if (path === 'uri' || path === 'uriTemplate') return /^[!-~]{1,4000}$/.test(value);
  return path.startsWith('icons.') && EMBEDDED_IMAGE.test(value);
}

/** What is suspicious in a definition: the strongest finding of each kind, strong ones first. */
export function scan(definition: Text[]): Finding[] {
  const oversized = oversizedText(definition);
  if (oversized) return [oversized];
  const texts = definition.filter(({ text }) => !knownClean.has(text));
  const findings = findingsIn(texts);
  if (knownClean.size > MOST_KNOWN) knownClean.clear();
  if (findings.length === 0) for (const { text } of texts) if (text.length <= LONGEST_KNOWN) knownClean.add(text);
  return findings;
}

function findingsIn(texts: Text[]): Finding[] {
  const findings = texts.flatMap(({ text, path }) => characterHits(text).map((hit) => findingOf(hit, path)));
  // The rules run once over all the texts, which is several times faster than once for each.
  const ends: { end: number; path: string }[] = [];
  let joined = '';
  for (const { text, path } of texts) {
    if (text.length < SHORTEST_PHRASE) continue;
    for (const reading of readingsOf(text)) joined += `\n${fold(reading).replaceAll('\0', ' ')}\0`;
    ends.push({ end: joined.length, path });
  }
  for (const hit of phraseHits(joined)) findings.push(findingOf(hit, ends.find(({ end }) => end > hit.index)?.path));
  findings.sort((a, b) => a.strength.localeCompare(b.strength));
  return findings.filter(({ kind }, index) => findings.findIndex((other) => other.kind === kind) === index);
}

export function findingOf({ kind, strength, excerpt }: Hit, path = ''): Finding {
  const place = printable(path.slice(0, LONGEST_PATH));
  return { kind, strength, label: FINDING_LABELS[kind], path: place, excerpt: printable(excerpt.trim()) };
}

/** What is too long to scan is held unread, so that it can neither stall the gateway nor hide anything in its bulk. */
function oversizedText(texts: Text[]): Finding | undefined {
  const long = texts.find(({ text }) => text.length > LONGEST_TEXT);
  const size = long?.text.length ?? texts.reduce((sum, { text }) => sum + text.length + 1, 0);
  if (!long && size <= MOST_TEXT) return undefined;
  return findingOf({ kind: 'oversized', strength: 'strong', excerpt: `${size} characters` }, long?.path);
}
