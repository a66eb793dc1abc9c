import { createParser } from 'eventsource-parser';
import type { EventOf, InputOf, OperationName, OutputOf } from '../../src/admin/registry.ts';
import type { PlacedProblem } from '../../src/config/problems.ts';
import type { FaultKind } from '../../src/protocol/fault.ts';
import type { JsonObject } from '../../src/protocol/json.ts';
import { isFields, parseJson, tryParseJson } from '../lib/json.ts';

export type { EventOf, InputOf, OperationName, OutputOf };

/** Where the gateway is, with whatever prefix a proxy gives it. */
export const BASE = new URL('./', location.href).href;

/** For an input that the gateway takes as any JSON object, and checks itself. */
export function asJson(value: object): JsonObject {
  return value as JsonObject;
}

interface ErrorBody {
  kind: FaultKind | 'unreachable';
  message: string;
  problems?: PlacedProblem[];
}

class ApiError extends Error {
  readonly kind: ErrorBody['kind'];
  readonly problems: PlacedProblem[];

  constructor({ kind, message, problems = [] }: ErrorBody) {
    super(message);
    this.kind = kind;
    this.problems = problems;
  }
}

export function kindOf(error: unknown): ErrorBody['kind'] | undefined {
  return error instanceof ApiError ? error.kind : undefined;
}

interface Options<Name extends OperationName> {
  signal?: AbortSignal;
  /** Asks for the operation's events, which come before its result. */
  onEvent?(event: EventOf<Name>): void;
}

/** Performs an admin operation. This is all that the console asks of the gateway. */
export async function api<Name extends OperationName>(
  name: Name,
  input: InputOf<Name>,
  { signal, onEvent }: Options<Name> = {},
): Promise<OutputOf<Name>> {
  const accept = onEvent ? 'text/event-stream' : 'application/json';
  const headers = { accept, 'content-type': 'application/json', 'x-toolyard-face': 'console' };
  try {
    const response = await fetch(`${BASE}api/${name}`, {
      method: 'POST',
      headers,
      body: JSON.stringify(input),
      signal,
    });
    if (!response.ok) throw errorOf(await response.text(), response.status);
    const result = onEvent ? await readStream(response, onEvent) : parseJson(await response.text());
    return result as OutputOf<Name>;
  } catch (error) {
    if (error instanceof ApiError || signal?.aborted) throw error;
    const message = 'The gateway cannot be reached. Check that it is running, then try again.';
    throw new ApiError({ kind: 'unreachable', message });
  }
}

function errorOf(text: string, status: number): ApiError {
  const body = tryParseJson(text);
  if (isFields(body) && isFields(body.error)) return new ApiError(body.error as unknown as ErrorBody);
  return new ApiError({ kind: 'unreachable', message: `Something in front of the gateway answered ${status}.` });
}

async function readStream<Event>(response: Response, onEvent: (event: Event) => void): Promise<unknown> {
  let result: string | undefined;
  const parser = createParser({
    onEvent({ event, data }) {
      if (event === 'error') throw errorOf(data, response.status);
      if (event === 'result') result = data;
      else onEvent(parseJson(data) as Event);
    },
  });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) parser.feed(chunk.value);
  if (result === undefined) throw new Error('The stream ended early');
  return parseJson(result);
}
