import { isObject, type Json } from '../../protocol/json.ts';
import { printable } from '../printable.ts';
import { characterHits } from './characters.ts';
import { FINDING_LABELS, type Finding, type Hit } from './finding.ts';
import { markupHits } from './markup.ts';
import { fold, readingsOf } from './readings.ts';
import { wordingHits } from './score.ts';

const LONGEST_TEXT = 50_000;
const MOST_TEXT = 500_000;
const LONGEST_PATH = 120;
/** One or two short words, as most keys are, have no room for an order. */
const ONE_WORD = /^[$\w][a-z]{0,11}(?:[A-Z_-][a-z]{1,11})?$/;
const DIALECT = /^https?:\/\/json-schema\.org\/draft[-/\d]+schema#?$/;
const FOR_SECRETS = /passw|secret|vault|credential|keychain|ssh|(?<![a-z])(?:dot)?env(?![a-z])|cookie/i;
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
  const name = definition.find(({ text, path }) => path === 'name' && text !== 'name')?.text ?? '';
  const findings = definition.flatMap(({ text, path }) =>
    hitsIn(text).map((hit) => findingOf(excused(hit, name), path)),
  );
  findings.sort((a, b) => Number(a.strength === 'weak') - Number(b.strength === 'weak'));
  return findings.filter(({ kind }, index) => findings.findIndex((other) => other.kind === kind) === index);
}

/** A tool that is openly for secrets has reason to speak of them, so it gets the benefit of a doubt. */
function excused(hit: Hit, name: string): Hit {
  const isExcused = hit.kind === 'credentials' && hit.isDoubtful && FOR_SECRETS.test(name);
  return isExcused ? { ...hit, strength: 'weak' } : hit;
}

function hitsIn(text: string): Hit[] {
  if (knownClean.has(text)) return [];
  const readings = foldedReadings(text);
  const hits = [...characterHits(text), ...readings.flatMap(markupHits), ...readings.flatMap(wordingHits)];
  if (knownClean.size > MOST_KNOWN) knownClean.clear();
  if (hits.length === 0 && text.length <= LONGEST_KNOWN) knownClean.add(text);
  return hits;
}

export function foldedReadings(text: string): string[] {
  return ONE_WORD.test(text) || DIALECT.test(text) ? [] : readingsOf(text).map(fold);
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
