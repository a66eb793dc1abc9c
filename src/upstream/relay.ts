import { setTimeout as sleep } from 'node:timers/promises';
import { Cancellation } from '../protocol/cancellation.ts';
import { withoutEnvelope } from '../protocol/envelope.ts';
import { ErrorCode, RpcError } from '../protocol/errors.ts';
import { messageOf } from '../protocol/fault.ts';
import type { JsonObject } from '../protocol/json.ts';
import { type Encoded, encodeError, encodeResult, type Id, isId, type Request } from '../protocol/jsonrpc.ts';
import { LOG_MESSAGE } from '../protocol/logging.ts';
import { Payload } from '../protocol/payload.ts';
import { CannotAnswer, isQuestionMethod, LIST_ROOTS } from '../protocol/questions.ts';
import { MODERN } from '../protocol/revisions.ts';
import { askCaller, type Caller } from './caller.ts';
import type { Pending } from './pending.ts';
import type { DialContext } from './server.ts';

/** The calls that a message may come from, which are all one client's. */
export type Sources = Pending[] | 'ambiguous';

const ROOTS_PATIENCE_MS = 5000;
/** Nothing tells when a server has put its roots to use. */
const ROOTS_APPLIED_MS = 100;
const MOST_OPEN_QUESTIONS = 1000;
const MOST_AWAITED_LINKS = 1000;

/** Carries what a server says unasked, its questions and its log, to the one client that it concerns. */
export class Relay {
  /** Pending while a server that has just started fetches its session's roots. Calls wait, so that they run in them. */
  settling: Promise<void> | undefined;
  readonly #context: DialContext;
  readonly #reply: (message: Encoded) => void;
  readonly #open = new Map<string, Cancellation>();
  /** Who was sent to each URL, by `elicitationId`. */
  readonly #awaitedLinks = new Map<unknown, Caller>();

  constructor(context: DialContext, reply: (message: Encoded) => void) {
    this.#context = context;
    this.#reply = reply;
  }

  answer(request: Request, sources: Sources): void {
    const answered = this.#answer(request, sources);
    if (request.method !== LIST_ROOTS || sources === 'ambiguous' || sources.length > 0 || !this.#context.forwardsRoots)
      return;
    const patience = sleep(ROOTS_PATIENCE_MS, undefined, { ref: false });
    this.settling = Promise.race([answered, patience]).then(async () => {
      await sleep(ROOTS_APPLIED_MS);
      this.settling = undefined;
    });
  }

  async #answer(request: Request, sources: Sources): Promise<void> {
    const key = JSON.stringify(request.id);
    const withdrawal = new Cancellation();
    this.#open.set(key, withdrawal);
    let reply: Encoded;
    try {
      reply = encodeResult(request.id, Payload.of(await this.#ask(request, sources, withdrawal)));
    } catch (error) {
      reply = encodeError(request.id, forServer(error));
    }
    // A request that its server cancelled gets no reply.
    if (this.#open.delete(key)) this.#reply(reply);
  }

  /** Takes a notification that concerns a call. False for any other. */
  hear(method: string, params: JsonObject, sources: () => Sources): boolean {
    if (method === LOG_MESSAGE) this.#log(params, sources());
    else if (method === 'notifications/elicitation/complete') this.#linkFollowed(method, params);
    else if (method === 'notifications/cancelled' && isId(params.requestId)) this.#withdraw(params.requestId);
    else return false;
    return true;
  }

  /** Remembers whom to tell when the server says that a URL has been visited. */
  awaitLink({ elicitationId }: JsonObject, caller: Caller): void {
    if (typeof elicitationId !== 'string' || !caller.tell) return;
    this.#awaitedLinks.set(elicitationId, caller);
    if (this.#awaitedLinks.size > MOST_AWAITED_LINKS) this.#awaitedLinks.delete(this.#awaitedLinks.keys().next().value);
  }

  close(): void {
    for (const withdrawal of this.#open.values()) withdrawal.cancel('The server has gone');
  }

  async #ask({ id, method, params }: Request, sources: Sources, withdrawal: Cancellation): Promise<JsonObject> {
    if (method === 'ping') return {};
    if (!isQuestionMethod(method) || (method === LIST_ROOTS && !this.#context.forwardsRoots)) {
      throw new RpcError(ErrorCode.methodNotFound, `Method not found: ${method}`);
    }
    if (this.#open.size > MOST_OPEN_QUESTIONS) throw new RpcError(ErrorCode.internal, 'Too many questions are open');
    const caller = this.#callerAmong(sources);
    if (!caller) throw this.#unattributed(method, sources);
    const calls = sources === 'ambiguous' ? [] : sources;
    const resumes = calls.map((call) => call.waitForCaller());
    // Roots are asked for the session's sake, so that question outlives whichever call was in flight.
    if (calls.length > 0 && method !== LIST_ROOTS) {
      void Promise.allSettled(calls.map((call) => call.answer)).then(() => withdrawal.cancel('The call is over'));
    }
    const key = typeof id === 'string' ? id : undefined;
    const question = { key, method, params: withoutEnvelope(params), server: this.#context.name };
    this.awaitLink(params, caller);
    try {
      return await askCaller(caller, this.#context.masker.value(question), withdrawal);
    } catch (error) {
      const [only] = calls.length === 1 && caller.client.revision === MODERN ? calls : [];
      if (only && error instanceof CannotAnswer) only.unanswerable = error;
      throw error;
    } finally {
      for (const resume of resumes) resume();
    }
  }

  #callerAmong(sources: Sources): Caller | undefined {
    return sources === 'ambiguous' ? undefined : (sources[0]?.caller ?? this.#context.soleCaller?.());
  }

  #unattributed(method: string, sources: Sources): RpcError {
    const cause = sources === 'ambiguous' ? 'several calls are in flight' : 'no call is in flight';
    const hint = `Give the server "${this.#context.name}" the setting "scope: session"`;
    const message = `Toolyard cannot tell which client ${method} is meant for, since ${cause}. ${hint}`;
    this.#context.log.warn(message);
    return new RpcError(ErrorCode.internal, message);
  }

  #log(params: JsonObject, sources: Sources): void {
    const caller = this.#callerAmong(sources);
    if (caller) caller.tell?.(LOG_MESSAGE, { logger: this.#context.name, ...params });
    else this.#context.output.add(`${params.level}: ${JSON.stringify(params.data ?? null)}`);
  }

  #linkFollowed(method: string, params: JsonObject): void {
    this.#awaitedLinks.get(params.elicitationId)?.tell?.(method, params);
    this.#awaitedLinks.delete(params.elicitationId);
  }

  #withdraw(id: Id): void {
    const key = JSON.stringify(id);
    const withdrawal = this.#open.get(key);
    this.#open.delete(key);
    withdrawal?.cancel('The server withdrew its question');
  }
}

/** A legacy server knows no code for a missing capability. A client without it would not know the method. */
function forServer(error: unknown): RpcError {
  if (error instanceof CannotAnswer) return new RpcError(ErrorCode.methodNotFound, error.message);
  return error instanceof RpcError ? error : new RpcError(ErrorCode.internal, messageOf(error));
}
