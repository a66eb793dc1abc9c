import { inspect } from '../safety/inspect.ts';
import type { Withheld } from './route.ts';

export const HOW_TO_REVIEW = 'A person can review it in the console, or with: toolyard review list';

const MOST_NAMED = 8;

/** Tells a model what is missing from its view, so that it can tell the user. A suspicious name is left out. */
export function holdNotice(withheld: readonly Withheld[]): string | undefined {
  const held = withheld.filter(({ isHeld }) => isHeld);
  if (held.length === 0) return undefined;
  const names = held.slice(0, MOST_NAMED).map(({ name }) => name);
  const shown = names.filter((name) => inspect({ name }).findings.length === 0);
  const rest = held.length > shown.length ? [`${held.length - shown.length} not named here`] : [];
  return (
    `Toolyard has held these tools until a person reviews them: ${[...shown, ...rest].join(', ')}. ` +
    'If the user needs one, tell them to open the console or run: toolyard review list'
  );
}
