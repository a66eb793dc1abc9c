import { HOOK_TIMEOUT_SECONDS } from '../config/hooks.ts';
import { Cancelled } from '../protocol/cancellation.ts';
import { messageOf } from '../protocol/fault.ts';
import { isObject, type Json, type JsonObject } from '../protocol/json.ts';
import type { HookHosts } from '../providers/hook-hosts.ts';
import { type Call, type Route, serverOf } from '../views/route.ts';
import type { View } from '../views/view.ts';
import { hookResult } from './hook-result.ts';
import { Refusal, type Stage } from './stage.ts';

type Phase = 'pre_call' | 'post_call';

const VERDICT_KEYS = ['args', 'result', 'abort', 'abort_reason'];
const CONSEQUENCE = { pre_call: 'The call did not run.', post_call: 'The call ran, but its result is withheld.' };

/** Runs after binding and before validation and approval, so a person approves what the hook made of the arguments. */
export function preHook(route: Route, view: View, hosts: HookHosts): Stage | undefined {
  const consult = hookOf('pre_call', route, view, hosts);
  if (!consult) return undefined;
  return async (call, next) => {
    const { args, result } = await consult(call, [call.arguments]);
    if (result !== undefined && result !== null) return hookResult(result, call);
    return next(isObject(args) ? { ...call, arguments: args } : call);
  };
}

/** Sees the server's whole result, before it is masked or bounded. */
export function postHook(route: Route, view: View, hosts: HookHosts): Stage | undefined {
  const consult = hookOf('post_call', route, view, hosts);
  if (!consult) return undefined;
  return async (call, next) => {
    const original = await next(call);
    const { result } = await consult(call, [original.value, call.arguments]);
    return result === undefined || result === null ? original : hookResult(result, call, original.value);
  };
}

/** Toolyard's own tools have no hooks: each call that they make meets them. */
function hookOf(phase: Phase, route: Route, view: View, hosts: HookHosts) {
  const { [phase]: hook, timeout_seconds } = view.config.hooks ?? {};
  const server = serverOf(route);
  if (!hook || !server) return undefined;
  const ofServer = view.sources.find((source) => source.server === server)?.config.timeout_seconds;
  const names = {
    view_name: view.name,
    tool_name: route.name,
    original_name: route.original.name,
    upstream_server: server.name,
  };
  return async ({ caller }: Call, args: Json[]): Promise<JsonObject> => {
    const context = { ...names, principal: caller.principal.user };
    const seconds = timeout_seconds ?? Math.min(HOOK_TIMEOUT_SECONDS, ofServer ?? hosts.timeoutSeconds);
    const verdict = await hosts
      .run({ hook, arguments: args, context, caller, seconds })
      .then(verdictOf)
      .catch((error) => {
        if (error instanceof Cancelled) throw error;
        throw new Refusal(
          'hook_failed',
          `The ${phase} hook ${hook} failed: ${messageOf(error)}\n${CONSEQUENCE[phase]}`,
        );
      });
    if (!verdict.abort) return verdict;
    const reason = typeof verdict.abort_reason === 'string' ? verdict.abort_reason : 'no reason was given';
    throw new Refusal('hook_aborted', `A hook stopped ${route.name}: ${reason}\n${CONSEQUENCE[phase]}`);
  };
}

/** A verdict that cannot be understood may have been meant to stop the call, so it does. */
function verdictOf(value: Json | undefined): JsonObject {
  if (value === undefined || value === null) return {};
  const expected = `it must return nothing, or an object with any of ${VERDICT_KEYS.join(', ')}`;
  if (!isObject(value)) throw new Error(expected);
  const stray = Object.keys(value).find((key) => !VERDICT_KEYS.includes(key));
  if (stray !== undefined) throw new Error(`it returned "${stray}", but ${expected}`);
  if (!isObject(value.args ?? {})) throw new Error('the "args" that it returned are not an object');
  return value;
}
