import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { stringify } from 'yaml';
import { findProgram } from './programs.ts';

export const BIN = resolve('bin/toolyard.js');
export const KEY = 'test-key-0123456789abcdef0123456789abcdef';
export const ADMIN_KEY = 'test-admin-0123456789abcdef0123456789abcdef';

type Env = Record<string, string | undefined>;

/** A process of the built product, with all that it has printed. */
export class Running {
  readonly child: ChildProcessWithoutNullStreams;
  readonly exited: Promise<number | null>;
  stdout = '';
  stderr = '';
  /** Where `serve` listens, without a final slash. */
  url = '';

  constructor(args: string[], env: Env, cwd: string) {
    this.child = spawn(process.execPath, [BIN, ...args], { env, cwd });
    this.child.stdin.on('error', () => {});
    this.child.stdout.setEncoding('utf8').on('data', (text) => {
      this.stdout += text;
    });
    this.child.stderr.setEncoding('utf8').on('data', (text) => {
      this.stderr += text;
    });
    this.exited = once(this.child, 'close').then(([code]) => code);
  }

  stop(signal: NodeJS.Signals = 'SIGTERM') {
    this.child.kill(signal);
    return this.exited;
  }
}

/** The settings that give a new yard its store. The `postgres` project replaces `create`. */
export const stores = { create: (): Env => ({}) };

/** A home, a state folder and a configuration of a test's own. `close` ends every process that it started. */
export class Yard {
  readonly dir = realpathSync(mkdtempSync(join(tmpdir(), 'toolyard-test-')));
  readonly stateDir = join(this.dir, 'state');
  readonly configFile = join(this.dir, 'toolyard.yaml');
  readonly env: Env;
  /** `--config FILE`, or nothing for the stored workspace. */
  readonly workspaceArgs: string[];
  readonly #running: Running[] = [];

  /** Without a configuration, commands act on the stored workspace. */
  constructor(config?: object | string, env: Env = {}) {
    const keys = { TOOLYARD_API_KEY: KEY, TOOLYARD_ADMIN_KEY: ADMIN_KEY };
    this.env = {
      PATH: process.env.PATH,
      HOME: this.dir,
      TOOLYARD_STATE_DIR: this.stateDir,
      ...keys,
      ...stores.create(),
      ...env,
    };
    this.workspaceArgs = config === undefined ? [] : ['--config', this.configFile];
    if (config !== undefined) this.write('toolyard.yaml', config);
  }

  /** Writes a file, as YAML unless it is text already, and returns its path. */
  write(name: string, content: object | string) {
    const file = join(this.dir, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, typeof content === 'string' || Buffer.isBuffer(content) ? content : stringify(content));
    return file;
  }

  /** Starts `toolyard` with exactly these arguments. */
  spawn(args: string[], env: Env = {}) {
    const running = new Running(args, { ...this.env, ...env }, this.dir);
    this.#running.push(running);
    return running;
  }

  /** Runs `toolyard` with exactly these arguments, to its end. */
  async exec(args: string[], { input = '', env = {} as Env } = {}) {
    const running = this.spawn(args, env);
    running.child.stdin.end(input);
    return { code: await running.exited, stdout: running.stdout, stderr: running.stderr };
  }

  /** Runs a command on this yard's workspace. */
  run(...args: string[]) {
    return this.exec([...args, ...this.workspaceArgs]);
  }

  /** Runs a command on this yard's workspace with `--json`, and parses what it prints. */
  async json(...args: string[]) {
    const { code, stdout, stderr } = await this.run(...args, '--json');
    if (stdout === '') throw new Error(`toolyard ${args.join(' ')} exited with ${code}: ${stderr}`);
    return JSON.parse(stdout);
  }

  /** Starts `serve` on a free port, and resolves once it listens. */
  async serve(args: string[] = [], env: Env = {}) {
    const running = this.spawn(['serve', '--port', '0', ...this.workspaceArgs, ...args], env);
    running.url = await new Promise((done, fail) => {
      running.child.stdout.on('data', () => {
        const url = / at (http:\S+)\n/.exec(running.stdout)?.[1];
        if (url) done(url);
      });
      running.exited.then((code) => fail(new Error(`serve exited with ${code}: ${running.stderr}`)));
    });
    return running;
  }

  /** All that the store holds, as Latin-1 text, on either engine. */
  stored() {
    const url = this.env.TOOLYARD_DATABASE_URL;
    if (url) {
      const schema = /store_\w+/.exec(url)?.[0] ?? 'public';
      const dump = execFileSync(findProgram('pg_dump') ?? 'pg_dump', ['-n', schema, url], { maxBuffer: 2 ** 28 });
      return dump
        .toString('latin1')
        .replace(/\\x([\da-f]+)/g, (_all, hex) => Buffer.from(hex, 'hex').toString('latin1'));
    }
    const files = readdirSync(this.stateDir).filter((file) => file.startsWith('toolyard.db'));
    return files.map((file) => readFileSync(join(this.stateDir, file), 'latin1')).join('');
  }

  async close() {
    await Promise.all(this.#running.map((running) => running.stop()));
    rmSync(this.dir, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** A yard that is closed when the current test ends. */
export function testYard(config?: object | string, env?: Env) {
  const yard = new Yard(config, env);
  onTestFinished(() => yard.close());
  return yard;
}
