import { hash } from 'node:crypto';
import type { Client } from '../../protocol/envelope.ts';
import { ErrorCode, RpcError } from '../../protocol/errors.ts';
import { hasExtension, TASKS } from '../../protocol/extensions.ts';
import { canonicalJson } from '../../protocol/json.ts';
import type { Request } from '../../protocol/jsonrpc.ts';
import { Payload } from '../../protocol/payload.ts';
import { answersAnything } from '../../protocol/questions.ts';
import type { Caller } from '../../upstream/caller.ts';
import { Conversation, inputResponsesOf } from './conversation.ts';
import type { Exchange, Method } from './exchange.ts';
import { handOut } from './tasks.ts';
import { ticketsByWorkspace } from './tickets.ts';

interface Parked {
  conversation: Conversation;
  digest: string;
  rounds: number;
}

/** The only methods that may be answered with `input_required`. */
const RESUMABLE = new Set(['tools/call', 'prompts/get', 'resources/read']);

const parkedCalls = ticketsByWorkspace<Parked>();

/** Whether a modern request may take, or is part of, more than one round. */
export function mayTakeRounds({ method, params }: Request, client: Client): boolean {
  const isRetry = params.requestState !== undefined || params.inputResponses !== undefined;
  return (isRetry || answersAnything(client) || hasExtension(client.capabilities, TASKS)) && RESUMABLE.has(method);
}

/** Begins a call, or resumes the parked one that the request names, and serves it until it ends, asks or becomes a task. */
export async function serveRound(exchange: Exchange, method: Method): Promise<Payload> {
  const { request, caller } = exchange;
  const answers = inputResponsesOf(request.params);
  const parked = request.params.requestState === undefined ? undefined : unpark(exchange);
  const takesTasks = request.method === 'tools/call' && hasExtension(caller.client.capabilities, TASKS);
  const run = async (lasting: Caller): Promise<Payload> => method({ ...exchange, caller: lasting });
  const conversation = parked?.conversation ?? new Conversation(caller, takesTasks, run);
  conversation.answer(answers);
  await conversation.attend(caller);
  if (conversation.ending instanceof Error) throw conversation.ending;
  if (conversation.ending) return asComplete(conversation.ending);
  if (conversation.task) return handOut(exchange.site, conversation);
  const digest = parked?.digest ?? digestOf(request);
  return park(exchange, { conversation, digest, rounds: (parked?.rounds ?? 0) + 1 });
}

/** Only Toolyard makes rounds and tasks, whatever a legacy server may have written into its result. */
export function asComplete(result: Payload): Payload {
  return result.field('resultType') === 'complete' ? result : result.edit({ resultType: 'complete' });
}

function park({ site }: Exchange, parked: Parked): Payload {
  const { conversation, rounds } = parked;
  const { answer_timeout_seconds: seconds, max_parked_calls: most, max_input_rounds } = site.workspace.limits;
  if (rounds > max_input_rounds) {
    const message = `The call still needs input after ${max_input_rounds} rounds (see max_input_rounds)`;
    conversation.cancellation.cancel(message);
    throw new RpcError(ErrorCode.internal, message);
  }
  const onLapse = (): void => conversation.cancellation.cancel('The client did not come back with an answer');
  const requestState = parkedCalls(site).issue(site, parked, { seconds, most, onLapse });
  return Payload.of({ resultType: 'input_required', inputRequests: conversation.inputRequests(), requestState });
}

function unpark({ site, request }: Exchange): Parked {
  const { requestState } = request.params;
  const parked = typeof requestState === 'string' ? parkedCalls(site).find(site, requestState) : undefined;
  if (!parked) {
    const message = 'Invalid "requestState": it is unknown, used or expired. Send the request again without it';
    throw new RpcError(ErrorCode.invalidParams, message);
  }
  if (parked.digest !== digestOf(request)) {
    throw new RpcError(ErrorCode.invalidParams, 'Invalid "requestState": it belongs to another request');
  }
  parkedCalls(site).redeem(site, String(requestState));
  return parked;
}

function digestOf({ method, params }: Request): string {
  return hash('sha256', canonicalJson([method, params.name, params.uri, params.arguments ?? {}]));
}
