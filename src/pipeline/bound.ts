import type { Payload } from '../protocol/payload.ts';
import type { Log } from '../telemetry/log.ts';
import type { Call, Route } from '../views/route.ts';
import type { OutputCache } from './output-cache.ts';
import type { Stage } from './stage.ts';

/** Puts a preview in place of a result that is too large for a model. A small result costs one comparison. */
export function bound({ bounds }: Route, parts: { outputs: OutputCache; log: Log }): Stage | undefined {
  if (!bounds) return undefined;
  const shorten = async (result: Payload, call: Call): Promise<Payload> => {
    const { boundedResult } = await import('./bounded-result.ts');
    return boundedResult(result, bounds, call, parts);
  };
  return (call, next) => {
    if (call.caller.audience !== 'model') return next(call);
    return next(call).then((result) => (result.bytes.length <= bounds.inlineChars ? result : shorten(result, call)));
  };
}
