import { decodeHeaderValue, encodeHeaderValue } from './headers.ts';
import { isObject, type Json, type JsonObject, numberOf } from './json.ts';
import { mapSchema, valueAt } from './schema-walk.ts';

const ANNOTATION = 'x-mcp-header';
const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
const MIRRORED_TYPES: unknown[] = ['string', 'integer', 'boolean'];

/** An argument that a modern HTTP request repeats in a header. */
interface Mirror {
  name: Json;
  path: string[];
  type: Json | undefined;
}

const mirrorsBySchema = new WeakMap<JsonObject, Mirror[]>();

function mirrorsOf(schema: JsonObject): Mirror[] {
  return mirrorsBySchema.getOrInsertComputed(schema, () => reachable(schema, []));
}

function reachable({ properties }: JsonObject, above: string[]): Mirror[] {
  return Object.entries(isObject(properties) ? properties : {}).flatMap(([key, property]) => {
    if (!isObject(property)) return [];
    const path = [...above, key];
    const name = property[ANNOTATION];
    return [...(name === undefined ? [] : [{ name, path, type: property.type }]), ...reachable(property, path)];
  });
}

/** Why an input schema's annotations break the specification's rules, if they do. */
export function annotationFault(schema: JsonObject): string | undefined {
  let count = 0;
  mapSchema(schema, (each) => {
    if (each[ANNOTATION] !== undefined) count++;
    return each;
  });
  if (count === 0) return undefined;
  const mirrors = mirrorsOf(schema);
  if (mirrors.length < count) return 'is not on a plain property';
  if (!mirrors.every(({ name }) => typeof name === 'string' && TOKEN.test(name))) return 'is no header name';
  if (!mirrors.every(({ type }) => isMirroredType(type))) return 'is not on a string, an integer or a boolean';
  return new Set(mirrors.map(headerOf)).size < count ? 'is used twice' : undefined;
}

export function withoutAnnotations(schema: JsonObject): JsonObject {
  return mapSchema(schema, (each) => (each[ANNOTATION] === undefined ? each : { ...each, [ANNOTATION]: undefined }));
}

/** The `Mcp-Param-*` headers of a call, if it has any. */
export function paramHeaders(schema: JsonObject, args: Json | undefined): Record<string, string> | undefined {
  let headers: Record<string, string> | undefined;
  for (const mirror of mirrorsOf(schema)) {
    const text = textOf(valueAt(args ?? {}, mirror.path));
    if (text !== undefined) headers = { ...headers, [headerOf(mirror)]: encodeHeaderValue(text) };
  }
  return headers;
}

/** The first header that is missing, or says something other than its argument. */
export function disagreeingHeader(
  schema: JsonObject,
  args: Json | undefined,
  headers: Record<string, unknown>,
): string | undefined {
  const wrong = mirrorsOf(schema).find((mirror) => {
    const value = valueAt(args ?? {}, mirror.path);
    const header = headers[headerOf(mirror)];
    if (typeof header !== 'string') return textOf(value) !== undefined;
    const text = decodeHeaderValue(header);
    if (!text) return text === undefined || value !== '';
    return numberOf(value) === undefined ? text !== textOf(value) : Number(text) !== numberOf(value);
  });
  return wrong && `Mcp-Param-${wrong.name}`;
}

function isMirroredType(type: Json | undefined): boolean {
  const types = [type].flat().filter((each) => each !== 'null');
  return types.length > 0 && types.every((each) => MIRRORED_TYPES.includes(each));
}

function headerOf({ name }: Mirror): string {
  return `mcp-param-${String(name).toLowerCase()}`;
}

function textOf(value: Json | undefined): string | undefined {
  return typeof value === 'string' || typeof value === 'boolean' ? String(value) : numberOf(value)?.toString();
}
