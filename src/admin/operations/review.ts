import * as z from 'zod';
import { didYouMean } from '../../config/nearest.ts';
import { Fault } from '../../protocol/fault.ts';
import type { JsonObject } from '../../protocol/json.ts';
import type { Finding } from '../../safety/scan/finding.ts';
import { readTrustedTools } from '../../store/ledger.ts';
import { recordEvent } from '../../telemetry/events.ts';
import { type Listed, toolOf } from '../../views/listed.ts';
import type { Source } from '../../views/view.ts';
import type { Held } from '../../workspace/holds.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { type OperationContext, operation } from '../operation.ts';
import { waitSeconds } from './status.ts';

interface HoldReport {
  server: string;
  kind: Listed['kind'];
  /** The server's own name for it. */
  tool: string;
  /** A hold over a `name` is mended in the configuration, and cannot be accepted. */
  cause: Held['hold']['cause'] | 'name';
  reason: string;
  fingerprint: string | null;
  findings: Finding[];
  /** The trusted definition, the held one and their difference, as printable text. */
  before: string;
  after: string;
  diff: string;
}

export const reviewOperations = {
  'review.list': operation({
    summary: 'Lists what is held, with the findings and what changed.',
    right: 'admin',
    readOnly: true,
    // It quotes the very text that must not reach a model.
    forModels: false,
    input: z.strictObject({ wait_seconds: waitSeconds }),
    async run({ wait_seconds }, context): Promise<HoldReport[]> {
      const { workspace } = context;
      await workspace.settle(
        workspace.servers.sources.map(({ server }) => server),
        wait_seconds,
      );
      return [...(await reportsOf(await workspace.holds.list(), context)), ...nameHolds(workspace)];
    },
  }),

  'review.accept': operation({
    summary: 'Trusts the held definitions of one server, or one of them.',
    right: 'admin',
    readOnly: false,
    forModels: false,
    recordsItself: true,
    input: z.strictObject({
      server: z.string(),
      tool: z.string().optional().describe("The server's own name for it. Default: all that is held."),
      fingerprint: z.string().min(8).optional().describe('Accepts only the definition whose fingerprint starts so.'),
      wait_seconds: waitSeconds,
    }),
    async run({ server, tool, fingerprint = '', wait_seconds }, { workspace, audit, principal, face }) {
      const source = sourceNamed(server, workspace);
      const heldNow = async (): Promise<Held[]> =>
        (await workspace.holds.list()).filter((each) => each.server === server);
      const isChosen = (held: Held): boolean =>
        (tool ?? held.name) === held.name && held.fingerprint.startsWith(fingerprint);
      // What was last seen is what the person read, so the server is asked again only when nothing matches.
      if (!(await heldNow()).some(isChosen)) await workspace.settle([source.server], wait_seconds);
      const held = await heldNow();
      const chosen = held.filter(isChosen);
      if (chosen.length === 0) throw nothingToAccept(workspace, server, tool, held);
      await workspace.ledger.accept(
        source,
        chosen.map((each) => ({ ...each, tool: toolOf(each) })),
      );
      await Promise.all(
        chosen.map(({ name, hold, fingerprint: accepted }) => {
          const subject = `review: ${hold.cause}, ${accepted.slice(0, 12)}`;
          return recordEvent(audit, principal, { face, server, subject, action: name, outcome: 'accepted' });
        }),
      );
      return { accepted: chosen.map(({ kind, name, fingerprint }) => ({ server, kind, tool: name, fingerprint })) };
    },
  }),
};

function sourceNamed(name: string, { servers: { sources } }: Workspace): Source {
  const source = sources.find(({ server }) => server.name === name);
  if (source) return source;
  const names = sources.map(({ server }) => server.name);
  throw new Fault('not_found', `There is no running server named "${name}".${didYouMean(name, names)}`);
}

function nothingToAccept(workspace: Workspace, server: string, tool: string | undefined, held: Held[]): Fault {
  const clash = nameHolds(workspace).find((each) => each.server === server && (tool ?? each.tool) === each.tool);
  if (clash) return new Fault('conflict', `${server}/${clash.tool} cannot be accepted: ${clash.reason}.`);
  if (held.some(({ name }) => (tool ?? name) === name)) {
    return new Fault('conflict', 'What is held has another fingerprint now. Read it again: toolyard review list');
  }
  if (tool === undefined) return new Fault('not_found', `Nothing of "${server}" is held.`);
  return new Fault(
    'not_found',
    `${server}/${tool} is not held.${didYouMean(
      tool,
      held.map(({ name }) => name),
    )}`,
  );
}

async function reportsOf(all: Held[], { store, workspace }: OperationContext): Promise<HoldReport[]> {
  if (all.length === 0) return [];
  const { definitionText, lineDiff } = await import('../definition-text.ts');
  const trusted = new Map<string, Map<string, JsonObject>>();
  for (const { server, identity } of all) {
    if (!trusted.has(server))
      trusted.set(server, await readTrustedTools(store, { workspace: workspace.id, server, identity }));
  }
  return all.map(({ server, kind, name, hold, fingerprint, findings, definition }) => {
    const before = definitionText(kind === 'tool' ? trusted.get(server)?.get(name) : undefined);
    const after = definitionText(definition);
    // A tool that was trusted by itself is held for what it says of another, and there is no change to show.
    const diff = lineDiff(before === after ? '' : before, after);
    return { server, kind, tool: name, ...hold, fingerprint, findings, before, after, diff };
  });
}

function nameHolds(workspace: Workspace): HoldReport[] {
  const clashes = workspace.views.names
    .flatMap((view) => workspace.view(view).withheld)
    .filter(({ isHeld, isReviewable }) => isHeld && !isReviewable);
  const distinct = new Map(clashes.map((each) => [`${each.server}/${each.name}`, each]));
  const nothing = { fingerprint: null, findings: [], before: '', after: '', diff: '' };
  return [...distinct.values()].map(({ server, tool, reason }) => ({
    server,
    kind: 'tool',
    tool,
    cause: 'name',
    reason,
    ...nothing,
  }));
}
