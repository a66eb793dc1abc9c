import type { NameOwners } from '../store/name-owners.ts';
import type { Route, Withheld } from './route.ts';
import { withhold } from './routes.ts';

export function ownerKey({ target, original }: Route): string {
  return `${target.name}/${original.name}`;
}

/** The names whose stored owners wait for a review. They keep them, or a hold would hand a name to a rival. */
export function reservedNames(withheld: readonly Withheld[], owners: NameOwners): Map<string, string> {
  const waiting = withheld.filter(
    (each) => each.isReviewable && owners.get(each.name) === `${each.server}/${each.tool}`,
  );
  return new Map(waiting.map(({ name, server, tool }) => [name, `${server}/${tool}`]));
}

/** Gives each name to one tool: its stored owner, else the first to claim it. Any other is held. */
export function settleNames(
  claims: Route[],
  owners: NameOwners,
  withheld: readonly Withheld[],
): { routes: Map<string, Route>; held: Withheld[] } {
  const routes = new Map<string, Route>();
  const losers: Route[] = [];
  const reserved = reservedNames(withheld, owners);
  for (const claim of claims) {
    if (reserved.has(claim.name)) {
      losers.push(claim);
      continue;
    }
    const rival = routes.get(claim.name);
    const wins = !rival || (owners.get(claim.name) === ownerKey(claim) && ownerKey(rival) !== ownerKey(claim));
    if (wins) routes.set(claim.name, claim);
    if (rival) losers.push(wins ? rival : claim);
  }
  const held = losers.map((loser) => {
    const owner = reserved.get(loser.name) ?? ownerKey(routes.get(loser.name) ?? loser);
    return withhold(loser, `its name "${loser.name}" belongs to ${owner}. Give it a "name" or a "prefix"`, true);
  });
  return { routes, held };
}
