import { literalCredentials } from '../../config/literal-credentials.ts';
import { type Path, pathText } from '../../config/problems.ts';
import { Fault } from '../../protocol/fault.ts';
import { isObject, type Json } from '../../protocol/json.ts';
import { MASK, Masker, PLACEHOLDER } from '../../safety/mask.ts';
import { revisionsNewestFirst } from '../../store/revisions.ts';
import type { OperationContext } from '../operation.ts';

type Parts = Pick<OperationContext, 'store' | 'workspace' | 'principal'>;

interface Hidden {
  text: string;
  /** Where it has stood in stored revisions. */
  places: Set<string>;
}

/**
 * A configuration, or a part of one, as people may see it. What is a credential in `beside` is one here too.
 * Each becomes a keyed digest: a diff shows that a value changed, and nothing can be worked out from it.
 */
export function maskConfig<T>(config: T, parts: Parts, beside?: unknown): T {
  return mask(config, [config, beside], parts, () => {});
}

/**
 * Looks up the placeholders in `text`, and returns the way to put their credentials back into its value.
 * That refuses a placeholder that stands for nothing, or that was moved to where its credential could be read.
 */
export async function unmaskerFor(text: string, parts: Parts): Promise<<T>(value: T) => T> {
  if (!text.includes('[masked')) return (value) => value;
  const hidden = await lookUp(new Set(text.match(PLACEHOLDER)), parts);
  return (value) => {
    const moved: { text: string; path: Path }[] = [];
    const whole = mapTexts(value, [], (each, path) => {
      if (each.includes(MASK) && path.some((step) => CONNECTION_KEYS.has(step))) throw unknownPlaceholder(path);
      return each.replace(PLACEHOLDER, (placeholder) => {
        const known = hidden.get(placeholder);
        if (!known) throw unknownPlaceholder(path);
        if (!known.places.has(placeOf(path))) moved.push({ text: known.text, path });
        return known.text;
      });
    });
    const mayMove = parts.principal.rights.includes('operator');
    const stillMasked = moved.length > 0 && mayMove ? maskerOf([whole]) : undefined;
    const exposed = moved.find(({ text }) => stillMasked?.text(text) !== MASK);
    if (!exposed) return whole;
    const cause = mayMove ? 'it would not be masked there' : 'only an operator may move one';
    throw new Fault(
      mayMove ? 'invalid' : 'forbidden',
      `A masked value was moved to ${pathText(exposed.path)}, but ${cause}. ${WAY_OUT}`,
    );
  };
}

const CONNECTION_KEYS = new Set<string | number>(['args', 'env', 'url', 'headers', 'oauth']);
const WAY_OUT = `Store the value with "toolyard secrets set NAME", and write \${NAME} in its place.`;

function unknownPlaceholder(path: Path): Fault {
  return new Fault('invalid', `${pathText(path)} holds a masked value that this workspace does not know. ${WAY_OUT}`);
}

async function lookUp(wanted: Set<string>, parts: Parts): Promise<Map<string, Hidden>> {
  const found = new Map<string, Hidden>();
  let newer: unknown;
  for await (const { config } of revisionsNewestFirst(parts.store, parts.workspace.id)) {
    mask(config, [config, newer], parts, (placeholder, text, path) => {
      if (!wanted.has(placeholder)) return;
      parts.workspace.masker.add(text);
      const places = found.get(placeholder)?.places ?? new Set();
      found.set(placeholder, { text, places: places.add(placeOf(path)) });
    });
    if (found.size === wanted.size) break;
    newer = config;
  }
  return found;
}

function mask<T>(
  value: T,
  sources: unknown[],
  { store, workspace }: Parts,
  onHidden: (placeholder: string, text: string, path: Path) => void,
): T {
  const own = maskerOf(sources);
  return mapTexts(value, [], (each, path) => {
    const placeholderOf = (text: string): string => {
      const placeholder = `[masked:${store.vault.digest(text, `credential ${workspace.id}`).slice(0, 12)}]`;
      onHidden(placeholder, text, path);
      return placeholder;
    };
    return workspace.masker.text(own.text(each, placeholderOf), placeholderOf);
  });
}

function maskerOf(sources: unknown[]): Masker {
  const masker = new Masker();
  for (const source of sources) for (const credential of literalCredentials(source)) masker.add(credential);
  return masker;
}

/** An item that moves within its list is in the same place. */
function placeOf(path: Path): string {
  return JSON.stringify(path.filter((step) => typeof step === 'string'));
}

/** A copy with each key and string changed. */
function mapTexts<T>(value: T, path: Path, change: (text: string, path: Path) => string): T {
  if (typeof value === 'string') return change(value, path) as T;
  if (Array.isArray(value)) return value.map((item, index) => mapTexts(item, [...path, index], change)) as T;
  if (!isObject(value)) return value;
  const entries = Object.entries(value).map(([key, item]): [string, Json | undefined] => {
    const changed = change(key, path);
    // Paths are in the real names, whichever way the text is going.
    const real = key.includes('[masked:') ? changed : key;
    return [changed, mapTexts(item, [...path, real], change)];
  });
  return Object.fromEntries(entries) as T;
}
