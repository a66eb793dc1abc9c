import type { Limits } from '../config/limits.ts';
import { messageOf } from '../protocol/fault.ts';
import { Log } from '../telemetry/log.ts';
import type { Server } from '../upstream/server.ts';
import { Supervisor } from '../upstream/supervisor.ts';
import { dialProvider } from './dial.ts';
import type { Hosting } from './hosting.ts';

/** Starts a provider that is not published, lends it to `use`, and ends it. What it prints goes to `onLine`. */
export async function withTrial<T>(
  hosting: Hosting,
  { limits, signal, onLine }: { limits: Limits; signal: AbortSignal; onLine(line: string): void },
  use: (server: Server) => Promise<T>,
): Promise<{ value: T } | { error: string }> {
  const server = new Supervisor({
    name: hosting.name,
    dial: (context) => dialProvider(hosting, context),
    isCheapToDial: true,
    forwardsRoots: false,
    // What a server prints is logged without fields.
    log: new Log(({ level, message, transport }) => level === 'info' && !transport && onLine(message)),
    masker: hosting.masker,
    limits: () => limits,
    onCatalog: () => {},
    onState: () => {},
  });
  const stop = (): void => void server.close(0);
  signal.addEventListener('abort', stop);
  try {
    await server.ready();
    return { value: await use(server) };
  } catch (error) {
    signal.throwIfAborted();
    return { error: `The provider ${messageOf(error)}` };
  } finally {
    signal.removeEventListener('abort', stop);
    await server.close(0);
  }
}
