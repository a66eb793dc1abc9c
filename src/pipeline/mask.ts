import { RpcError } from '../protocol/errors.ts';
import type { Masker } from '../safety/mask.ts';
import type { Caller } from '../upstream/caller.ts';
import type { Stage } from './stage.ts';

/** Takes secrets out of the result, and out of the progress and questions that come before it. */
export function mask(masker: Masker): Stage {
  return async (call, next) => {
    const caller = maskedCaller(call.caller, masker);
    return masker.payload(await next(caller === call.caller ? call : { ...call, caller }));
  };
}

export function maskedCaller(caller: Caller, masker: Masker): Caller {
  const { progress, ask } = caller;
  if (!progress && !ask) return caller;
  return {
    ...caller,
    progress: progress && ((update) => progress(masker.value(update))),
    ask: ask && ((question, withdrawal) => ask(masker.value(question), withdrawal)),
  };
}

export function maskedError({ code, message, fields }: RpcError, masker: Masker): RpcError {
  return new RpcError(code, masker.text(message), masker.value(fields));
}
