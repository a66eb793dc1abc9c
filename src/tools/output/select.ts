import { runInNewContext } from 'node:vm';
import { type JSONValue, TreeInterpreter } from '@jmespath-community/jmespath';
import { Fault, messageOf } from '../../protocol/fault.ts';
import { type Json, parseJson } from '../../protocol/json.ts';
import { compileExact, withPlainNumbers } from './long-integers.ts';

export interface SelectRequest {
  source: string;
  expression: string;
  /** For the expression alone. Reading the source takes a time that its size bounds. */
  seconds: number;
  mostChars: number;
}

export interface Selection {
  text: string;
  isJson: boolean;
}

/** A string longer than this is given as plain text, so that it has lines to page through. */
const LONGEST_QUOTED_STRING = 1000;

/** Applies a JMESPath expression to JSON or JSON Lines. Throws a `Fault`. */
export function select({ source, expression, seconds, mostChars }: SelectRequest): Selection {
  const tree = explained('The JMESPath expression is not valid', () => compileExact(expression));
  const data = explained('The cached output is not JSON, so use search_cached_output', () => recordsIn(source));
  const work = (): Selection => selectionOf(TreeInterpreter.search(tree, data as JSONValue));
  const timed = (): Selection => runInNewContext('work()', { work }, { timeout: Math.ceil(seconds * 1000) });
  const selection = explained('The JMESPath expression failed', timed);
  if (selection.text.length > mostChars) throw new Fault('invalid', 'The selection is too large. Select less.');
  return selection;
}

function selectionOf(selected: JSONValue): Selection {
  if (typeof selected === 'string' && selected.length > LONGEST_QUOTED_STRING) return { text: selected, isJson: false };
  return { text: JSON.stringify(selected, undefined, 1) ?? 'null', isJson: true };
}

function explained<T>(problem: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const cause = messageOf(error).replace(/^.*Script execution timed out/, 'it was stopped');
    throw new Fault('invalid', `${problem}: ${cause.slice(0, 500)}`);
  }
}

function recordsIn(source: string): Json | undefined {
  const text = source.trim();
  const isJsonLines = /^\{.*\}\r?\n\{/.test(text);
  return withPlainNumbers(isJsonLines ? text.split(/\n\s*/).map((line) => parseJson(line)) : parseJson(text));
}
