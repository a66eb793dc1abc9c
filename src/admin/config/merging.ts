import * as z from 'zod';
import type { WantedValue } from '../../config/dialects/converted.ts';
import { Merge } from '../../config/dialects/merge.ts';
import { needsOf } from '../../config/needs.ts';
import type { Config } from '../../config/schema.ts';
import { includesWhole, viewsOf } from '../../config/selection.ts';
import { own } from '../../protocol/json.ts';
import { readSecrets, removeSecret, setSecret, setSecrets } from '../../store/secrets.ts';
import type { OperationContext } from '../operation.ts';
import { editConfig, editedConfig, hostChangesOf, requireOperatorFor, requireRightToSecret } from './edit.ts';
import { previewEdit } from './preview.ts';

export const mergeInput = {
  overwrite: z.boolean().default(false).describe('Replaces servers and views of the same name.'),
  views: z.array(z.string()).default([]).describe('Views that are to include the servers whole.'),
  secrets: z
    .record(z.string().regex(/^[A-Za-z_]\w*$/, 'must be the name of a variable'), z.string().min(1))
    .default({})
    .describe('Values for what a preview lists as missing.'),
};

interface MergeOptions extends z.output<z.ZodObject<typeof mergeInput>> {
  apply: boolean;
  note: string;
}

/** What a step added, and what it has to say of that. */
interface Step<Report> {
  report: Report;
  /** The servers that the workspace now has as the step wanted them. */
  servers: string[];
  wanted: WantedValue[];
}

/** Adds to the stored configuration, or shows what that would do. The secrets are there before any server starts. */
export async function mergeIntoWorkspace<Report>(
  context: OperationContext,
  options: MergeOptions,
  step: (merge: Merge) => Promise<Step<Report>>,
) {
  const { store, workspace } = context;
  const stored = await readSecrets(store, workspace.id);
  const written = new Set<string>();
  let outcome!: { merge: Merge; done: Step<Report> };

  const edit = async (draft: Config): Promise<Config> => {
    const merge = new Merge(draft, stored, options.overwrite);
    const done = await step(merge);
    for (const view of options.views) merge.include(view, done.servers);
    for (const [name, value] of Object.entries(options.secrets)) merge.newSecrets.set(name, value);
    outcome = { merge, done };
    if (!options.apply) return merge.config;
    requireOperatorFor(hostChangesOf(await editedConfig(context, () => merge.config), context), context);
    for (const name of merge.newSecrets.keys()) requireRightToSecret(name, context);
    for (const name of merge.newSecrets.keys()) written.add(name);
    await setSecrets(store, workspace.id, merge.newSecrets);
    return merge.config;
  };
  const undoSecrets = async (error: unknown): Promise<never> => {
    for (const name of written) {
      const before = stored.get(name);
      await (before === undefined
        ? removeSecret(store, workspace.id, name)
        : setSecret(store, workspace.id, name, before));
    }
    throw error;
  };

  const applied = options.apply ? await editConfig(context, edit, options).catch(undoSecrets) : undefined;
  const preview = applied ? undefined : await previewEdit(context, edit);
  const { merge, done } = outcome;
  return {
    applied: options.apply,
    changed: (applied?.changed ?? preview?.diff !== '') || merge.newSecrets.size > 0,
    revision: workspace.revision,
    ...done.report,
    diff: preview?.diff,
    secrets: [...merge.newSecrets.keys()],
    missing: missingOf(merge, done, context),
    notes: [...new Set([...merge.notes, ...unseenNotes(merge.config, done.servers)])],
  };
}

function missingOf(merge: Merge, { servers, wanted }: Step<unknown>, { workspace }: OperationContext) {
  const missing = new Map<string, { name: string; description: string; servers: string[] }>();
  for (const server of servers) {
    const config = own(merge.config.mcp_servers, server) ?? {};
    for (const { name, optional } of config.enabled === false ? [] : needsOf(config)) {
      if (optional || merge.newSecrets.has(name) || workspace.variables.sourceOf(name)) continue;
      const description = wanted.find((each) => each.name === name)?.description ?? '';
      missing.set(name, { name, description, servers: [...new Set([...(missing.get(name)?.servers ?? []), server])] });
    }
  }
  return [...missing.values()];
}

function unseenNotes(config: Config, servers: string[]): string[] {
  const views = Object.values(viewsOf(config));
  const unseen = servers.filter((name) => !views.some((view) => includesWhole(view, name) || own(view.tools, name)));
  return unseen.length === 0 ? [] : [`No view shows ${unseen.join(', ')} yet. Run this again with --view NAME.`];
}
