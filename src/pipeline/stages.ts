import type { Masker } from '../safety/mask.ts';
import type { Log } from '../telemetry/log.ts';
import type { Route } from '../views/route.ts';
import type { View } from '../views/view.ts';
import { type ApproveParts, approve } from './approve.ts';
import { bind } from './bind.ts';
import { bound } from './bound.ts';
import { forward } from './forward.ts';
import { cap, limit } from './limit.ts';
import type { Limiter } from './limiter.ts';
import { type Links, link } from './links.ts';
import { mask } from './mask.ts';
import type { OutputCache } from './output-cache.ts';
import { chain, type Next } from './stage.ts';
import { validate } from './validate.ts';

/** What stages need from their workspace. */
export interface StageParts extends ApproveParts {
  limiter: Limiter;
  masker: Masker;
  links: Links;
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
      bind(route),
      validate(route),
      approve(route, parts),
      link(route, parts.links),
      cap(route, parts.limiter),
    ],
    forward(route),
  );
}
