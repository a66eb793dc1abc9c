import type * as z from 'zod';
import { Fault } from '../protocol/fault.ts';
import { isObject, own } from '../protocol/json.ts';
import { didYouMean } from './nearest.ts';

export type Path = readonly (string | number)[];

/** One thing wrong with a document, at the key or item that `path` leads to. */
export interface Problem {
  path: Path;
  message: string;
}

export interface PlacedProblem extends Problem {
  line: number;
  column: number;
}

/** A document that cannot be used. Its message has a `file:line:column` line for each problem. */
export class ConfigError extends Fault {
  readonly problems: PlacedProblem[];

  constructor(file: string, problems: PlacedProblem[]) {
    super('invalid', problems.map(({ line, column, message }) => `${file}:${line}:${column}  ${message}`).join('\n'));
    this.problems = problems;
  }
}

export function pathText(path: Path): string {
  return path.length === 0 ? 'the top level' : path.join('.');
}

const KINDS: Record<string, string> = {
  array: 'a list',
  boolean: 'true or false',
  int: 'a whole number',
  number: 'a number',
  object: 'a mapping of keys to values',
  record: 'a mapping of keys to values',
  string: 'text',
};

/** Checks a value against a schema, and words what is wrong for a person. */
export function checkShape<T>(schema: z.ZodType<T>, value: unknown): { value: T } | { problems: Problem[] } {
  const parsed = schema.safeParse(value, { reportInput: true, error: listKnownKeys });
  if (parsed.success) return { value: parsed.data };
  return { problems: parsed.error.issues.flatMap((issue) => problemsOf(issue, [])) };
}

/** Only this hook sees the schema at fault, so it leaves that schema's keys in the issue's message. */
function listKnownKeys(issue: z.core.$ZodRawIssue): string | undefined {
  return issue.code === 'unrecognized_keys' ? Object.keys((issue.inst as z.ZodObject).shape).join() : undefined;
}

function problemsOf(issue: z.core.$ZodIssue, parent: Path): Problem[] {
  const path = [...parent, ...(issue.path as Path)];
  const say = (complaint: string): Problem[] => [{ path, message: `${pathText(path)} ${complaint}` }];
  switch (issue.code) {
    case 'unrecognized_keys':
      return issue.keys.map((key) => unknownKey(path, key, issue.message.split(',')));
    case 'invalid_type':
      if (issue.input === undefined) return say('is missing.');
      return say(`must be ${own(KINDS, issue.expected) ?? issue.expected}, but is ${kindOf(issue.input)}.`);
    case 'invalid_value': {
      const allowed = issue.values.map(String);
      return say(`must be one of ${allowed.join(', ')}.${didYouMean(String(issue.input), allowed)}`);
    }
    case 'invalid_key':
      return say(`is not a valid name: it ${issue.issues[0]?.message}.`);
    case 'invalid_union': {
      const rightKind = issue.errors.find((branch) => !branch.some(isWrongKind)) ?? issue.errors.at(-1) ?? [];
      return rightKind.length > 0 ? rightKind.flatMap((inner) => problemsOf(inner, path)) : say('is not valid.');
    }
    case 'too_small':
      if (issue.origin === 'string' || issue.origin === 'array') return say('is too short.');
      return say(`must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}.`);
    case 'too_big':
      if (issue.origin === 'string' || issue.origin === 'array') return say(`is longer than ${issue.maximum}.`);
      return say(`must be at most ${issue.maximum}.`);
    default:
      return say(`${issue.message}.`);
  }
}

function isWrongKind(issue: z.core.$ZodIssue): boolean {
  return issue.code === 'invalid_type' && issue.path.length === 0;
}

function unknownKey(parent: Path, key: string, known: string[]): Problem {
  const hint = didYouMean(key, known) || ` Known keys: ${known.join(', ')}.`;
  return { path: [...parent, key], message: `unknown key "${key}" in ${pathText(parent)}.${hint}` };
}

/** Never the value itself, which may be a secret. */
function kindOf(value: unknown): string {
  if (value === null) return 'empty';
  if (Array.isArray(value)) return 'a list';
  return isObject(value) ? 'a mapping' : (own(KINDS, typeof value) ?? 'a number');
}
