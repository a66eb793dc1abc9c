import { Worker } from 'node:worker_threads';
import { packageFile } from '../../config/package.ts';
import { messageOf } from '../../protocol/fault.ts';
import type { Pooled } from '../../upstream/pool.ts';
import type { Ending, FromWorker, Job, ToWorker } from './messages.ts';

export interface Conversation {
  /** How long the job may compute or sleep. Waiting for its requests does not count. */
  seconds: number;
  print(line: string): void;
  /** Takes and gives JSON text. A rejection is thrown inside the sandbox. */
  request(method: string, json: string): Promise<string>;
}

export type ThreadEnding = Ending | { isLate: true };

/** The least time between two looks at the clock. */
const GLANCE_MS = 20;

/** The gateway's side of one sandbox worker. */
export class Thread implements Pooled {
  isUsable = true;
  readonly #worker: Worker;
  #isReady = false;
  #listener: ((message: FromWorker) => void) | undefined;

  constructor(memoryMb: number) {
    this.#worker = new Worker(packageFile('dist/sandbox.entry.js'), {
      workerData: { memoryMb },
      env: {},
      execArgv: [],
      resourceLimits: { stackSizeMb: 32, maxYoungGenerationSizeMb: 4 },
    });
    const fail = (error: string): void => {
      this.isUsable = false;
      this.#listener?.({ type: 'end', ending: { error }, isSpent: true });
    };
    this.#worker.on('error', (error) => fail(`The sandbox stopped: ${messageOf(error)}`));
    this.#worker.on('exit', () => fail('The sandbox was stopped.'));
    this.#worker.on('message', (message: FromWorker) => {
      this.#isReady = true;
      this.#listener?.(message);
    });
  }

  run(job: Job, { seconds, print, request }: Conversation): Promise<ThreadEnding> {
    return new Promise((resolve) => {
      const clock = new JobClock(this.#worker);
      let timer: NodeJS.Timeout | undefined;
      const finish = (ending: ThreadEnding, isSpent: boolean): void => {
        clearTimeout(timer);
        this.#listener = undefined;
        if (isSpent) this.isUsable = false;
        resolve(ending);
      };
      const watch = (): void => {
        const left = seconds * 1000 - clock.usedMs();
        if (left <= 0) finish({ isLate: true }, true);
        else timer = setTimeout(watch, Math.max(left, GLANCE_MS));
      };
      const begin = (): void => {
        clock.start();
        this.#post({ type: 'job', job });
        timer = setTimeout(watch, seconds * 1000);
      };
      this.#listener = (message) => {
        if (message.type === 'ready') return begin();
        if (message.type === 'print') return print(message.line);
        if (message.type === 'end') return finish(message.ending, message.isSpent);
        const { id, method, json } = message;
        clock.pausedFor(request(method, json)).then(
          (reply) => this.#post({ type: 'reply', id, json: reply }),
          (error) => this.#post({ type: 'reply', id, error: messageOf(error) }),
        );
      };
      if (this.#isReady) begin();
    });
  }

  end(): void {
    void this.#worker.terminate();
  }

  #post(message: ToWorker): void {
    this.#worker.postMessage(message);
  }
}

/** Counts the time in which no request is open. Code that computes while one is open is charged for that too. */
class JobClock {
  readonly #worker: Worker;
  #activeAtStart = 0;
  #countedMs = 0;
  #since = 0;
  #open = 0;

  constructor(worker: Worker) {
    this.#worker = worker;
  }

  start(): void {
    this.#since = performance.now();
    this.#activeAtStart = this.#activeMs();
  }

  pausedFor<T>(request: Promise<T>): Promise<T> {
    if (this.#open++ === 0) this.#countedMs += performance.now() - this.#since;
    return request.finally(() => {
      if (--this.#open === 0) this.#since = performance.now();
    });
  }

  usedMs(): number {
    const unpaused = this.#countedMs + (this.#open === 0 ? performance.now() - this.#since : 0);
    return Math.max(unpaused, this.#activeMs() - this.#activeAtStart);
  }

  #activeMs(): number {
    return this.#worker.performance.eventLoopUtilization().active;
  }
}
