import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProgram } from './programs.ts';
import { freePort } from './servers.ts';

// PostgreSQL refuses to run as root.
const NOBODY = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

/** A real PostgreSQL on loopback, in a folder of its own. */
export class Postgres {
  readonly #dir = mkdtempSync(join(tmpdir(), 'toolyard-postgres-'));
  #port = 0;
  #server: ChildProcess | undefined;

  static async start(): Promise<Postgres> {
    const postgres = new Postgres();
    const dir = postgres.#dir;
    if (NOBODY) chownSync(dir, NOBODY.uid, NOBODY.gid);
    const args = ['-D', dir, '-U', 'toolyard', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync'];
    execFileSync(findProgram('initdb') ?? 'initdb', args, { ...NOBODY, cwd: dir, stdio: 'pipe' });
    postgres.#port = await freePort();
    await postgres.resume();
    return postgres;
  }

  get url(): string {
    return `postgres://toolyard@127.0.0.1:${this.#port}/postgres`;
  }

  resume(): Promise<void> {
    const args = ['-D', this.#dir, '-h', '127.0.0.1', '-p', String(this.#port), '-k', '', '-N', '300'];
    const server = spawn(findProgram('postgres') ?? 'postgres', args, { ...NOBODY, cwd: this.#dir, env: {} });
    this.#server = server;
    let log = '';
    return new Promise((resolve, reject) => {
      server.once('exit', () => reject(new Error(`PostgreSQL did not start: ${log}`)));
      server.stderr.on('data', (text) => {
        log = (log + text).slice(-2000);
        if (log.includes('ready to accept connections')) resolve();
      });
    });
  }

  /** A fast shutdown: every connection is cut. */
  async halt(): Promise<void> {
    const server = this.#server;
    this.#server = undefined;
    if (server?.kill('SIGINT')) await once(server, 'exit');
  }

  async close(): Promise<void> {
    await this.halt();
    rmSync(this.#dir, { recursive: true, force: true });
  }
}

/** The settings for an empty store of its own on a running server. */
export function newStore(serverUrl: string): { TOOLYARD_DATABASE_URL: string; TOOLYARD_MASTER_KEY: string } {
  const schema = `store_${randomBytes(6).toString('hex')}`;
  execFileSync(findProgram('psql') ?? 'psql', ['-X', '-c', `create schema ${schema}`, serverUrl], { stdio: 'pipe' });
  return {
    TOOLYARD_DATABASE_URL: `${serverUrl}?options=${encodeURIComponent(`-c search_path=${schema}`)}`,
    TOOLYARD_MASTER_KEY: randomBytes(32).toString('base64'),
  };
}
