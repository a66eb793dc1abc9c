import { setTimeout as sleep } from 'node:timers/promises';
import { metaOf } from '../protocol/envelope.ts';
import { ErrorCode, RpcError } from '../protocol/errors.ts';
import { isObject, type JsonObject, numberOf } from '../protocol/json.ts';
import { Payload } from '../protocol/payload.ts';
import type { Caller } from './caller.ts';
import { ServerFailure } from './failure.ts';
import { answerAll, inputRequestsOf } from './input-requests.ts';
import type { DialContext } from './server.ts';

// Toolyard follows every task to its end, so that its result takes the pipeline like any other, and is recorded once.

/** Sends one of the `tasks/*` requests. */
export type TaskRequest = (method: string, params: JsonObject, caller?: Caller) => Promise<Payload>;

const USUAL_POLL_MS = 1000;
const SHORTEST_POLL_MS = 50;
const LONGEST_POLL_MS = 30_000;
const MOST_FAILED_POLLS = 3;
const RELATED_TASK = 'io.modelcontextprotocol/related-task';

/** Polls a task of the modern extension, answering its questions, and gives its result. */
export function followTask(
  created: JsonObject,
  send: TaskRequest,
  caller: Caller,
  context: DialContext,
): Promise<Payload> {
  const { taskId } = created;
  const poller = new Poller(taskId, send, caller, context);
  const answered = new Set<string>();
  const follow = async (): Promise<Payload> => {
    for (let task = created; ; task = await poller.after(task)) {
      // What announces a task never holds its outcome.
      if (task !== created && task.status !== 'working' && task.status !== 'input_required') return outcomeOf(task);
      poller.report(task);
      const unanswered = Object.entries(inputRequestsOf(task)).filter(([key]) => !answered.has(key));
      if (unanswered.length === 0) continue;
      const inputResponses = await answerAll(Object.fromEntries(unanswered), caller, context);
      for (const [key] of unanswered) answered.add(key);
      await caller.cancellation.race(send('tasks/update', { taskId, inputResponses }));
    }
  };
  return follow().catch((error) => poller.abandon(error));
}

/** Awaits a task of 2025-11-25. Its result, and its questions, come by `tasks/result`. Polls only tell its state. */
export async function followLegacyTask(
  created: JsonObject,
  send: TaskRequest,
  caller: Caller,
  context: DialContext,
): Promise<Payload> {
  const { taskId } = created;
  const poller = new Poller(taskId, send, caller, context);
  const result = send('tasks/result', { taskId }, { ...caller, progress: undefined });
  let isOver = false;
  const watch = async (): Promise<Payload> => {
    for (let task = created; !isOver; task = await poller.after(task)) poller.report(task);
    return result;
  };
  try {
    return withoutRelation(await Promise.race([result, watch()]));
  } catch (error) {
    return poller.abandon(error);
  } finally {
    isOver = true;
  }
}

class Poller {
  readonly #params: JsonObject;
  readonly #send: TaskRequest;
  readonly #caller: Caller;
  readonly #context: DialContext;
  readonly #started = Date.now();
  #polls = 0;

  constructor(taskId: JsonObject[string], send: TaskRequest, caller: Caller, context: DialContext) {
    if (typeof taskId !== 'string') throw new ServerFailure('malformed', 'began a task without a "taskId"');
    this.#params = { taskId };
    this.#send = send;
    this.#caller = caller;
    this.#context = context;
  }

  /** A client with tasks gets one of its own. Any other waits on, and hears of progress. */
  report(task: JsonObject): void {
    const message = typeof task.statusMessage === 'string' ? this.#context.masker.text(task.statusMessage) : undefined;
    const { detach, progress } = this.#caller;
    if (detach)
      detach({ statusMessage: message, pollIntervalMs: intervalOf(task), ttlMs: numberOf(task.ttlMs ?? task.ttl) });
    else progress?.({ progress: ++this.#polls, message });
  }

  async after(task: JsonObject): Promise<JsonObject> {
    const { cancellation, detach } = this.#caller;
    const seconds = this.#context.limits().max_call_seconds;
    if (!detach && Date.now() - this.#started > seconds * 1000) {
      throw new ServerFailure('timeout', `timed out: its task did not finish in ${seconds} s (see max_call_seconds)`);
    }
    for (let failures = 1; ; failures++) {
      await cancellation.race(sleep(intervalOf(task), undefined, { ref: false }));
      try {
        return (await cancellation.race(this.#send('tasks/get', this.#params))).value;
      } catch (error) {
        if (!(error instanceof ServerFailure)) throw error;
        // The task has begun, whatever became of the poll.
        if (failures === MOST_FAILED_POLLS) throw new ServerFailure('lost', error.message);
      }
    }
  }

  /** Nobody will come for the result, so the server may as well stop. It refuses if the task is over. */
  abandon(error: unknown): never {
    this.#send('tasks/cancel', this.#params).catch(() => {});
    throw error;
  }
}

function intervalOf({ pollIntervalMs, pollInterval }: JsonObject): number {
  const asked = numberOf(pollIntervalMs ?? pollInterval) ?? USUAL_POLL_MS;
  return Math.round(Math.min(Math.max(asked, SHORTEST_POLL_MS), LONGEST_POLL_MS));
}

function outcomeOf({ status, result, error }: JsonObject): Payload {
  if (status === 'completed' && isObject(result)) return Payload.of({ ...result, resultType: undefined });
  if (status === 'cancelled') throw new ServerFailure('lost', 'cancelled its task');
  if (status !== 'failed') throw new ServerFailure('malformed', 'ended its task without a result');
  const { code, message, ...fields } = isObject(error) ? error : ({} as JsonObject);
  throw new RpcError(numberOf(code) ?? ErrorCode.internal, String(message ?? 'The task failed'), fields);
}

/** The caller never saw the server's id for the task. */
function withoutRelation(result: Payload): Payload {
  const { [RELATED_TASK]: _relation, ...meta } = metaOf({ _meta: result.field('_meta') });
  return result.edit({ _meta: Object.keys(meta).length > 0 ? meta : undefined });
}
