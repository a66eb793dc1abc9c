import { type ChildProcess, fork } from 'node:child_process';
import { packageFile } from '../../config/package.ts';
import { Fault } from '../../protocol/fault.ts';
import type { Caller } from '../../upstream/caller.ts';
import { Pool, type Pooled } from '../../upstream/pool.ts';
import type { SelectReply } from './select.entry.ts';
import type { Selection, SelectRequest } from './select.ts';

const MOST_PROCESSES = 3;
const HEAP_MIB = 1536;

/** A process, not a thread: one huge allocation in a thread can end the whole gateway. */
class SelectProcess implements Pooled {
  isUsable = true;
  readonly #child: ChildProcess;
  #settle: ((reply: SelectReply) => void) | undefined;

  constructor() {
    this.#child = fork(packageFile('dist/select.entry.js'), {
      execArgv: [`--max-old-space-size=${HEAP_MIB}`],
      env: {},
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    const fail = (error: string): void => {
      this.isUsable = false;
      this.#settle?.({ error });
    };
    this.#child.on('message', (reply: SelectReply) => this.#settle?.(reply));
    this.#child.on('error', (error) => fail(`The JMESPath expression could not be run: ${error.message}`));
    this.#child.on('exit', () => fail('The JMESPath expression ran out of memory. Select less.'));
  }

  select(request: SelectRequest): Promise<SelectReply> {
    return new Promise((settle) => {
      this.#settle = settle;
      this.#child.send(request);
    });
  }

  end(): void {
    this.#child.kill('SIGKILL');
  }
}

/** Runs JMESPath expressions, each with a process to itself. */
export class Selector {
  readonly #pool = new Pool<SelectProcess>(MOST_PROCESSES);

  async select(request: SelectRequest, { principal, cancellation }: Caller): Promise<Selection> {
    const need = { key: 'select', principal: principal.id, create: () => new SelectProcess() };
    const reply = await this.#pool.use(need, cancellation, (child) => child.select(request));
    if ('error' in reply) throw new Fault('invalid', reply.error);
    return reply;
  }

  close(): void {
    this.#pool.close();
  }
}
