import { type Era, eraOf } from '../protocol/revisions.ts';
import type { Launch } from './child.ts';
import { HttpFailure, ServerFailure } from './failure.ts';
import { type EraChoice, handshake } from './handshake.ts';
import type { Remote } from './http-client.ts';
import { legacyConnection } from './legacy-connection.ts';
import { modernConnection } from './modern-connection.ts';
import { signInBehind } from './oauth/token-source.ts';
import { Peer } from './peer.ts';
import type { Connection, DialContext } from './server.ts';
import { StdioTransport } from './stdio.ts';
import type { OpenTransport } from './transport.ts';

/** Starts a program that speaks MCP on stdin and stdout. */
export async function dialCommand(launch: Launch, pinned: Era | undefined, context: DialContext): Promise<Connection> {
  const open: OpenTransport = (receiver) => new StdioTransport(launch, context, receiver);
  try {
    return await connect(open, { pinned, known: context.knownEra }, context);
  } catch (error) {
    // Some legacy servers exit when the first message is not `initialize`.
    const exited = error instanceof ServerFailure && error.kind === 'lost' && !context.signal.aborted;
    if (!exited || pinned || context.knownEra === 'legacy') throw error;
    return connect(open, { pinned, known: 'legacy' }, context);
  }
}

export interface UrlChoices {
  era: Era | undefined;
  transport: 'http' | 'sse' | undefined;
}

/** The answers of a server that takes no POST at its address, and so may use the old transport. */
const NOT_STREAMABLE = new Set([400, 404, 405]);

export async function dialUrl(
  remote: Remote,
  { era, transport }: UrlChoices,
  context: DialContext,
): Promise<Connection> {
  const overSse = async (): Promise<Connection> => {
    const { SseTransport } = await import('./sse.ts');
    return connect(
      (receiver) => new SseTransport(remote, context, receiver),
      { pinned: 'legacy', known: undefined },
      context,
    );
  };
  if (transport === 'sse') return overSse();
  const { StreamableHttpTransport } = await import('./streamable-http.ts');
  const open: OpenTransport = (receiver) => new StreamableHttpTransport(remote, context, receiver);
  try {
    return await connect(open, { pinned: era, known: context.knownEra }, context);
  } catch (error) {
    const maybeSse = error instanceof HttpFailure && NOT_STREAMABLE.has(error.status) && !transport && era !== 'modern';
    if (!maybeSse) throw error;
    return overSse().catch((second) => Promise.reject(signInBehind(second) ?? error));
  }
}

async function connect(open: OpenTransport, choice: EraChoice, context: DialContext): Promise<Connection> {
  context.signal.throwIfAborted();
  const peer = new Peer(open, context);
  const close = (): void => void peer.close();
  context.signal.addEventListener('abort', close);
  try {
    const greeting = await handshake(peer, choice);
    peer.onClose = (failure) => context.onClose(failure.message);
    const inEra = eraOf(greeting.revision) === 'modern' ? modernConnection : legacyConnection;
    return inEra(peer, greeting, context);
  } catch (error) {
    await peer.close();
    throw error;
  } finally {
    context.signal.removeEventListener('abort', close);
  }
}
