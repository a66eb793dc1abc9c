import { inspect } from '../safety/inspect.ts';
import { isWithheld, type Route, serverOf } from '../views/route.ts';
import type { View } from '../views/view.ts';
import type { Approvals } from './approval/approvals.ts';
import { Refusal, type Stage } from './stage.ts';

export interface ApproveParts {
  approvals: Approvals;
  /** The view as it is now. Throws when there is none of that name. */
  view(name: string): View;
}

/** Asks a person first. Runs after binding and hooks, so they see the arguments that will be sent. */
export function approve(route: Route, parts: ApproveParts): Stage | undefined {
  const server = serverOf(route);
  if (!route.needsApproval || !server) return undefined;
  return async (call, next) => {
    await parts.approvals.obtain(call);
    if (server.state !== 'stopped') await call.caller.cancellation.race(server.ready());
    if (isStillOffered(route, call.view, parts.view(call.view.name))) return next(call);
    throw new Refusal('approval_stale', `${route.name} changed while it waited for approval, so the call did not run.`);
  };
}

/** A person takes minutes, in which the tool may be changed, held or taken out of the view. */
function isStillOffered({ name, target, original }: Route, before: View, now: View): boolean {
  const current =
    before.tools.get(name)?.original === original ? now.tools.get(name) : now.step(target.name, original.name);
  if (!current || isWithheld(current) || current.target !== target) return false;
  return inspect(current.original).fingerprint === inspect(original).fingerprint;
}
