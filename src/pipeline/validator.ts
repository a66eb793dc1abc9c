import { Ajv, type ErrorObject, type Options } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { RE2JS } from 're2js';
import { didYouMean } from '../config/nearest.ts';
import { canonicalJson, isObject, type JsonObject } from '../protocol/json.ts';

/** What is wrong with the arguments, each with the path at fault. */
export type Validator = (args: JsonObject) => string[];

const OF_ARGUMENTS = { whole: 'The arguments', member: 'a parameter' };
const MOST_COMPLAINTS = 5;
/** Compiling a larger schema would stall every other call. */
const LONGEST_SCHEMA = 256 * 1024;
/** References that fan out can take for ever on the smallest arguments, so following them has a budget. */
const FREE_REFERENCES = 10_000;
const REFERENCES_PER_CHARACTER = 5;
const COUNTED = 'toolyardCounted';
/** Larger arguments get their first fault only, since a list of all could be many times their size. */
const LARGEST_FULLY_CHECKED = 64 * 1024;

/** Patterns come from servers, so they run in linear time. One that needs backtracking is left to its server. */
function linearRegExp(pattern: string): { test(text: string): boolean; toString(): string } {
  try {
    const compiled = RE2JS.compile(RE2JS.translateRegExp(pattern));
    return { test: (text) => compiled.matcher(text).find(), toString: () => pattern };
  } catch {
    return { test: () => true, toString: () => pattern };
  }
}

const OPTIONS: Options = {
  strict: false,
  logger: false,
  meta: false,
  validateSchema: false,
  validateFormats: false,
  ownProperties: true,
  inlineRefs: false,
  multipleOfPrecision: 9,
  code: { regExp: Object.assign(linearRegExp, { code: 'linearRegExp' }) },
};

/** A schema that cannot be compiled or run refuses nothing: its server still has the last word. */
export function compileValidator(schema: JsonObject, words = OF_ARGUMENTS): Validator {
  const { $schema: dialect, $async: _never, ...rest } = schema;
  try {
    const Dialect = /draft-0\d/.test(String(dialect)) ? Ajv : Ajv2020;
    const text = JSON.stringify(rest);
    if (text.length > LONGEST_SCHEMA) return () => [];
    const budget = { references: 0 };
    const compile = (allErrors: boolean) =>
      guarded(new Dialect({ ...OPTIONS, allErrors }), budget).compile(JSON.parse(text, counted));
    const check = compile(false);
    let checkFully: typeof check | undefined;
    return (args) => {
      let errors: ErrorObject[];
      try {
        const given = JSON.stringify(args);
        const plain = JSON.parse(given);
        budget.references = FREE_REFERENCES + REFERENCES_PER_CHARACTER * given.length;
        if (check(plain)) return [];
        checkFully ??= compile(true);
        const isSmall = given.length <= LARGEST_FULLY_CHECKED;
        errors = (isSmall && !checkFully(plain) ? checkFully.errors : check.errors) ?? [];
      } catch {
        return [];
      }
      const complaints = errors.slice(0, MOST_COMPLAINTS * 4).map((error) => complaintOf(error, schema, args, words));
      return [...new Set(complaints)].slice(0, MOST_COMPLAINTS);
    };
  } catch {
    return () => [];
  }
}

/** Marks each reference, wherever it stands: one may lead into any part of the schema. */
function counted(_key: string, value: unknown): unknown {
  const isReference =
    isObject(value) && [value.$ref, value.$dynamicRef, value.$recursiveRef].some((to) => typeof to === 'string');
  return isReference ? { ...value, [COUNTED]: true } : value;
}

/** Counts the references that a check follows, and finds equal items without comparing every pair. */
function guarded(ajv: Ajv | Ajv2020, budget: { references: number }) {
  const count = (): boolean => {
    if (--budget.references < 0) throw new Error('The schema takes too long to check');
    return true;
  };
  ajv.addKeyword({ keyword: COUNTED, before: '$ref', errors: false, validate: count });
  return ajv.removeKeyword('uniqueItems').addKeyword({
    keyword: 'uniqueItems',
    type: 'array',
    errors: false,
    error: { message: 'must not have duplicate items' },
    validate: (isUnique: boolean, items: unknown[]) =>
      !isUnique || new Set(items.map(canonicalJson)).size === items.length,
  });
}

function complaintOf(
  { instancePath, keyword, params, message }: ErrorObject,
  schema: JsonObject,
  args: JsonObject,
  { whole, member }: typeof OF_ARGUMENTS,
): string {
  const steps = instancePath.split('/').slice(1);
  const pathTo = (...last: string[]): string => `"${[...steps, ...last].join('.')}"`;
  const known = steps.length === 0 && isObject(schema.properties) ? Object.keys(schema.properties) : [];
  if (keyword === 'required') {
    const strays = steps.length === 0 ? Object.keys(args).filter((name) => !known.includes(name)) : [];
    const stray = strays.find((name) => didYouMean(name, [params.missingProperty]));
    return `${pathTo(params.missingProperty)} is required${stray === undefined ? '' : ` ("${stray}" was given)`}.`;
  }
  if (keyword === 'additionalProperties') {
    return `${pathTo(params.additionalProperty)} is not ${member}.${didYouMean(params.additionalProperty, known)}`;
  }
  const place = steps.length === 0 ? whole : pathTo();
  return keyword === 'enum'
    ? `${place} must be one of ${JSON.stringify(params.allowedValues)}.`
    : `${place} ${message}.`;
}
