import { hash, randomUUID } from 'node:crypto';
import type { Principal } from '../identity/principal.ts';
import type { Cancellation } from '../protocol/cancellation.ts';
import { Fault } from '../protocol/fault.ts';
import type { JsonObject } from '../protocol/json.ts';
import type { Question } from '../protocol/mcp.ts';
import { answerErrand, collectErrand, ERRAND_ANSWERED, openErrand, withdrawErrand } from '../store/errands.ts';
import type { Store } from '../store/store.ts';

/** Streamed when an operation waits for an answer, which `questions.answer` gives. */
export interface QuestionEvent extends Question {
  type: 'question';
  id: string;
}

/** Only the principal who was asked can name the errand. */
const errandOf = (id: string, principal: Principal): string =>
  hash('sha256', `${principal.workspace} ${principal.id} ${id}`);

/** A question waits in the store, since its answer may reach another replica. It lasts no longer than its stream. */
export async function askQuestion(
  store: Store,
  { method, params, server }: Question,
  { principal, cancellation }: { principal: Principal; cancellation: Cancellation },
  emit: (event: QuestionEvent) => void,
): Promise<JsonObject> {
  const id = randomUUID();
  const errand = errandOf(id, principal);
  await openErrand(store, errand, {});
  let unsubscribe = (): void => {};
  const answered = new Promise<void>((resolve) => {
    unsubscribe = store.changes.subscribe(ERRAND_ANSWERED, (body) => (body.id === errand ? resolve() : undefined));
  });
  try {
    emit({ type: 'question', id, method, params, server });
    await cancellation.race(answered);
    return (await collectErrand<JsonObject>(store, errand)) ?? { action: 'cancel' };
  } finally {
    unsubscribe();
    // One that stays behind is swept with the old errands.
    await withdrawErrand(store, errand).catch(() => {});
  }
}

export async function answerQuestion(
  store: Store,
  id: string,
  principal: Principal,
  answer: JsonObject,
): Promise<void> {
  if (await answerErrand(store, errandOf(id, principal), answer)) return;
  throw new Fault('not_found', 'That question is no longer waiting.');
}
