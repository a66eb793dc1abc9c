import type { JsonObject } from '../protocol/json.ts';
import type { Payload } from '../protocol/payload.ts';
import type { Caller } from './caller.ts';
import { SessionLost } from './failure.ts';
import { type Greeting, initialize } from './handshake.ts';
import type { Peer } from './peer.ts';
import type { Connection, DialContext } from './server.ts';

/** A server of 2024-11-05 to 2025-11-25, after its handshake. */
export function legacyConnection(peer: Peer, greeting: Greeting, context: DialContext): Connection {
  let session: Promise<unknown> = Promise.resolve();

  /** All the requests that found one session gone share one new handshake. */
  const renew = (lost: Promise<unknown>): Promise<unknown> => {
    if (session === lost) {
      context.log.info('It forgot the session, so a new one is opened');
      // A server that forgets has usually restarted, perhaps with other tools.
      session = initialize(peer).then(() => context.onNotification('notifications/tools/list_changed', {}));
    }
    return session;
  };

  const request = (method: string, params: JsonObject, caller?: Caller): Promise<Payload> => {
    const sentIn = session;
    const send = (): Promise<Payload> => peer.request(method, params, { revision: peer.revision, caller });
    const answer = send();
    if (peer.transport.name !== 'http') return answer;
    return answer.catch(async (error) => {
      if (!(error instanceof SessionLost)) throw error;
      await (caller?.cancellation.race(renew(sentIn)) ?? renew(sentIn));
      return send();
    });
  };

  return { ...greeting, transport: peer.transport.name, request, close: () => peer.close() };
}
