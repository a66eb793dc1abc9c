import { stringifyJson } from '../protocol/json.ts';
import { toExposedNames } from '../views/binding.ts';
import type { Route } from '../views/route.ts';
import { Refusal, type Stage } from './stage.ts';
import type { Validator } from './validator.ts';

const LONGEST_QUOTED_SCHEMA = 4000;

/** Checks arguments against the exposed schema, without coercion. The schema is compiled on the first call. */
export function validate({ validates, binding, tool }: Route): Stage | undefined {
  if (!validates) return undefined;
  let validator: Validator | undefined;
  return async (call, next) => {
    validator ??= (await import('./validator.ts')).compileValidator(tool.inputSchema);
    const complaints = validator(binding ? toExposedNames(binding, call.arguments) : call.arguments);
    if (complaints.length === 0) return next(call);
    const schema = stringifyJson(tool.inputSchema);
    const quoted = schema.length <= LONGEST_QUOTED_SCHEMA ? `\nIts input schema: ${schema}` : '';
    throw new Refusal('invalid_arguments', `Invalid arguments for ${tool.name}: ${complaints.join(' ')}${quoted}`);
  };
}
