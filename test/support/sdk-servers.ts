import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

type Fixture = 'protocol' | 'conformance';
type Era = 'legacy' | 'modern';

/** The entry for one of the servers that are written on the official SDK, held to one era. */
export function sdkServer(fixture: Fixture, era: Era, ...more: string[]) {
  const args = [resolve(`test/fixtures/sdk/${fixture}-server.js`), '--era', era, ...more];
  return { command: process.execPath, args, protocol: era };
}

/** Runs it on a port. The caller stops it. */
export async function sdkServerOverHttp(fixture: Fixture, era: Era, port = 0) {
  const child = spawn(process.execPath, sdkServer(fixture, era, '--http', String(port)).args, { stdio: 'pipe' });
  const exited = once(child, 'exit');
  const bound = Number(String((await once(child.stdout, 'data'))[0]));
  const stop = () => {
    child.kill('SIGKILL');
    return exited;
  };
  return { port: bound, url: `http://127.0.0.1:${bound}/mcp`, stop };
}
