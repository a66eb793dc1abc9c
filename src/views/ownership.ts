import type { NameOwners } from '../store/name-owners.ts';
import type { Route, Withheld } from './route.ts';
import { withhold } from './routes.ts';

export function ownerKey({ target, original }: Route): string {
  return `${target.name}/${original.name}`;
}

/** Gives each name to one tool: its stored owner, else the first to claim it. Any other is held. */
export function settleNames(claims: Route[], owners: NameOwners): { routes: Map<string, Route>; held: Withheld[] } {
  const routes = new Map<string, Route>();
  const losers: Route[] = [];
  for (const claim of claims) {
    const rival = routes.get(claim.name);
    const wins = !rival || (owners.get(claim.name) === ownerKey(claim) && ownerKey(rival) !== ownerKey(claim));
    if (wins) routes.set(claim.name, claim);
    if (rival) losers.push(wins ? rival : claim);
  }
  const held = losers.map((loser) => {
    const owner = ownerKey(routes.get(loser.name) ?? loser);
    return withhold(loser, `its name "${loser.name}" belongs to ${owner}. Give it a "name" or a "prefix"`, true);
  });
  return { routes, held };
}
