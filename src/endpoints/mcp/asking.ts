import { randomInt } from 'node:crypto';
import type { Cancellation } from '../../protocol/cancellation.ts';
import type { Client } from '../../protocol/envelope.ts';
import { ErrorCode, RpcError } from '../../protocol/errors.ts';
import type { JsonObject } from '../../protocol/json.ts';
import { type Encoded, encodeNotification, encodeRequest, type Id, type Response } from '../../protocol/jsonrpc.ts';
import type { Question } from '../../protocol/mcp.ts';
import { answerFrom } from '../../protocol/older-forms.ts';
import { CannotAnswer, missingCapabilities, questionParams } from '../../protocol/questions.ts';

export interface Asking {
  client: Client;
  /** False when the message cannot reach the client. */
  send(message: Encoded): boolean;
  /** Either of these withdraws the question. */
  cancellations: (Cancellation | undefined)[];
  seconds: number;
}

/** The requests that one legacy client has been sent, and has not answered yet. */
export class OpenQuestions {
  readonly #waiting = new Map<Id | null, (answer: JsonObject | Error) => void>();
  /** Replicas ask on their own copies of one session, and every copy hears each answer, so ids must not meet. */
  #lastId = randomInt(2 ** 30);

  ask(question: Question, { client, send, cancellations, seconds }: Asking): Promise<JsonObject> {
    if (missingCapabilities(client, question)) return Promise.reject(new CannotAnswer(client, question));
    const cancelled = cancellations.find((each) => each?.reason)?.reason;
    if (cancelled) return Promise.reject(cancelled);
    const id = ++this.#lastId;
    if (!send(encodeRequest(id, question.method, questionParams(question, client.revision)))) {
      return Promise.reject(new RpcError(ErrorCode.internal, 'The client has no stream open on which to be asked'));
    }
    return new Promise((resolve, reject) => {
      const settle = (answer: JsonObject | Error): void => {
        this.#waiting.delete(id);
        clearTimeout(timer);
        for (const stop of stops) stop?.();
        if (answer instanceof Error) reject(answer);
        else resolve(answerFrom(answer, question.params, client.revision));
      };
      const withdraw = (error: Error): void => {
        send(encodeNotification('notifications/cancelled', { requestId: id, reason: error.message }));
        settle(error);
      };
      const tooLate = `The client did not answer within ${seconds} s (see answer_timeout_seconds)`;
      const timer = setTimeout(() => withdraw(new RpcError(ErrorCode.internal, tooLate)), seconds * 1000).unref();
      const stops = cancellations.map((each) => each?.onCancel(withdraw));
      this.#waiting.set(id, settle);
    });
  }

  answer(response: Response): void {
    this.#waiting.get(response.id)?.(response.kind === 'result' ? response.result.value : response.error);
  }

  abandon(): void {
    for (const settle of this.#waiting.values()) settle(new RpcError(ErrorCode.internal, 'The client has gone'));
  }
}
