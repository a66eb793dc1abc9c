import { randomUUID } from 'node:crypto';
import type { Principal } from '../identity/principal.ts';
import type { Cancellation } from '../protocol/cancellation.ts';
import { Fault } from '../protocol/fault.ts';
import type { JsonObject } from '../protocol/json.ts';
import type { Question } from '../protocol/mcp.ts';

/** Streamed when an operation waits for an answer, which `questions.answer` gives. */
export interface QuestionEvent extends Question {
  type: 'question';
  id: string;
}

/** The questions that streaming operations have put to their callers. Each lasts no longer than its stream. */
export class Questions {
  readonly #open = new Map<string, { principal: string; resolve(answer: JsonObject): void }>();

  ask(
    question: Question,
    { principal, cancellation }: { principal: Principal; cancellation: Cancellation },
    emit: (event: QuestionEvent) => void,
  ): Promise<JsonObject> {
    const id = randomUUID();
    const answered = new Promise<JsonObject>((resolve) => this.#open.set(id, { principal: principal.id, resolve }));
    emit({ type: 'question', id, method: question.method, params: question.params, server: question.server });
    return cancellation.race(answered).finally(() => this.#open.delete(id));
  }

  answer(id: string, principal: Principal, answer: JsonObject): void {
    const open = this.#open.get(id);
    if (open?.principal !== principal.id) throw new Fault('not_found', 'That question is no longer waiting.');
    this.#open.delete(id);
    open.resolve(answer);
  }
}
