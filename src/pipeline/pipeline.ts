import { metaOf } from '../protocol/envelope.ts';
import { ErrorCode, RpcError } from '../protocol/errors.ts';
import { isObject, type JsonObject } from '../protocol/json.ts';
import { errorResult } from '../protocol/mcp.ts';
import type { Payload } from '../protocol/payload.ts';
import type { Audit } from '../telemetry/audit.ts';
import type { KeepContent } from '../telemetry/content.ts';
import type { Metrics } from '../telemetry/metrics.ts';
import type { CallSpan, Tracing } from '../telemetry/tracing.ts';
import type { Caller } from '../upstream/caller.ts';
import type { ServerFailure } from '../upstream/failure.ts';
import type { Logins } from '../upstream/oauth/logins.ts';
import { signInBehind } from '../upstream/oauth/token-source.ts';
import { type Call, isWithheld, type Route, serverOf } from '../views/route.ts';
import type { View } from '../views/view.ts';
import { type Ending, endingOfError, endingOfResult } from './ending.ts';
import { type Attempt, auditRowOf } from './record.ts';
import { listedTool, routeOrRefuse, unreadyServer, type Wanted } from './resolve.ts';
import { type Next, Refusal } from './stage.ts';
import { type StageParts, stagesOf } from './stages.ts';

export interface PipelineParts extends StageParts {
  audit: Audit;
  logins: Pick<Logins, 'invitation'>;
  metrics: Metrics;
  tracing?: Tracing;
  /** What a call's audit row keeps of its arguments and reply. Usually nothing. */
  contentOf: KeepContent;
  /** Resolves when the view's servers have been heard from, or have had their short while. */
  whenListable(view: string): Promise<void> | undefined;
}

/**
 * Every call from every face goes through here, and is recorded whatever its outcome. It resolves to a result,
 * which is an `isError` one for a refusal or a failed server. It rejects with an `RpcError` or `Cancelled`.
 */
export class Pipeline {
  inFlight = 0;
  readonly #parts: PipelineParts;
  readonly #chains = new WeakMap<Route, Next>();

  constructor(parts: PipelineParts) {
    this.#parts = parts;
  }

  /** Takes the parameters of `tools/call`, without their envelope. */
  call(view: string, params: JsonObject, caller: Caller): Promise<Payload> {
    if (typeof params.name === 'string') return this.run(view, listedTool(params.name), params, caller);
    return Promise.reject(new RpcError(ErrorCode.invalidParams, 'tools/call needs a "name"'));
  }

  /** The way in for search mode, composites, scripts and handlers, whose tools the view need not list. */
  async run(view: string, wanted: Wanted, params: JsonObject, caller: Caller): Promise<Payload> {
    const { audit, masker, metrics, tracing, contentOf } = this.#parts;
    const args = params.arguments ?? {};
    if (!isObject(args)) throw new RpcError(ErrorCode.invalidParams, '"arguments" must be an object');
    if (audit.unavailable)
      return errorResult(`The call did not run, since it cannot be recorded: ${audit.unavailable}.`);
    const attempt: Attempt = { view, tool: wanted.name, server: null, caller, started: performance.now() };
    const span = tracing?.start(caller.trace, metaOf(params), caller.headers);
    let route: Route | undefined;
    let ending: Ending;
    this.inFlight++;
    try {
      const found = this.#resolveNow(attempt, wanted) ?? (await this.#resolveLater(attempt, wanted));
      route = found.route;
      const call = { view: found.view, route, caller, arguments: args, params };
      ending = endingOfResult(await this.#chainOf(route, found.view)(span ? traced(call, span) : call));
    } catch (error) {
      ending = endingOfError(await this.#withLink(error, caller), attempt.server, masker);
    } finally {
      this.inFlight--;
    }
    const row = auditRowOf(attempt, ending, masker, contentOf(args, ending.reply));
    metrics.count(row, route !== undefined || ending.reason === 'held');
    span?.end(row, route?.risk.level);
    if (!(await audit.record(row))) {
      return errorResult('The call may have run, but its result is withheld, since it cannot be recorded.');
    }
    if (ending.reply instanceof Error) throw ending.reply;
    return ending.reply;
  }

  /** A connection may serve many users, so the link for this one is made here. */
  async #withLink(error: unknown, { principal }: Caller): Promise<unknown> {
    const needed = signInBehind(error);
    if (!needed || (error as ServerFailure).mayHaveRun) return error;
    const invitation = await this.#parts.logins.invitation(needed, principal);
    return new Refusal('sign_in', `Server "${needed.target.server}" ${invitation}\nThe call did not run.`);
  }

  #resolveNow(attempt: Attempt, wanted: Wanted): { view: View; route: Route } | undefined {
    const view = this.#parts.view(attempt.view);
    const entry = wanted.find(view);
    if (!entry || isWithheld(entry) || unreadyServer(entry, wanted, view)) return undefined;
    attempt.server = serverOf(entry)?.name ?? null;
    return { view, route: entry };
  }

  async #resolveLater(attempt: Attempt, wanted: Wanted): Promise<{ view: View; route: Route }> {
    const { cancellation } = attempt.caller;
    for (let waits = 0; waits < MOST_WAITS; waits++) {
      const view = this.#parts.view(attempt.view);
      const entry = wanted.find(view);
      const server = unreadyServer(entry, wanted, view);
      const owner = entry && (isWithheld(entry) ? entry.server : serverOf(entry)?.name);
      attempt.server = owner ?? server?.name ?? null;
      const wait = server?.ready() ?? (entry ? undefined : this.#parts.whenListable(attempt.view));
      if (!wait) return { view, route: routeOrRefuse(entry, wanted, view) };
      // A server that the configuration replaced meanwhile has not failed: its successor takes the call.
      await cancellation.race(wait.catch((error) => (server?.state === 'stopped' ? undefined : Promise.reject(error))));
    }
    throw new Refusal('unsettled', `The server of ${wanted.name} keeps restarting. Try again shortly.`);
  }

  #chainOf(route: Route, view: View): Next {
    let next = this.#chains.get(route);
    if (!next) {
      next = stagesOf(route, view, this.#parts);
      this.#chains.set(route, next);
    }
    return next;
  }
}

const MOST_WAITS = 20;

/** The call's server, and any call that it makes in turn, continue its span. */
function traced(call: Call, { carrier }: CallSpan): Call {
  const params = { ...call.params, _meta: { ...metaOf(call.params), ...carrier } };
  return { ...call, params, caller: { ...call.caller, trace: carrier } };
}
