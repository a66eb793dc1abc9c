import { Cancellation } from '../../protocol/cancellation.ts';
import { ErrorCode, RpcError } from '../../protocol/errors.ts';
import { isObject, type JsonObject, own } from '../../protocol/json.ts';
import type { Question } from '../../protocol/mcp.ts';
import type { Payload } from '../../protocol/payload.ts';
import { CannotAnswer, missingCapabilities, questionParams } from '../../protocol/questions.ts';
import { MODERN } from '../../protocol/revisions.ts';
import type { Caller, TaskState } from '../../upstream/caller.ts';

interface OpenQuestion {
  question: Question;
  /** Only a question that the client has seen can be answered. */
  isSent: boolean;
  settle(answer: JsonObject | Error): void;
}

/** A legacy server's questions come one by one. Those that come this close together go out in one round. */
const GATHER_MS = 25;

/** A modern client's call, which outlives the request that began it when it asks, or becomes a task. */
export class Conversation {
  readonly cancellation = new Cancellation();
  /** The result or the error, once the call is over. */
  ending: Payload | Error | undefined;
  /** Present once a server has made a task of it. */
  task: TaskState | undefined;
  changedAt: number = Date.now();
  readonly #open = new Map<string, OpenQuestion>();
  /** The request that waits for the call now. */
  #round: { caller: Caller; wake(): void } | undefined;
  #asked = 0;

  constructor(first: Caller, takesTasks: boolean, run: (caller: Caller) => Promise<Payload>) {
    const caller: Caller = {
      ...first,
      cancellation: this.cancellation,
      progress: first.progress && ((update) => this.#round?.caller.progress?.(update)),
      tell: first.tell && ((method, params) => this.#round?.caller.tell?.(method, params)),
      ask: (question, withdrawal) =>
        missingCapabilities(first.client, question)
          ? Promise.reject(new CannotAnswer(first.client, question))
          : this.#ask(question, withdrawal),
      detach: takesTasks ? (state) => this.#detach(state) : undefined,
    };
    const end = (ending: Payload | Error): void => this.#end(ending);
    this.cancellation.onCancel((reason) => this.#dropQuestions(reason));
    run(caller).then(end, end);
  }

  /** Resolves when the call is over, asks or is a task. Until then, `caller` hears of it and can cancel it. */
  async attend(caller: Caller): Promise<void> {
    const stopWatching = caller.cancellation.onCancel(({ message }) => this.cancellation.cancel(message));
    while (!this.ending && !this.task && this.#open.size === 0) {
      await new Promise<void>((wake) => {
        this.#round = { caller, wake };
      });
    }
    this.#round = undefined;
    stopWatching();
  }

  /** The open questions as `inputRequests`. From now on they can be answered. */
  inputRequests(): JsonObject {
    const entries = [...this.#open].map(([key, open]) => {
      open.isSent = true;
      return [key, { method: open.question.method, params: questionParams(open.question, MODERN) }];
    });
    return Object.fromEntries(entries);
  }

  /** Answers to nothing that was asked are ignored, and a question without an answer stays open. */
  answer(inputResponses: JsonObject): void {
    for (const [key, { isSent, settle }] of [...this.#open]) {
      const answer = own(inputResponses, key);
      if (isSent && isObject(answer)) settle(answer);
    }
  }

  #ask(question: Question, withdrawal: Cancellation | undefined): Promise<JsonObject> {
    const cancelled = withdrawal?.reason ?? this.cancellation.reason;
    if (cancelled || this.ending) return Promise.reject(cancelled ?? callIsOver());
    const key = this.#keyFor(question);
    return new Promise((resolve, reject) => {
      const settle = (answer: JsonObject | Error): void => {
        this.#open.delete(key);
        stopWatching?.();
        if (answer instanceof Error) reject(answer);
        else resolve(answer);
      };
      const stopWatching = withdrawal?.onCancel(settle);
      if (this.#open.size === 0) setTimeout(() => this.#round?.wake(), GATHER_MS);
      this.#open.set(key, { question, isSent: false, settle });
    });
  }

  #keyFor({ key, method }: Question): string {
    let free = key;
    while (free === undefined || this.#open.has(free)) free = `${method.split('/')[0]}_${++this.#asked}`;
    return free;
  }

  #detach(state: TaskState): void {
    if (state.statusMessage !== this.task?.statusMessage) this.changedAt = Date.now();
    this.task = state;
    this.#round?.wake();
  }

  #end(ending: Payload | Error): void {
    this.changedAt = Date.now();
    this.ending = ending;
    this.#dropQuestions(callIsOver());
    this.#round?.wake();
  }

  #dropQuestions(error: Error): void {
    for (const { settle } of [...this.#open.values()]) settle(error);
  }
}

export function inputResponsesOf({ inputResponses = {} }: JsonObject): JsonObject {
  if (isObject(inputResponses) && Object.values(inputResponses).every(isObject)) return inputResponses;
  throw new RpcError(
    ErrorCode.invalidParams,
    '"inputResponses" must be an object that holds an object for each answer',
  );
}

function callIsOver(): RpcError {
  return new RpcError(ErrorCode.internal, 'The call is over, so its client can no longer be asked');
}
