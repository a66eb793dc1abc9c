import type { Masker } from '../safety/mask.ts';
import type { Log } from '../telemetry/log.ts';
import type { Route } from '../views/route.ts';
import type { View } from '../views/view.ts';
import { bind } from './bind.ts';
import { bound } from './bound.ts';
import { forward } from './forward.ts';
import { type Links, link } from './links.ts';
import { mask } from './mask.ts';
import type { OutputCache } from './output-cache.ts';
import { chain, type Next } from './stage.ts';
import { validate } from './validate.ts';

/** What stages need from their workspace. */
export interface StageParts {
  masker: Masker;
  links: Links;
  outputs: OutputCache;
  log: Log;
}

/** The way of a call, outermost first. A stage acts on the request before `next`, and on the result after it. */
export function stagesOf(route: Route, _view: View, parts: StageParts): Next {
  return chain(
    [bound(route, parts), mask(parts.masker), bind(route), validate(route), link(route, parts.links)],
    forward(route),
  );
}
