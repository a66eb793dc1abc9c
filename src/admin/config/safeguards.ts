import type { Config } from '../../config/schema.ts';
import { viewsOf } from '../../config/selection.ts';
import { Fault } from '../../protocol/fault.ts';
import { own } from '../../protocol/json.ts';
import { latestRevisionNotFrom } from '../../store/revisions.ts';
import { toolOf } from '../../views/listed.ts';
import { Review } from '../../views/review.ts';
import { MODELS_FACE, type OperationContext } from '../operation.ts';
import { formerName, liftedApprovals, type Policy } from './lifted-approvals.ts';

const MOST_NAMED = 5;

/** A model can neither approve a call nor accept a hold, so it may not edit its way round either. */
export async function requirePersonToLift(config: Config, context: OperationContext): Promise<void> {
  if (context.face !== MODELS_FACE) return;
  const { store, workspace } = context;
  const filed = Object.entries(workspace.servers.configs).filter(([, { loaded }]) => loaded?.file);
  const policyOf = (each: Config): Policy => ({
    servers: { ...Object.fromEntries(filed), ...each.mcp_servers },
    views: viewsOf(each),
  });
  const [served, next] = [policyOf(workspace.config), policyOf(config)];
  // Otherwise one change could take a tool out with its approval, and the next bring it back without.
  const byPerson = await latestRevisionNotFrom(store, workspace.id, MODELS_FACE);
  const earlier = byPerson && byPerson.revision < workspace.revision ? policyOf(byPerson.config) : undefined;
  // A view that a model has taken out may come back as the person had it.
  const baselines = earlier ? [{ ...served, views: { ...earlier.views, ...served.views } }, earlier] : [served];
  const lifts = new Set([
    ...baselines.flatMap((before) => [
      ...liftedApprovals(before, next, (server) => workspace.servers.get(server)?.catalog?.tools ?? []),
      ...unreviewedServers(before, next),
    ]),
    ...(await liftedHolds(served, config, context)),
  ]);
  if (lifts.size === 0) return;
  const more = lifts.size > MOST_NAMED ? `; and ${lifts.size - MOST_NAMED} more` : '';
  throw new Fault(
    'forbidden',
    `Only a person may lift an approval or a hold, and with this change ${[...lifts].slice(0, MOST_NAMED).join('; ')}` +
      `${more}. Nothing was changed. Ask the user to make it in the console, or with: toolyard config apply FILE`,
  );
}

function unreviewedServers(before: Policy, after: Policy): string[] {
  return Object.entries(after.servers).flatMap(([name, entry]) => {
    const former = entry.on_change === 'accept' ? formerName(name, entry, before) : undefined;
    const wasReviewed = former !== undefined && own(before.servers, former)?.on_change !== 'accept';
    return wasReviewed ? `the changed tools of ${name} would no longer be held` : [];
  });
}

/** Judges what is held again, as the planned servers would: another command, name or prefix can change the verdict. */
async function liftedHolds(served: Policy, config: Config, { workspace }: OperationContext): Promise<string[]> {
  const holds = await workspace.holds.list();
  if (holds.length === 0) return [];
  const sources = await workspace.plan(config, true);
  const review = new Review(sources, workspace.ledger);
  return sources.flatMap((source) => {
    const former = formerName(source.server.name, source.config, served);
    return holds
      .filter((held) => held.server === former && !review.verdictOf(source, held.definition, toolOf(held)).hold)
      .map(({ kind }) => `a held ${kind} of ${source.server.name} would be released`);
  });
}
