import { compile, type JSONValue, TreeInterpreter } from '@jmespath-community/jmespath';
import { Fault, messageOf } from '../../protocol/fault.ts';
import { ExactNumber, isObject, type Json, parseJson, stringifyJson } from '../../protocol/json.ts';

export interface Selection {
  text: string;
  isJson: boolean;
}

/** A string longer than this is given as plain text, so that it has lines to page through. */
const LONGEST_QUOTED_STRING = 1000;
const LONG_LITERAL = /`\s*(-?\d{16,})\s*`/g;

/** Applies a JMESPath expression to JSON or JSON Lines. */
export function select(source: string, expression: string): Selection {
  const tree = explained('The JMESPath expression is not valid', () => compile(withLongLiterals(expression)));
  const data = explained('The cached output is not JSON, so use search_cached_output', () => parseRecords(source));
  const selected = explained('The JMESPath expression failed', () => {
    return TreeInterpreter.search(tree, comparable(data) as JSONValue) ?? null;
  });
  if (typeof selected === 'string' && selected.length > LONGEST_QUOTED_STRING) return { text: selected, isJson: false };
  return { text: stringifyJson(selected, 1), isJson: true };
}

function explained<T>(problem: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Fault('invalid', `${problem}: ${messageOf(error).slice(0, 500)}`);
  }
}

function parseRecords(source: string): Json {
  const text = source.trim();
  const isJsonLines = /^\{.*\}\r?\n\{/.test(text);
  return isJsonLines ? text.split(/\n\s*/).map((line) => parseJson(line)) : parseJson(text);
}

/** An integer that a double would change. It stays an `ExactNumber`, which the interpreter takes for an object. */
function isLong(digits: string): boolean {
  return /^-?\d+$/.test(digits) && String(Number(digits)) !== digits && digits !== '-0';
}

/** Spells a long integer in the expression as the object that it is in the data, so that the two can be equal. */
function withLongLiterals(expression: string): string {
  return expression.replace(LONG_LITERAL, (literal, digits) => (isLong(digits) ? `\`{"text":"${digits}"}\`` : literal));
}

/** Makes `1.50` a number like any other, in place. */
function comparable(value: Json | undefined): Json | undefined {
  if (value instanceof ExactNumber)
    return isLong(value.text) || !Number.isFinite(Number(value)) ? value : Number(value);
  if (Array.isArray(value) || isObject(value)) {
    const members = value as Record<string, Json | undefined>;
    for (const key of Object.keys(members))
      if (typeof members[key] === 'object') members[key] = comparable(members[key]);
  }
  return value;
}
