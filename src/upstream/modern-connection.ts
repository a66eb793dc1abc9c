import { setTimeout as sleep } from 'node:timers/promises';
import { ErrorCode, RpcError } from '../protocol/errors.ts';
import { isObject, type JsonObject } from '../protocol/json.ts';
import type { Payload } from '../protocol/payload.ts';
import { MODERN } from '../protocol/revisions.ts';
import type { Caller } from './caller.ts';
import { ServerFailure } from './failure.ts';
import { type Greeting, withEnvelope } from './handshake.ts';
import type { Peer } from './peer.ts';
import type { Connection, DialContext } from './server.ts';

const RELISTEN_MS = 1000;

/** A stateless server of 2026-07-28. */
export function modernConnection(peer: Peer, greeting: Greeting, context: DialContext): Connection {
  peer.revision = MODERN;
  void listenForChanges(peer, greeting.capabilities, context);

  const request = async (method: string, params: JsonObject, caller?: Caller): Promise<Payload> => {
    const stamped = withEnvelope(params, caller?.client.capabilities);
    const result = await peer.request(method, stamped, { revision: MODERN, caller }).catch(keepOurHopsErrors);
    const resultType = result.field('resultType') ?? 'complete';
    if (resultType === 'complete') return result.edit({ resultType: undefined });
    throw new ServerFailure('malformed', `answered with a result of type ${JSON.stringify(resultType)}`);
  };

  return { ...greeting, transport: peer.transport.name, request, close: () => peer.close() };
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
