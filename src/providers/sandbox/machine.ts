import { randomUUID } from 'node:crypto';
import type { QuickJSContext, QuickJSHandle, QuickJSWASMModule } from 'quickjs-emscripten-core';
import { DEEPEST_JSON, own } from '../../protocol/json.ts';
import { outline } from '../../protocol/outline.ts';
import { firstChars } from '../../protocol/paged-text.ts';
import { BUILTINS } from './builtins.ts';
import { guest } from './guest.ts';
import { guestWeb } from './guest-web.ts';
import type { Ending, FromWorker, Job } from './messages.ts';
import { errorText, functionSource, SOURCE_NAME, syntaxErrorText } from './source.ts';

export interface MachineParts {
  quickjs: QuickJSWASMModule;
  post(message: FromWorker): void;
  isOutOfMemory(): boolean;
  /** The gateway holds what open requests carry, so that has a limit of its own. */
  mostOpenChars: number;
  /** `isSound` is false when the engine's state cannot be trusted any more. */
  onEnd(ending: Ending, isSound: boolean): void;
}

const STACK_BYTES = 1024 * 1024;
const MOST_PRINTED_CHARS = 1_000_000;
const MOST_PRINTED_LINES = 2000;
const MOST_WAITS = 5000;
const LONGEST_ERROR = 4000;
/** Enough for the largest reply to a `fetch`, in base64. */
const LONGEST_BUILTIN_INPUT = 24 * 1024 * 1024;

// An integer that a double would change is a BigInt inside. It crosses as a string behind this mark.
const MARK = `bigint${randomUUID().slice(-12)}:`;
const MARKED = new RegExp(`"${MARK}(-?\\d+)"`, 'g');

let lastId = 0;

/** One QuickJS runtime, which runs one job and is then thrown away. So no job sees anything of another. */
export class Machine {
  readonly #parts: MachineParts;
  readonly #context: QuickJSContext;
  readonly #guest: QuickJSHandle;
  /** The size of each open request. */
  readonly #requests = new Map<number, number>();
  readonly #timers = new Map<number, NodeJS.Timeout>();
  readonly #printed = { chars: 0, lines: 0 };
  #job: Job = { kind: 'script', code: '' };
  #ending: Ending | undefined;
  #openChars = 0;
  #isOver = false;

  constructor(parts: MachineParts) {
    this.#parts = parts;
    const context = parts.quickjs.newContext();
    this.#context = context;
    context.runtime.setMaxStackSize(STACK_BYTES);
    const native = context.newFunction('native', (...handles) => {
      const [operation = '', json = '', more = ''] = handles.map((handle) => this.#read(handle));
      const answer = this.#serve(String(operation), String(json), more);
      return typeof answer === 'string'
        ? context.newString(answer)
        : context.newArrayBuffer(new Uint8Array(answer).buffer);
    });
    const loadWeb = context.newFunction('loadWeb', () => context.evalCode(`(${guestWeb})`, 'web'));
    const args = [native, context.newString(MARK), loadWeb];
    const boot = context.unwrapResult(context.evalCode(`(${guest})`, 'guest'));
    this.#guest = context.unwrapResult(context.callFunction(boot, context.undefined, args));
    for (const handle of [boot, ...args]) handle.dispose();
  }

  start(job: Job): void {
    this.#job = job;
    this.#turn(() => {
      const main = this.#compile(job);
      const input = `{"kind":"${job.kind}","entry":${JSON.stringify(job.entry ?? null)},"input":${job.input ?? '{}'}}`;
      if (main) this.#invoke('start', [main, this.#context.newString(withBigInts(input))]);
    });
  }

  /** A reply to an earlier job is ignored. */
  reply(reply: { id: number; json?: string; error?: string }): void {
    this.#openChars -= this.#requests.get(reply.id) ?? 0;
    if (!this.#requests.delete(reply.id)) return;
    if (this.#ending && reply.error !== undefined) {
      this.#print(`A call failed after the code had returned: ${firstChars(reply.error, LONGEST_ERROR)}`);
    }
    this.#settle(reply.id, reply.error === undefined ? '' : JSON.stringify(reply.error), reply.json ?? 'null');
  }

  /** Returns whether it could. The engine aborts when it finds anything left over. */
  dispose(): boolean {
    try {
      this.#guest.dispose();
      this.#context.dispose();
      return true;
    } catch {
      return false;
    }
  }

  #compile(job: Job): QuickJSHandle | undefined {
    let source: string;
    try {
      source = functionSource(job);
    } catch (error) {
      this.#ending = { error: syntaxErrorText(error, job) };
      return undefined;
    }
    const compiled = this.#context.evalCode(source, SOURCE_NAME, { type: 'global' });
    if (!compiled.error) return compiled.value;
    this.#failWith(compiled.error);
    return undefined;
  }

  #settle(id: number, failure: string, json: string): void {
    const context = this.#context;
    this.#turn(() =>
      this.#invoke('settle', [context.newNumber(id), context.newString(failure), context.newString(withBigInts(json))]),
    );
  }

  #invoke(method: string, args: QuickJSHandle[]): void {
    if (this.#parts.isOutOfMemory()) return;
    const result = this.#context.callMethod(this.#guest, method, args);
    for (const handle of args) handle.dispose();
    if (result.error) this.#failWith(result.error);
    else result.dispose();
  }

  #failWith(thrown: QuickJSHandle): void {
    const { name = 'Error', message = '', stack = '' } = thrown.consume(this.#context.dump) ?? {};
    this.#fail(`${name}: ${message}`, stack);
  }

  #fail(message: unknown, stack: unknown = ''): void {
    if (this.#ending && !('json' in this.#ending)) return;
    const text = errorText(firstChars(String(message), LONGEST_ERROR), String(stack), this.#job);
    this.#ending = message === 'InternalError: out of memory' ? { isOutOfMemory: true } : { error: text };
  }

  /** Runs the sandbox until it waits again. A value is final only once the requests that it started have ended. */
  #turn(work: () => void): void {
    if (this.#isOver) return;
    let isSound = true;
    try {
      work();
      const jobs = this.#context.runtime.executePendingJobs();
      if (jobs.error) this.#failWith(jobs.error);
    } catch (error) {
      isSound = false;
      this.#fail(error instanceof RangeError ? 'InternalError: stack overflow' : `The sandbox stopped: ${error}`);
    }
    if (this.#parts.isOutOfMemory()) this.#ending = { isOutOfMemory: true };
    if (!this.#ending && this.#requests.size + this.#timers.size === 0)
      this.#fail('It awaits a promise that nothing will settle.');
    if (!this.#ending || ('json' in this.#ending && this.#requests.size > 0)) return;
    this.#isOver = true;
    for (const timer of this.#timers.values()) clearTimeout(timer);
    this.#parts.onEnd(this.#ending, isSound && !('isOutOfMemory' in this.#ending));
  }

  #read(handle: QuickJSHandle): string | Buffer {
    if (this.#context.typeof(handle) !== 'object') return this.#context.getString(handle);
    return this.#context.getArrayBuffer(handle).consume(({ value }) => Buffer.from(value));
  }

  /** `more` is the method of a request, or the bytes that a builtin works on. */
  #serve(operation: string, json: string, more: string | Buffer): string | Buffer {
    if (this.#parts.isOutOfMemory()) throw new Error('out of memory');
    if (operation === 'request') return String(this.#request(String(more), json));
    if (operation === 'finish') {
      this.#ending ??= { json: withDigits(json) };
      return 'null';
    }
    if (json.length > LONGEST_BUILTIN_INPUT && own(BUILTINS, operation)) throw new RangeError('The input is too large');
    const args = JSON.parse(json);
    if (operation === 'setTimer') return String(this.#setTimer(Number(args[0])));
    if (operation === 'clearTimer') this.#clearTimer(args[0]);
    else if (operation === 'print') this.#print(String(args).replace(MARKED, '$1'));
    else if (operation === 'fail') this.#fail(args[0], args[1]);
    const answer = own(BUILTINS, operation)?.(...((typeof more === 'string' ? args : [more, ...args]) as never[]));
    return Buffer.isBuffer(answer) ? answer : JSON.stringify(answer ?? null);
  }

  #newWait(): number {
    if (this.#requests.size + this.#timers.size >= MOST_WAITS)
      throw new RangeError('Too many things are awaited at once');
    return ++lastId;
  }

  #request(method: string, json: string): number {
    const id = this.#newWait();
    if (this.#openChars + json.length > this.#parts.mostOpenChars) {
      const message = 'The calls that are open at once carry more than the memory limit. Await some first.';
      this.#fail(`RangeError: ${message}`);
      throw new RangeError(message);
    }
    this.#openChars += json.length;
    this.#requests.set(id, json.length);
    this.#parts.post({ type: 'request', id, method, json: withDigits(json) });
    return id;
  }

  #setTimer(ms: number): number {
    const id = this.#newWait();
    const fire = (): void => {
      this.#timers.delete(id);
      this.#settle(id, '', 'null');
    };
    this.#timers.set(id, setTimeout(fire, Math.min(Math.max(ms || 0, 0), 2 ** 31 - 1)));
    return id;
  }

  #clearTimer(id: number): void {
    clearTimeout(this.#timers.get(id));
    this.#timers.delete(id);
  }

  #print(line: string): void {
    const printed = this.#printed;
    const room = printed.lines < MOST_PRINTED_LINES ? MOST_PRINTED_CHARS - printed.chars : 0;
    if (printed.chars > MOST_PRINTED_CHARS) return;
    const fits = line.length < room;
    printed.chars = fits ? printed.chars + line.length : Infinity;
    printed.lines++;
    this.#parts.post({ type: 'print', line: fits ? line : `${firstChars(line, room)}[nothing more is printed]` });
  }
}

function withBigInts(json: string): string {
  if (!/\d{16}/.test(json)) return json;
  const bytes = Buffer.from(json);
  let marked = '';
  let copied = 0;
  const bounds = outline(bytes, DEEPEST_JSON).inexactNumbers;
  for (let index = 0; index < bounds.length; index += 2) {
    const [start, end] = bounds.slice(index, index + 2) as [number, number];
    const digits = bytes.toString('latin1', start, end);
    if (!/^-?\d{16,}$/.test(digits)) continue;
    marked += `${bytes.toString('utf8', copied, start)}"${MARK}${digits}"`;
    copied = end;
  }
  return marked + bytes.toString('utf8', copied);
}

function withDigits(json: string): string {
  return json.replace(MARKED, '$1');
}
