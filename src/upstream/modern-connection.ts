import { setTimeout as sleep } from 'node:timers/promises';
import { ErrorCode, RpcError } from '../protocol/errors.ts';
import { isObject, type JsonObject } from '../protocol/json.ts';
import type { Payload } from '../protocol/payload.ts';
import { MODERN } from '../protocol/revisions.ts';
import type { Caller } from './caller.ts';
import { ServerFailure } from './failure.ts';
import { type Greeting, withEnvelope } from './handshake.ts';
import { answerAll, inputRequestsOf } from './input-requests.ts';
import type { Peer } from './peer.ts';
import type { Connection, DialContext } from './server.ts';

const RELISTEN_MS = 1000;
const EMPTY_ROUND_MS = 100;

/** A stateless server of 2026-07-28. */
export function modernConnection(peer: Peer, greeting: Greeting, context: DialContext): Connection {
  peer.revision = MODERN;
  void listenForChanges(peer, greeting.capabilities, context);

  const send = (method: string, params: JsonObject, caller: Caller | undefined): Promise<Payload> => {
    const stamped = withEnvelope(
      params,
      caller && capabilitiesOf(caller, context),
      caller?.tell && caller.client.logLevel,
    );
    return peer.request(method, stamped, { revision: MODERN, caller }).catch(keepOurHopsErrors);
  };

  const request = async (method: string, params: JsonObject, caller?: Caller): Promise<Payload> => {
    let sent = params.inputResponses === undefined || context.forwardsRoots ? params : withoutRoots(params);
    for (let round = 0; round <= context.limits().max_input_rounds; round++) {
      const result = await send(method, sent, caller);
      const resultType = result.field('resultType') ?? 'complete';
      if (resultType === 'complete') return result.edit({ resultType: undefined });
      if (resultType !== 'input_required' || !caller) {
        throw new ServerFailure('malformed', `answered with a result of type ${JSON.stringify(resultType)}`);
      }
      const inputResponses = await inputFor(result.value, caller, context);
      sent = { ...params, inputResponses, requestState: result.value.requestState };
    }
    const rounds = context.limits().max_input_rounds;
    throw new ServerFailure('malformed', `still needs input after ${rounds} rounds (see max_input_rounds)`);
  };

  return { ...greeting, transport: peer.transport.name, request, close: () => peer.close() };
}

/** What the server may ask for in this call. */
function capabilitiesOf({ client, ask }: Caller, { forwardsRoots }: DialContext): JsonObject {
  const { capabilities } = client;
  if (!ask) return { ...capabilities, elicitation: undefined, sampling: undefined, roots: undefined, tasks: undefined };
  return { ...capabilities, roots: forwardsRoots ? capabilities.roots : undefined, tasks: undefined };
}

/** A client may answer before it is asked, but that is no way round `forward_roots`. */
function withoutRoots(params: JsonObject): JsonObject {
  const answers = Object.entries(isObject(params.inputResponses) ? params.inputResponses : {});
  const kept = answers.filter(([, answer]) => isObject(answer) && answer.roots === undefined);
  return { ...params, inputResponses: Object.fromEntries(kept) };
}

/** A round with only state asks for nothing but to be tried again. */
function inputFor(result: JsonObject, caller: Caller, context: DialContext): Promise<JsonObject | undefined> {
  const inputRequests = inputRequestsOf(result);
  if (Object.keys(inputRequests).length > 0) return answerAll(inputRequests, caller, context);
  return caller.cancellation.race(sleep(EMPTY_ROUND_MS, undefined));
}

/** A complaint about headers or the revision concerns Toolyard's request, and would mislead the client. */
function keepOurHopsErrors(error: unknown): never {
  const codes: number[] = [ErrorCode.headerMismatch, ErrorCode.unsupportedRevision];
  if (!(error instanceof RpcError) || !codes.includes(error.code)) throw error;
  throw new ServerFailure('rejected', `refused the request: ${error.message}`);
}

async function listenForChanges(peer: Peer, capabilities: JsonObject, context: DialContext): Promise<void> {
  const lists = ['tools', 'prompts', 'resources'].filter((list) => {
    const capability = capabilities[list];
    return isObject(capability) && capability.listChanged === true;
  });
  if (lists.length === 0) return;
  const params = withEnvelope({ notifications: Object.fromEntries(lists.map((list) => [`${list}ListChanged`, true])) });
  while (!peer.isClosed) {
    const ending = await peer
      .request('subscriptions/listen', params, { revision: MODERN, untimed: true })
      .catch((e) => e);
    if (ending instanceof RpcError) return context.log.warn(`It will not tell of changed lists: ${ending.message}`);
    await sleep(RELISTEN_MS, undefined, { ref: false });
    // Whatever changed between two subscriptions was missed.
    if (!peer.isClosed) context.onNotification('notifications/tools/list_changed', {});
  }
}
