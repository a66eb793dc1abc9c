import type { Principal } from '../../identity/principal.ts';
import { DEEPEST_JSON } from '../../protocol/json.ts';
import { decode, type Encoded, type Message, partsOf } from '../../protocol/jsonrpc.ts';

/** One request, and its way back, between the replica that has the connection and the one that has the state. */
export type TunnelLetter =
  | {
      type: 'serve';
      exchange: string;
      text: string;
      workspace: string;
      view: string;
      principal: Principal;
      session?: string;
    }
  | { type: 'cancel' | 'alive'; exchange: string }
  | { type: 'send'; exchange: string; text: string }
  | { type: 'reply'; exchange: string; text?: string; errorCode?: number };

/**
 * For the other copies of a session: `hear` has a client's message, `sse` one that must be answered on the
 * session's stream, and `notify` one for the client.
 */
export type SessionLetter =
  { type: 'hear' | 'sse' | 'notify'; session: string; text: string } | { type: 'end'; session: string };

export type Letter = TunnelLetter | SessionLetter;

export function textOfEncoded(message: Encoded): string {
  return partsOf(message).join('');
}

export function textOfMessage(message: Message | Message[]): string {
  if (Array.isArray(message)) return `[${message.map(textOfMessage).join(',')}]`;
  const { kind: _kind, ...members } = message;
  return JSON.stringify({
    jsonrpc: '2.0',
    ...members,
    ...(message.kind === 'result' && { result: message.result.value }),
  });
}

/** The replica that took the message has held it to the limits already. */
export function messageOfText(text: string | Buffer): Message | Message[] {
  return decode(Buffer.from(text), DEEPEST_JSON);
}
