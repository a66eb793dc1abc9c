import { setTimeout as sleep } from 'node:timers/promises';
import { MetaKey } from '../protocol/envelope.ts';
import { ErrorCode, RpcError } from '../protocol/errors.ts';
import { hasExtension, TASKS, withExtension } from '../protocol/extensions.ts';
import { isObject, type JsonObject } from '../protocol/json.ts';
import { offersUpdates } from '../protocol/mcp.ts';
import { paramHeaders } from '../protocol/param-headers.ts';
import type { Payload } from '../protocol/payload.ts';
import { MODERN } from '../protocol/revisions.ts';
import type { Caller } from './caller.ts';
import { ServerFailure } from './failure.ts';
import { type Greeting, withEnvelope } from './handshake.ts';
import { answerAll, inputRequestsOf } from './input-requests.ts';
import { Listening } from './listening.ts';
import type { Peer } from './peer.ts';
import type { Connection, DialContext } from './server.ts';
import { followTask, type TaskRequest } from './tasks.ts';

const EMPTY_ROUND_MS = 100;

/** A stateless server of 2026-07-28. */
export function modernConnection(peer: Peer, greeting: Greeting, context: DialContext): Connection {
  peer.revision = MODERN;
  const listening = new Listening(peer, greeting.capabilities, context);
  void listening.follow([]);

  const send = (
    method: string,
    params: JsonObject,
    caller: Caller | undefined,
    withTasks = false,
  ): Promise<Payload> => {
    const stamped = withEnvelope(
      params,
      capabilitiesOf(caller, withTasks, context),
      caller?.tell && caller.client.logLevel,
    );
    const tool = method === 'tools/call' && peer.transport.name === 'http' ? context.toolNamed(params.name) : undefined;
    const headers = tool && paramHeaders(tool.inputSchema, params.arguments);
    return peer.request(method, stamped, { revision: MODERN, caller, headers }).catch((error) => {
      // The server has not begun. Toolyard follows the task for a client that cannot.
      if (!withTasks && caller && wantsTasks(error)) return send(method, params, caller, true);
      throw ofOurHop(error, context) ?? error;
    });
  };

  const request = async (method: string, params: JsonObject, caller?: Caller): Promise<Payload> => {
    let sent = params.inputResponses === undefined || context.forwardsRoots ? params : withoutRoots(params);
    for (let round = 0; round <= context.limits().max_input_rounds; round++) {
      const result = await send(method, sent, caller);
      const resultType = result.field('resultType') ?? 'complete';
      if (resultType === 'complete') return withoutHop(result, round > 0);
      if (resultType === 'task' && caller) {
        const about: TaskRequest = (taskMethod, taskParams) => send(taskMethod, taskParams, undefined, true);
        return withoutHop(await followTask(result.value, about, caller, context), true);
      }
      if (resultType !== 'input_required' || !caller) {
        throw new ServerFailure('malformed', `answered with a result of type ${JSON.stringify(resultType)}`);
      }
      const inputResponses = await inputFor(result.value, caller, context);
      sent = { ...params, inputResponses, requestState: result.value.requestState };
    }
    const rounds = context.limits().max_input_rounds;
    throw new ServerFailure('malformed', `still needs input after ${rounds} rounds (see max_input_rounds)`);
  };

  const subscribe = offersUpdates(greeting.capabilities) ? (uris: string[]) => listening.follow(uris) : undefined;
  return { ...greeting, transport: peer.transport.name, request, subscribe, close: () => peer.close() };
}

/** A result without what concerned only this hop. What took input to get must not be cached. */
function withoutHop(result: Payload, tookRounds: boolean): Payload {
  const changes: JsonObject = tookRounds ? { resultType: undefined, ttlMs: undefined } : { resultType: undefined };
  const meta = result.field('_meta');
  if (isObject(meta) && meta[MetaKey.serverInfo] !== undefined) {
    changes._meta = Object.keys(meta).length > 1 ? { ...meta, [MetaKey.serverInfo]: undefined } : undefined;
  }
  return result.edit(changes);
}

/** What the server may ask for in this call. */
function capabilitiesOf(caller: Caller | undefined, withTasks: boolean, context: DialContext): JsonObject | undefined {
  if (!caller) return withTasks ? withExtension({}, TASKS, {}) : undefined;
  const { elicitation, sampling, roots, tasks: _ofLegacyEra, ...rest } = caller.client.capabilities;
  const declared = caller.ask
    ? { ...rest, elicitation, sampling, roots: context.forwardsRoots ? roots : undefined }
    : rest;
  return withTasks ? withExtension(declared, TASKS, {}) : declared;
}

function wantsTasks(error: unknown): boolean {
  const data = error instanceof RpcError && error.code === ErrorCode.missingCapability ? error.data : undefined;
  return isObject(data) && isObject(data.requiredCapabilities) && hasExtension(data.requiredCapabilities, TASKS);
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
function ofOurHop(error: unknown, context: DialContext): ServerFailure | undefined {
  const codes: number[] = [ErrorCode.headerMismatch, ErrorCode.unsupportedRevision];
  if (!(error instanceof RpcError) || !codes.includes(error.code)) return undefined;
  // The tool may have begun to want other headers.
  context.refresh();
  return new ServerFailure('rejected', `refused the request: ${error.message}`);
}
