import type { Limits } from '../../config/limits.ts';
import { Cancellation } from '../../protocol/cancellation.ts';
import { Fault, messageOf } from '../../protocol/fault.ts';
import { type Json, own, parseJson } from '../../protocol/json.ts';
import { Pool } from '../../upstream/pool.ts';
import type { Job } from './messages.ts';
import type { Thread, ThreadEnding } from './thread.ts';

/** One thing that sandboxed code may ask for. Its arguments are that code's own, so they can be anything. */
export type Power = (args: Json[], cancellation: Cancellation) => Promise<Json | undefined>;

export interface Terms {
  seconds: number;
  memoryMb: number;
  /** How many requests it may make in all. */
  requests: number;
  /** Further ones wait their turn. */
  requestsAtOnce: number;
  limits: Limits;
  /** Whose share of the threads it takes. */
  principal: string;
  powers: Record<string, Power>;
  print(line: string): void;
  cancellation: Cancellation;
}

/** One principal can take half of them. */
const MOST_THREADS = 32;

/** Runs untrusted TypeScript or JavaScript in QuickJS. A job has a thread to itself, so a loop holds up no other. */
export class Sandbox {
  readonly #pool = new Pool<Thread>(MOST_THREADS);

  /** Resolves to the code's value. Rejects with a `Fault` that says what the code did wrong, or with `Cancelled`. */
  async run(job: Job, terms: Terms): Promise<Json> {
    const { Thread } = await import('./thread.ts');
    const { seconds, memoryMb, limits, powers, print } = terms;
    // Whatever the code has started ends with it.
    const life = new Cancellation();
    const stopFollowing = terms.cancellation.onCancel(({ message }) => life.cancel(message));
    const overall = `It ran for more than ${limits.max_call_seconds} s in all, and was stopped.`;
    const timer = setTimeout(() => life.cancel(overall), limits.max_call_seconds * 1000);
    const read = (json: string): Json => {
      if (json.length <= limits.max_server_message_bytes) return parseJson(json, limits.max_json_depth);
      throw new Fault('invalid', `It is larger than ${limits.max_server_message_bytes} bytes.`);
    };
    const inTurn = takingTurns(terms.requestsAtOnce);
    let requests = 0;
    const request = async (method: string, json: string): Promise<string> => {
      if (++requests > terms.requests) life.cancel(`It made more than ${terms.requests} calls, and was stopped.`);
      const power = own(powers, method);
      return inTurn(async () => {
        if (life.reason || !power) throw life.reason ?? new Fault('forbidden', `${method} is not available here`);
        return JSON.stringify((await power(read(json) as Json[], life)) ?? null);
      });
    };
    try {
      const need = { key: String(memoryMb), principal: terms.principal, create: () => new Thread(memoryMb) };
      const ending = await this.#pool.use(need, life, (thread) => thread.run(job, { seconds, print, request }));
      return resultOf(ending, terms, read);
    } catch (error) {
      throw terms.cancellation.reason ?? new Fault('failed', messageOf(error));
    } finally {
      clearTimeout(timer);
      stopFollowing();
      life.cancel('The code that made the call has ended');
    }
  }

  close(): void {
    this.#pool.close();
  }
}

function takingTurns(most: number): (work: () => Promise<string>) => Promise<string> {
  const waiting: (() => void)[] = [];
  let unfinished = 0;
  return async (work) => {
    if (++unfinished > most) await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      return await work();
    } finally {
      unfinished--;
      waiting.shift()?.();
    }
  };
}

function resultOf(ending: ThreadEnding, { seconds, memoryMb }: Terms, read: (json: string) => Json): Json {
  if ('error' in ending) throw new Fault('failed', ending.error);
  if ('isLate' in ending) throw new Fault('failed', `It passed its time limit of ${seconds} s, and was stopped.`);
  if ('isOutOfMemory' in ending) throw new Fault('failed', `It ran out of memory (${memoryMb} MB), and was stopped.`);
  try {
    return read(ending.json);
  } catch (error) {
    throw new Fault('failed', `Its value cannot be returned. ${messageOf(error)}`);
  }
}
