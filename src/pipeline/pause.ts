import { type Route, serverOf } from '../views/route.ts';
import type { View } from '../views/view.ts';
import type { Pauses } from './approval/pauses.ts';
import type { Stage } from './stage.ts';

/** Leads a repeat to its paused script or handler. That has met its hook and had its own approval, so this is earlier. */
export function rejoin(route: Route, view: View, pauses: Pauses): Stage | undefined {
  if (!route.runsCode) return undefined;
  const canHappen = pauses.canHappenIn(view);
  return (call, next) => {
    // A call may have paused under a rule that has since been taken away.
    const mayBeRepeat = !call.caller.pause && (canHappen || pauses.hasParked);
    return mayBeRepeat ? pauses.rejoin(call, next) : next(call);
  };
}

/** Lets the outermost script or handler pause at a step that waits for approval, and notes its steps' effects. */
export function pause(route: Route, view: View, pauses: Pauses): Stage | undefined {
  if (!pauses.canHappenIn(view)) return undefined;
  const hasEffects = serverOf(route) !== undefined && !route.risk.isReadOnly;
  return (call, next) => {
    const outer = call.caller.pause;
    if (outer) outer.hasEffects ||= hasEffects;
    return outer || !route.runsCode ? next(call) : pauses.begin(call, next);
  };
}
