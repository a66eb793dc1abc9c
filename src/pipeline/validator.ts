import { Ajv, type ErrorObject, type Options } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { RE2JS } from 're2js';
import { didYouMean } from '../config/nearest.ts';
import { isObject, type JsonObject, withDoubles } from '../protocol/json.ts';

/** What is wrong with the arguments, each with the path at fault. */
export type Validator = (args: JsonObject) => string[];

const MOST_COMPLAINTS = 5;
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
export function compileValidator(schema: JsonObject): Validator {
  const { $schema: dialect, $async: _never, ...rest } = schema;
  try {
    const Dialect = /draft-0\d/.test(String(dialect)) ? Ajv : Ajv2020;
    const compile = (allErrors: boolean) => new Dialect({ ...OPTIONS, allErrors }).compile(withDoubles(rest) as object);
    const check = compile(false);
    let checkFully: typeof check | undefined;
    return (args) => {
      let errors: ErrorObject[];
      try {
        const plain = withDoubles(args);
        if (check(plain)) return [];
        checkFully ??= compile(true);
        const isSmall = JSON.stringify(plain).length <= LARGEST_FULLY_CHECKED;
        errors = (isSmall && !checkFully(plain) ? checkFully.errors : check.errors) ?? [];
      } catch {
        return [];
      }
      const complaints = errors.slice(0, MOST_COMPLAINTS * 4).map((error) => complaintOf(error, schema, args));
      return [...new Set(complaints)].slice(0, MOST_COMPLAINTS);
    };
  } catch {
    return () => [];
  }
}

function complaintOf(
  { instancePath, keyword, params, message }: ErrorObject,
  schema: JsonObject,
  args: JsonObject,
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
    return `${pathTo(params.additionalProperty)} is not a parameter.${didYouMean(params.additionalProperty, known)}`;
  }
  const place = steps.length === 0 ? 'The arguments' : pathTo();
  return keyword === 'enum'
    ? `${place} must be one of ${JSON.stringify(params.allowedValues)}.`
    : `${place} ${message}.`;
}
