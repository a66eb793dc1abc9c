import { ALL_VIEWS, type Allowance, mayUseView, RIGHTS, type Right } from './principal.ts';

/** Each right includes those before it. */
export function rightsUpTo(highest: Right): Right[] {
  return RIGHTS.slice(0, RIGHTS.indexOf(highest) + 1);
}

/** What both allow. */
export function intersect(a: Allowance, b: Allowance): Allowance {
  const views = a.views.includes(ALL_VIEWS) ? b.views : a.views.filter((view) => mayUseView(b, view));
  return { views, rights: a.rights.filter((right) => b.rights.includes(right)) };
}

/** What either allows. */
export function unite(a: Allowance, b: Allowance): Allowance {
  const views = [...new Set([...a.views, ...b.views])];
  const rights = RIGHTS.filter((right) => a.rights.includes(right) || b.rights.includes(right));
  return { views: views.includes(ALL_VIEWS) ? [ALL_VIEWS] : views, rights };
}

/** The first thing in `wanted` that `held` lacks, in words. Nothing when it lacks none. */
export function excess(wanted: Allowance, held: Allowance): string | undefined {
  const right = wanted.rights.find((each) => !held.rights.includes(each));
  if (right) return `the ${right} right`;
  const view = wanted.views.find((each) => !mayUseView(held, each));
  if (view === undefined) return undefined;
  return view === ALL_VIEWS ? 'a grant for all views' : `a grant for the view "${view}"`;
}

/** Whether there is nothing to do with it. */
export function isEmpty({ views, rights }: Allowance): boolean {
  return !rights.includes('admin') && (views.length === 0 || rights.length === 0);
}
