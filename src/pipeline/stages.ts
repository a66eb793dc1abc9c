import type { Masker } from '../safety/mask.ts';
import type { Route } from '../views/route.ts';
import type { View } from '../views/view.ts';
import { bind } from './bind.ts';
import { forward } from './forward.ts';
import { mask } from './mask.ts';
import { chain, type Next } from './stage.ts';
import { validate } from './validate.ts';

/** What stages need from their workspace. */
export interface StageParts {
  masker: Masker;
}

/** The way of a call, outermost first. A stage acts on the request before `next`, and on the result after it. */
export function stagesOf(route: Route, _view: View, parts: StageParts): Next {
  return chain([mask(parts.masker), bind(route), validate(route)], forward(route));
}
