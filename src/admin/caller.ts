import type { JsonObject } from '../protocol/json.ts';
import { type Caller, programCaller } from '../upstream/caller.ts';
import type { OperationContext } from './operation.ts';

export type ProgressEvent = JsonObject & { type: 'progress' };

/** The caller of an operation's tool calls. One who reads a stream hears of progress, and can fill in forms. */
export function callerOf({ principal, face, cancellation, emit, ask }: OperationContext<ProgressEvent>): Caller {
  const caller = programCaller(principal, face, cancellation);
  if (!ask) return caller;
  return {
    ...caller,
    ask,
    client: { ...caller.client, capabilities: { elicitation: { form: {}, url: {} } } },
    progress: (update) => emit({ ...update, type: 'progress' }),
  };
}
