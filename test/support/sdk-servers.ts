import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import type { Era } from './clients.ts';

const SERVER = resolve('test/fixtures/sdk/protocol-server.js');

/** The entry for the server that uses every part of the protocol, held to one era. */
export function protocolServer(era: Era, ...args: string[]) {
  return { command: process.execPath, args: [SERVER, '--era', era, ...args], protocol: era };
}

/** Runs it on a port. The caller stops it. */
export async function protocolServerOverHttp(era: Era, port = 0) {
  const child = spawn(process.execPath, [SERVER, '--era', era, '--http', String(port)], { stdio: 'pipe' });
  const exited = once(child, 'exit');
  const bound = Number(String((await once(child.stdout, 'data'))[0]));
  const stop = () => {
    child.kill('SIGKILL');
    return exited;
  };
  return { port: bound, url: `http://127.0.0.1:${bound}/mcp`, stop };
}
