import { Fault } from '../../protocol/fault.ts';
import { isObject, type Json } from '../../protocol/json.ts';
import type { Parameter } from './operation.ts';

/** A name and its value. Only the value is percent-encoded yet, since its separators must not be. */
export type Pair = [name: string, encoded: string];

const SEPARATORS: Record<string, string> = { spaceDelimited: '%20', pipeDelimited: '%7C', tabDelimited: '%09' };

export function encode(text: string): string {
  try {
    return encodeURIComponent(text);
  } catch {
    throw new Fault('invalid', 'An argument holds half of a surrogate pair, which no address can carry.');
  }
}

export function textOf(value: Json | undefined): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

const encoded = (value: Json | undefined): string => encode(textOf(value));

/** OpenAPI's `form`, `deepObject` and delimited styles, for a query, a cookie or a form body. */
export function pairsOf({ name, style, explode = true }: Parameter, value: Json): Pair[] {
  if (style === 'json') return [[name, encode(JSON.stringify(value))]];
  if (style === 'deepObject') return deepPairs(name, value);
  const separator = SEPARATORS[style ?? ''] ?? ',';
  if (Array.isArray(value)) {
    return explode ? value.map((item) => [name, encoded(item)]) : [[name, value.map(encoded).join(separator)]];
  }
  if (!isObject(value) || style === undefined) return [[name, encoded(value)]];
  const fields = Object.entries(value);
  if (explode) return fields.map(([key, item]) => [key, encoded(item)]);
  return [[name, fields.flat().map(encoded).join(separator)]];
}

function deepPairs(name: string, value: Json | undefined): Pair[] {
  if (!isObject(value) && !Array.isArray(value)) return [[name, value === null ? '' : encoded(value)]];
  return Object.entries(value).flatMap(([key, item]) => deepPairs(`${name}[${key}]`, item));
}

/** OpenAPI's `simple`, `label` and `matrix` styles, for a path or a header. */
export function joined({ name, style, explode }: Parameter, value: Json, write: (text: string) => string): string {
  if (style === 'json' || (style === undefined && isObject(value))) return write(JSON.stringify(value));
  const item = (each: Json | undefined): string => write(textOf(each));
  const items = isObject(value)
    ? Object.entries(value).map(([key, each]) => write(key) + (explode ? '=' : ',') + item(each))
    : [value].flat().map(item);
  if (style === 'label') return `.${items.join(explode ? '.' : ',')}`;
  if (style !== 'matrix') return items.join(',');
  if (!explode) return `;${name}=${items.join(',')}`;
  return items.map((each) => (isObject(value) ? `;${each}` : `;${name}=${each}`)).join('');
}

export function queryOf(pairs: Pair[]): string {
  return pairs.map(([name, value]) => `${encode(name)}=${value}`).join('&');
}
