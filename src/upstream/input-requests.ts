import { Cancellation } from '../protocol/cancellation.ts';
import { isObject, type Json, type JsonObject } from '../protocol/json.ts';
import type { Question } from '../protocol/mcp.ts';
import { CannotAnswer, isQuestionMethod, LIST_ROOTS } from '../protocol/questions.ts';
import { askCaller, type Caller, canAsk } from './caller.ts';
import { ServerFailure } from './failure.ts';
import type { DialContext } from './server.ts';

/** Puts a modern server's `inputRequests` to the caller, all at once, and gives the `inputResponses`. */
export async function answerAll(inputRequests: JsonObject, caller: Caller, context: DialContext): Promise<JsonObject> {
  const questions = Object.entries(inputRequests).map(([key, request]) => questionOf(key, request, context.name));
  const isWithheld = ({ method }: Question): boolean => method === LIST_ROOTS && !context.forwardsRoots;
  const unanswerable = questions.find((question) => !isWithheld(question) && !canAsk(caller, question));
  if (unanswerable) throw new CannotAnswer(caller.client, unanswerable);
  const withdrawal = new Cancellation();
  const answers = questions.map(async (question) => [
    question.key,
    isWithheld(question) ? { roots: [] } : await askCaller(caller, question, withdrawal),
  ]);
  try {
    return Object.fromEntries(await Promise.all(answers));
  } finally {
    withdrawal.cancel('Another question of the same call failed');
  }
}

const MOST_QUESTIONS = 100;

/** The `inputRequests` of a result or a task, checked. */
export function inputRequestsOf({ inputRequests = {} }: JsonObject): JsonObject {
  if (isObject(inputRequests) && Object.keys(inputRequests).length <= MOST_QUESTIONS) return inputRequests;
  throw new ServerFailure('malformed', `sent "inputRequests" that is no object of up to ${MOST_QUESTIONS} requests`);
}

function questionOf(key: string, request: Json | undefined, server: string): Question {
  if (!isObject(request) || !isQuestionMethod(request.method)) {
    throw new ServerFailure('malformed', 'asked for input of a kind that MCP does not have');
  }
  return { key, server, method: request.method, params: isObject(request.params) ? request.params : {} };
}
