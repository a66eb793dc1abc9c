import type { Route } from '../views/route.ts';
import type { Next } from './stage.ts';

/** The end of the pipeline: the server, or Toolyard's own code. */
export function forward({ target, original, validates }: Route): Next {
  if (typeof target === 'function') return target;
  return ({ params, arguments: args, caller, view }) => {
    const isAbsent = params.arguments === undefined && Object.keys(args).length === 0;
    const sent = { ...params, name: original.name, arguments: isAbsent ? undefined : args };
    // Every provider's route validates, so a plain call is spared the copy.
    return target.request('tools/call', sent, validates ? { ...caller, view: view.name } : caller);
  };
}
