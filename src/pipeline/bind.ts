import { forbiddenArgument, toServerNames } from '../views/binding.ts';
import type { Route } from '../views/route.ts';
import { Refusal, type Stage } from './stage.ts';

/** Turns exposed names into the server's, and fills in defaults and hidden parameters. */
export function bind({ binding, name }: Route): Stage | undefined {
  if (!binding) return undefined;
  return async (call, next) => {
    const forbidden = forbiddenArgument(binding, call.arguments);
    if (forbidden !== undefined) {
      const known = [...binding.visible].join(', ') || 'none';
      throw new Refusal('invalid_arguments', `${name} has no parameter "${forbidden}". Its parameters: ${known}.`);
    }
    return next({ ...call, arguments: toServerNames(binding, call.arguments) });
  };
}
