import { isObject } from '../protocol/json.ts';
import type { Payload } from '../protocol/payload.ts';
import { blocksOf, valueOfResult } from '../protocol/result-value.ts';
import type { Route } from '../views/route.ts';
import type { Stage } from './stage.ts';
import type { Validator } from './validator.ts';

/** Checking a larger result would hold up other calls, and a model gets only its preview. */
const LARGEST_CHECKED = 1024 * 1024;
const WORDS = { whole: 'The result', member: 'a field' };

/** Holds a provider's result to its `output_schema`. Otherwise a client would throw it away, with an obscure error. */
export function conform({ checksResult, name, original: { outputSchema } }: Route): Stage | undefined {
  if (!checksResult || !outputSchema) return undefined;
  let validator: Validator | undefined;
  return async (call, next) => {
    const result = await next(call);
    if (result.field('isError') === true) return result;
    if (result.bytes.length > LARGEST_CHECKED && result.kindOf('structuredContent') === 'object') return result;
    validator ??= (await import('./validator.ts')).compileValidator(outputSchema, WORDS);
    const value = valueOfResult(result.value);
    if (!isObject(value)) return mismatch(result, name, ['The result must be an object.']);
    const complaints = validator(value);
    if (complaints.length > 0) return mismatch(result, name, complaints);
    return result.kindOf('structuredContent') === 'object' ? result : result.edit({ structuredContent: value });
  };
}

function mismatch(result: Payload, tool: string, complaints: string[]): Payload {
  const text = `${tool} ran, but its result does not fit its output_schema: ${complaints.join(' ')}`;
  const content = [{ type: 'text', text }, ...blocksOf(result.value)];
  return result.edit({ content, structuredContent: undefined, isError: true });
}
