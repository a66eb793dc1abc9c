import { join } from 'node:path';

/** The entry for a server that costs next to nothing: `echo {message}`, `large {bytes}` and `tools` fillers. */
export function quickServer(tools = 0): { command: string; args: string[] } {
  return { command: process.execPath, args: [join(import.meta.dirname, 'quick-server.js'), String(tools)] };
}
