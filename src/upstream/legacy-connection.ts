import { ErrorCode, RpcError } from '../protocol/errors.ts';
import { isObject, type JsonObject } from '../protocol/json.ts';
import { offersUpdates } from '../protocol/mcp.ts';
import type { Payload } from '../protocol/payload.ts';
import { ELICIT } from '../protocol/questions.ts';
import { valueAt } from '../protocol/schema-walk.ts';
import type { Caller } from './caller.ts';
import type { Greeting } from './handshake.ts';
import { answerAll } from './input-requests.ts';
import { LegacySession } from './legacy-session.ts';
import type { Peer } from './peer.ts';
import type { Connection, DialContext } from './server.ts';
import { followLegacyTask } from './tasks.ts';

/** A server of 2024-11-05 to 2025-11-25, after its handshake. */
export function legacyConnection(peer: Peer, greeting: Greeting, context: DialContext): Connection {
  const { capabilities } = greeting;
  const session = new LegacySession(peer, context);
  const hasTasks = valueAt(capabilities, ['tasks', 'requests', 'tools', 'call']) !== undefined;

  const send = (method: string, params: JsonObject, caller: Caller): Promise<Payload> => {
    const execution = hasTasks && method === 'tools/call' ? context.toolNamed(params.name)?.execution : undefined;
    if (!isObject(execution) || execution.taskSupport !== 'required') return session.request(method, params, caller);
    return session.request(method, { ...params, task: {} }, caller).then((result) => {
      const task = result.field('task');
      return isObject(task) ? followLegacyTask(task, session.aboutTask, caller, context) : result;
    });
  };

  /** The server has turned the request away until its caller has visited some pages. */
  const afterVisits = async (error: unknown, caller: Caller): Promise<void> => {
    const links = linksIn(error);
    if (links.length === 0) throw error;
    if (caller.client.revision === WITH_LINKS) {
      for (const link of links) peer.relay.awaitLink(link, caller);
      throw error;
    }
    const requests = Object.fromEntries(
      links.map((params, index) => [`link_${index + 1}`, { method: ELICIT, params }]),
    );
    const answers = Object.values(await answerAll(requests, caller, context));
    if (!answers.every((answer) => isObject(answer) && answer.action === 'accept')) throw error;
  };

  const attempt = (method: string, params: JsonObject, caller: Caller, round: number): Promise<Payload> =>
    send(method, params, caller).catch(async (error) => {
      if (!caller.ask || round >= context.limits().max_input_rounds) throw error;
      await afterVisits(error, caller);
      return attempt(method, params, caller, round + 1);
    });

  const request = (method: string, given: JsonObject, caller?: Caller): Promise<Payload> => {
    if (!caller) return session.request(method, given);
    const params = given.inputResponses === undefined ? given : { ...given, inputResponses: undefined };
    const run = (): Promise<Payload> =>
      caller.ask ? attempt(method, params, caller, 0) : send(method, params, caller);
    const { logLevel } = caller.client;
    const wait = peer.relay.settling ?? (logLevel && capabilities.logging ? session.logFrom(logLevel) : undefined);
    return wait ? wait.then(run) : run();
  };

  return {
    ...greeting,
    transport: peer.transport.name,
    request,
    subscribe: offersUpdates(capabilities) ? (uris) => session.subscribe(uris) : undefined,
    rootsChanged: () => void (context.forwardsRoots && peer.notify('notifications/roots/list_changed')),
    close: () => peer.close(),
  };
}

/** The one revision whose clients know the error that asks for a visit. */
const WITH_LINKS = '2025-11-25';

function linksIn(error: unknown): JsonObject[] {
  const data = error instanceof RpcError && error.code === ErrorCode.urlElicitationRequired ? error.data : undefined;
  return isObject(data) && Array.isArray(data.elicitations) ? data.elicitations.filter(isObject) : [];
}
