import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { resolve } from 'node:path';
import { onTestFinished } from 'vitest';

const SCRIPTED = resolve('test/fixtures/scripted-server.js');

/** The entry for one of the official reference servers: `everything`, `filesystem` or `memory`. */
export function official(name: string, ...args: string[]) {
  const script = resolve(`node_modules/@modelcontextprotocol/server-${name}/dist/index.js`);
  return { command: process.execPath, args: [script, ...args] };
}

/** The entry for the scripted server. Its file lists the flags and the tools. */
export function scripted(...args: string[]) {
  return { command: process.execPath, args: [SCRIPTED, ...args] };
}

/** Runs the scripted server on a port until the test ends. */
export async function scriptedOverHttp(args: string[] = [], port = 0) {
  const server = await startScripted(args, port);
  onTestFinished(server.stop);
  return server;
}

export async function startScripted(args: string[] = [], port = 0) {
  const child = spawn(process.execPath, [SCRIPTED, '--http', String(port), ...args], { stdio: 'pipe' });
  const exited = once(child, 'exit');
  const stop = async () => {
    child.kill('SIGKILL');
    await exited;
  };
  const bound = Number(String((await once(child.stdout, 'data'))[0]));
  return { port: bound, url: `http://127.0.0.1:${bound}/mcp`, stop };
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((done) => server.close(done));
  return port;
}

export function isAlive(pid: number) {
  try {
    process.kill(pid, 0);
    // In a container nothing may reap an orphan that has ended.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
