import type { Readable, Writable } from 'node:stream';
import { Gateway } from './gateway.ts';

export type * from './providers/handler-types.ts';

// The package's entry. Its types are declared here in full, so that they need none of the bundled libraries.

export interface ToolyardOptions {
  /** A configuration file. Without one, the owner's stored workspace is used. */
  config?: string;
  stateDir?: string;
  /** Where `TOOLYARD_*` settings and `${NAME}` are read from. Default: `process.env`. */
  environment?: Record<string, string | undefined>;
  /** Gets each log entry, already masked. Default: standard error. */
  log?: (entry: { time: string; level: 'debug' | 'info' | 'warn' | 'error'; message: string }) => void;
}

export interface Toolyard {
  /** Serves MCP, REST and the console, and starts the servers. Resolves to the local address. */
  listen(options?: { host?: string; port?: number; auth?: boolean }): Promise<URL>;
  /** Serves one view on a pair of streams, as the owner. Resolves when the client has gone. */
  serveStdio(input: Readable, output: Writable, view?: string): Promise<void>;
  /** Performs an operation of the admin API as the owner, such as `tools.call`. */
  perform<Output = unknown>(operation: string, input?: object): Promise<Output>;
  /** Lets calls in flight finish for up to `drainMs`, then ends every server and closes the store. */
  close(drainMs?: number): Promise<void>;
}

/** Checks the configuration and opens the store. No server starts until one is needed. */
export async function openToolyard(options: ToolyardOptions = {}): Promise<Toolyard> {
  const gateway = await Gateway.open(options);
  const admin = gateway.admin('library') as (operation: string, input: object) => Promise<never>;
  // The gateway's timers keep no process alive, yet a caller may be waiting on one of them.
  const alive = setInterval(() => {}, 2 ** 30);
  return {
    listen: (address) => gateway.listen(address),
    serveStdio: (input, output, view) => gateway.serveStdio(input, output, view),
    perform: (operation, input = {}) => admin(operation, input),
    close: (drainMs) => gateway.close(drainMs).finally(() => clearInterval(alive)),
  };
}
