import { didYouMean } from '../config/nearest.ts';
import { isObject } from '../protocol/json.ts';
import { toExposedNames } from '../views/binding.ts';
import type { Call, Route } from '../views/route.ts';
import { Refusal, type Stage } from './stage.ts';
import type { Validator } from './validator.ts';

const LONGEST_QUOTED_SCHEMA = 4000;
const MOST_NAMED = 5;

/** Checks arguments against the exposed schema, without coercion. The schema is compiled on the first call. */
export function validate({ validates, binding, tool }: Route): Stage | undefined {
  if (!validates) return undefined;
  let validator: Validator | undefined;
  return async (call, next) => {
    validator ??= (await import('./validator.ts')).compileValidator(tool.inputSchema);
    const complaints = validator(binding ? toExposedNames(binding, call.arguments) : call.arguments);
    for (const complaint of unpublishedIn(call)) if (!complaints.includes(complaint)) complaints.push(complaint);
    if (complaints.length === 0) return next(call);
    const schema = JSON.stringify(tool.inputSchema);
    const quoted = schema.length <= LONGEST_QUOTED_SCHEMA ? `\nIts input schema: ${schema}` : '';
    throw new Refusal('invalid_arguments', `Invalid arguments for ${tool.name}: ${complaints.join(' ')}${quoted}`);
  };
}

/** Only of what the caller gave: a hook or a configured default may fill any parameter. */
function unpublishedIn({ route: { published, tool }, arguments: args, params }: Call): string[] {
  if (!published) return [];
  const given = isObject(params.arguments) ? Object.keys(params.arguments) : [];
  const strays = given.filter((name) => !published.has(name) && Object.hasOwn(args, name)).slice(0, MOST_NAMED);
  const { properties } = tool.inputSchema;
  const hintFor = (name: string): string => didYouMean(name, Object.keys(isObject(properties) ? properties : {}));
  return strays.map((name) => name.slice(0, 200)).map((name) => `"${name}" is not a parameter.${hintFor(name)}`);
}
