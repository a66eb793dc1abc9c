import type { HookHosts } from '../providers/hook-hosts.ts';
import type { Masker } from '../safety/mask.ts';
import type { Log } from '../telemetry/log.ts';
import type { Route } from '../views/route.ts';
import type { View } from '../views/view.ts';
import { type ApproveParts, approve } from './approve.ts';
import { bind } from './bind.ts';
import { bound } from './bound.ts';
import { conform } from './conform.ts';
import { forward } from './forward.ts';
import { postHook, preHook } from './hooks.ts';
import { cap, limit } from './limit.ts';
import type { Limiter } from './limiter.ts';
import { type Links, link } from './links.ts';
import { mask } from './mask.ts';
import type { OutputCache } from './output-cache.ts';
import { pause, rejoin } from './pause.ts';
import { chain, type Next } from './stage.ts';
import { validate } from './validate.ts';

/** What stages need from their workspace. */
export interface StageParts extends ApproveParts {
  limiter: Limiter;
  masker: Masker;
  links: Links;
  hooks: HookHosts;
  outputs: OutputCache;
  log: Log;
}

/** The way of a call, outermost first. A stage acts on the request before `next`, and on the result after it. */
export function stagesOf(route: Route, view: View, parts: StageParts): Next {
  return chain(
    [
      limit(route, view, parts.limiter),
      bound(route, parts),
      mask(parts.masker),
      rejoin(route, view, parts.approvals.pauses),
      bind(route),
      preHook(route, view, parts.hooks),
      validate(route),
      approve(route, parts),
      pause(route, view, parts.approvals.pauses),
      link(route, parts.links),
      postHook(route, view, parts.hooks),
      conform(route),
      cap(route, parts.limiter),
    ],
    forward(route),
  );
}
