import { type Route, serverOf } from '../views/route.ts';
import type { View } from '../views/view.ts';
import type { Limiter, Rate } from './limiter.ts';
import { Refusal, type Stage } from './stage.ts';

/** Counts each principal's calls against the view's limit and the tool's. Toolyard's own tools count by what they call. */
export function limit(route: Route, view: View, limiter: Limiter): Stage | undefined {
  const server = serverOf(route);
  const [ofView, ofTool] = [view.config.rate_limit, route.settings.rate_limit];
  if (!server || !(ofView || ofTool)) return undefined;
  const rates: (Rate & { label: string })[] = [];
  if (ofView) rates.push({ ...ofView, scope: JSON.stringify([view.name, ofView]), label: `the view "${view.name}"` });
  // A tool is counted by its server's name for it, so that neither an alias nor another view doubles its allowance.
  if (ofTool)
    rates.push({ ...ofTool, scope: JSON.stringify([server.name, route.original.name, ofTool]), label: route.name });
  return (call, next) => {
    const refusal = limiter.take(call.caller.principal.id, rates);
    if (!refusal) return next(call);
    const { label, calls, per_seconds } = refusal.rate;
    const wait = Math.ceil(refusal.waitMs / 1000);
    const message = `The rate limit of ${label} is reached: ${calls} in ${per_seconds} s. The call did not run. Retry in ${wait} s.`;
    return Promise.reject(new Refusal('rate_limited', message));
  };
}

/** Keeps a server's calls in flight under its cap. It runs last, so a call that waits for a person takes no place. */
export function cap(route: Route, limiter: Limiter): Stage | undefined {
  const { maxInFlight, target } = route;
  if (maxInFlight === undefined) return undefined;
  const load = limiter.loadOf(target);
  return async (call, next) => {
    if (load.calls >= maxInFlight) {
      const wait = Math.max(1, Math.ceil(load.lastMs / 1000));
      const message = `Server "${target.name}" is busy: it takes ${maxInFlight} at a time. The call did not run. Retry in ${wait} s.`;
      throw new Refusal('server_busy', message);
    }
    const started = performance.now();
    load.calls++;
    try {
      return await next(call);
    } finally {
      load.calls--;
      load.lastMs = performance.now() - started;
    }
  };
}
