import { isObject, type Json, type JsonObject, parseJson } from '../protocol/json.ts';

/** `{inputs.x}`, `{steps.NAME.path}` or either with `|default:…`, in a composite's arguments. */
export interface Placeholder {
  text: string;
  source: 'inputs' | 'steps';
  name: string;
  path: string[];
  fallback: string | undefined;
  /** Whether it is the whole of its string, and so keeps its type. */
  isWhole: boolean;
}

/** Braces round anything else are plain text. */
const PLACEHOLDER = /\{\s*(inputs|steps)\.([^{}|]+)(?:\|\s*default:((?:[^{}]|\{\})*))?\}/g;
const OPENING = /\{\s*(inputs|steps)\./;

function placeholderOf([text, source, reference = '', fallback]: string[], template: string): Placeholder {
  const [name = '', ...path] = reference
    .trim()
    .replace(/\[(\d+)\]/g, '.$1')
    .split('.');
  const isWhole = text === template;
  return {
    text: String(text),
    source: source as Placeholder['source'],
    name,
    path,
    fallback: fallback?.trim(),
    isWhole,
  };
}

export function placeholdersIn(template: string): Placeholder[] {
  return [...template.matchAll(PLACEHOLDER)].map((match) => placeholderOf(match, template));
}

/** Whether something begins like a placeholder, but is none. */
export function hasBrokenPlaceholder(template: string): boolean {
  return OPENING.test(template.replace(PLACEHOLDER, ''));
}

/** `10` is a number and `"10"` is text. What is no JSON is text too. */
export function fallbackValue(fallback: string): Json {
  try {
    return parseJson(fallback);
  } catch {
    return fallback.replace(/^'(.*)'$/s, '$1');
  }
}

/** Returns nothing for a value that is absent. */
export type Lookup = (placeholder: Placeholder) => Json | undefined;

/** Fills every placeholder in one pass, so a value is never read as a template. A member that lacks one is dropped. */
export function fillArguments(template: JsonObject, lookup: Lookup): JsonObject {
  const members = Object.entries(template).map(([key, value]) => [key, fill(value, lookup)] as const);
  return Object.fromEntries(members.filter(([, value]) => value !== undefined));
}

function fill(template: Json | undefined, lookup: Lookup): Json | undefined {
  if (isObject(template)) return fillArguments(template, lookup);
  if (Array.isArray(template)) return template.map((item) => fill(item, lookup)).filter((item) => item !== undefined);
  if (typeof template !== 'string') return template;
  const placeholders = placeholdersIn(template);
  const values = placeholders.map(lookup);
  if (placeholders[0]?.isWhole) return values[0];
  if (values.includes(undefined)) return undefined;
  return template.replace(PLACEHOLDER, () => {
    const value = values.shift();
    return typeof value === 'string' ? value : JSON.stringify(value);
  });
}
