import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { statSync } from 'node:fs';
import { delimiter, dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { spawn, spawnSync } from 'cross-spawn';
import { codeOf, messageOf } from '../protocol/fault.ts';

/** A program to run, with every reference already resolved. */
export interface Launch {
  command: string;
  args: string[];
  /** The whole environment: see `cleanEnvironment`. */
  env: Record<string, string>;
  cwd: string;
}

const INHERITED = new Set(
  `PATH HOME USER LOGNAME SHELL TERM TZ LANG LANGUAGE TMPDIR TEMP TMP
   HTTP_PROXY HTTPS_PROXY ALL_PROXY NO_PROXY
   SSL_CERT_FILE SSL_CERT_DIR NODE_EXTRA_CA_CERTS REQUESTS_CA_BUNDLE CURL_CA_BUNDLE
   APPDATA LOCALAPPDATA HOMEDRIVE HOMEPATH USERNAME USERPROFILE COMSPEC PATHEXT PROCESSOR_ARCHITECTURE
   PROGRAMDATA PROGRAMFILES PROGRAMFILES(X86) SYSTEMDRIVE SYSTEMROOT WINDIR`.split(/\s+/),
);

const IS_WINDOWS = process.platform === 'win32';
const GOODBYE_MS = 400;
const TERMINATE_MS = 1200;

/** What a child may see of the host's environment. */
export function cleanEnvironment(host: NodeJS.ProcessEnv): Record<string, string> {
  const env: Record<string, string> = {};
  for (const [name, value = ''] of Object.entries(host)) {
    const upper = name.toUpperCase();
    if (INHERITED.has(upper) || upper.startsWith('LC_')) env[IS_WINDOWS ? upper : name] = value;
  }
  // A desktop client's short PATH often lacks the folder of `node` and `npx`.
  const folders = env.PATH ? env.PATH.split(delimiter) : [];
  const ofNode = dirname(process.execPath);
  return { ...env, PATH: (folders.includes(ofNode) ? folders : [...folders, ofNode]).join(delimiter) };
}

/** A process and everything that it starts. They end together. */
export class Child {
  readonly process: ChildProcessWithoutNullStreams;
  /** Resolves, once its output has been read, to words such as `exited with code 3`. */
  readonly ended: Promise<string>;
  #stopping: Promise<void> | undefined;
  readonly #killOnExit = (): void => this.#signal('SIGKILL');

  constructor(launch: Launch) {
    const { command, args, env, cwd } = launch;
    const options = { env, cwd, detached: !IS_WINDOWS, windowsHide: true };
    this.process = spawn(command, args, options) as ChildProcessWithoutNullStreams;
    this.process.stdin.on('error', () => {});
    process.setMaxListeners(0).once('exit', this.#killOnExit);
    this.ended = new Promise((resolve) => {
      this.process.on('error', (error) => resolve(describeSpawnError(error, launch)));
      this.process.once('exit', (code, signal) => {
        const end = (): void => resolve(signal ? `was ended by ${signal}` : `exited with code ${code}`);
        this.process.once('close', end);
        // A grandchild may hold the pipes open.
        setTimeout(end, 200).unref();
      });
    });
    void this.ended.then(() => this.stop());
  }

  /** Closes its input, then asks the whole group to end, then makes it. */
  stop(): Promise<void> {
    this.#stopping ??= this.#stop();
    return this.#stopping;
  }

  async #stop(): Promise<void> {
    this.process.stdin.end();
    await Promise.race([this.ended, sleep(GOODBYE_MS, undefined, { ref: false })]);
    this.#signal('SIGTERM');
    const deadline = performance.now() + TERMINATE_MS;
    while (this.#isAlive() && performance.now() < deadline) await sleep(20);
    this.#signal('SIGKILL');
    process.off('exit', this.#killOnExit);
  }

  #isAlive(): boolean {
    const { pid, exitCode, signalCode } = this.process;
    if (pid === undefined) return false;
    if (IS_WINDOWS) return exitCode === null && signalCode === null;
    return signalGroup(pid, 0);
  }

  #signal(signal: NodeJS.Signals): void {
    const { pid } = this.process;
    if (pid === undefined || !this.#isAlive()) return;
    if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/T', '/F']);
    else signalGroup(pid, signal);
  }
}

function signalGroup(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-pid, signal);
  } catch {
    return false;
  }
}

function describeSpawnError(error: Error, { command, cwd, env }: Launch): string {
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) return `has no working folder: ${cwd} does not exist`;
  if (codeOf(error) === 'EACCES') return `cannot be run: "${command}" is not executable`;
  if (codeOf(error) !== 'ENOENT') return `cannot be run: ${messageOf(error)}`;
  const place = /[\\/]/.test(command) ? `from ${cwd}` : `in PATH (${env.PATH})`;
  const hint = /\s/.test(command)
    ? 'Put the program in "command" and the rest in "args"'
    : 'Install it, or give its path';
  return `cannot be run: the command "${command}" was not found ${place}. ${hint}`;
}
