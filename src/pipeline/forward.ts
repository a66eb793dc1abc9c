import type { Route } from '../views/route.ts';
import type { Next } from './stage.ts';

/** The end of the pipeline: the server, or Toolyard's own code. */
export function forward({ target, original }: Route): Next {
  if (typeof target === 'function') return target;
  return ({ params, arguments: args, caller }) => {
    const isAbsent = params.arguments === undefined && Object.keys(args).length === 0;
    const sent = { ...params, name: original.name, arguments: isAbsent ? undefined : args };
    return target.request('tools/call', sent, caller);
  };
}
