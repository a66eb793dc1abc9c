import { basename } from 'node:path';
import { readText } from '../config/document.ts';
import { partsOfHook } from '../config/hooks.ts';
import type { Limits } from '../config/limits.ts';
import { didYouMean } from '../config/nearest.ts';
import { languageOfFile } from '../config/provider.ts';
import { resolvePath, stampOf } from '../config/provider-files.ts';
import type { ViewConfig } from '../config/schema.ts';
import type { Json, JsonObject } from '../protocol/json.ts';
import type { Masker } from '../safety/mask.ts';
import type { Log } from '../telemetry/log.ts';
import type { Caller } from '../upstream/caller.ts';
import { cleanEnvironment } from '../upstream/child.ts';
import { OutputTail } from '../upstream/output-tail.ts';
import type { Started } from './handlers/start.ts';

export interface HookHostsParts {
  /** Where the files of hooks count from. */
  folder: string;
  environment: NodeJS.ProcessEnv;
  log: Log;
  masker: Masker;
  limits(): Limits;
}

export interface HookCall {
  /** As `file#export`. */
  hook: string;
  arguments: Json[];
  context: JsonObject;
  caller: Caller;
  seconds: number;
}

interface Running {
  stamp: string;
  started: Promise<Started>;
  abort: AbortController;
  calls: number;
}

/** A file that does not load is not tried again for every call. */
const RETRY_MS = 1000;
const LEAST_START_SECONDS = 10;

/** One process for each file of hooks. It starts at its first call, and anew after a save or a crash. */
export class HookHosts {
  readonly #parts: HookHostsParts;
  readonly #current = new Map<string, Running>();
  /** Those that are no longer current too, until their calls are over. */
  readonly #alive = new Set<Running>();

  constructor(parts: HookHostsParts) {
    this.#parts = parts;
  }

  /** How long any call may be silent. */
  get timeoutSeconds(): number {
    return this.#parts.limits().timeout_seconds;
  }

  /** Resolves to what the hook returned, and rejects with the reason in words when it failed. */
  async run({ hook, arguments: args, context, caller, seconds }: HookCall): Promise<Json | undefined> {
    const { file, name } = partsOfHook(hook);
    const running = this.#runningFor(resolvePath(this.#parts.folder, file), seconds);
    running.calls++;
    try {
      const { host, functions } = await caller.cancellation.race(running.started);
      const names = functions.map((each) => each.name);
      if (!names.includes(name))
        throw new Error(`${basename(file)} has no function "${name}".${didYouMean(name, names)}`);
      const limits = { ...this.#parts.limits(), timeout_seconds: seconds };
      const answer = await host.request('hook', { function: name, arguments: args, context }, caller, limits);
      const { failure, value } = answer.value;
      if (failure !== undefined) throw new Error(String(failure));
      return value;
    } finally {
      running.calls--;
      if (this.#alive.size > this.#current.size) this.#endUnused();
    }
  }

  /** Ends the processes of files that no view names any longer. */
  keepFor(views: Record<string, ViewConfig>): void {
    const hooks = Object.values(views).flatMap(({ hooks }) => [hooks?.pre_call ?? [], hooks?.post_call ?? []].flat());
    const files = hooks.map((hook) => resolvePath(this.#parts.folder, partsOfHook(hook).file));
    for (const file of this.#current.keys()) if (!files.includes(file)) this.#current.delete(file);
    this.#endUnused();
  }

  async close(): Promise<void> {
    this.#current.clear();
    await Promise.all([...this.#alive].map((running) => this.#end(running)));
  }

  #runningFor(file: string, seconds: number): Running {
    const stamp = stampOf(file);
    const current = this.#current.get(file);
    if (current?.stamp === stamp) return current;
    const abort = new AbortController();
    const forget = (): void => {
      if (this.#current.get(file) === running) this.#current.delete(file);
    };
    const running: Running = { stamp, abort, calls: 0, started: this.#start(file, seconds, abort.signal, forget) };
    running.started.catch(() => setTimeout(forget, RETRY_MS).unref());
    this.#current.set(file, running);
    this.#alive.add(running);
    return running;
  }

  async #start(file: string, seconds: number, signal: AbortSignal, onClose: () => void): Promise<Started> {
    const { folder, environment, log, masker, limits } = this.#parts;
    const { startProgram } = await import('./handlers/start.ts');
    const { SYSTEM_PYTHON } = await import('./setup/workshop.ts');
    const program = {
      code: { file, text: await readText(file), line: 1 },
      language: languageOfFile(file) ?? 'javascript',
      workshop: { cwd: folder, env: cleanEnvironment(environment), python: SYSTEM_PYTHON },
      wanted: [],
    };
    const output = new OutputTail(log.with({ hook: basename(file) }), masker);
    const allowed = Math.max(seconds, LEAST_START_SECONDS);
    const timeUp = AbortSignal.timeout(Math.ceil(allowed * 1000));
    return startProgram(program, { output, limits, onClose }, AbortSignal.any([signal, timeUp])).catch((error) => {
      throw timeUp.aborted ? new Error(`${basename(file)} did not load within ${allowed} s`) : error;
    });
  }

  #endUnused(): void {
    const current = new Set(this.#current.values());
    for (const running of this.#alive) if (running.calls === 0 && !current.has(running)) void this.#end(running);
  }

  async #end(running: Running): Promise<void> {
    this.#alive.delete(running);
    running.abort.abort();
    await running.started.then(({ host }) => host.close()).catch(() => {});
  }
}
