import { changesBetween, summaryOf } from '../../config/diff.ts';
import { hostChanges } from '../../config/host-reach.ts';
import { hostUseOf } from '../../config/host-variables.ts';
import { checkConfig } from '../../config/load.ts';
import type { Config } from '../../config/schema.ts';
import { Fault } from '../../protocol/fault.ts';
import { parseJson } from '../../protocol/json.ts';
import type { OperationContext } from '../operation.ts';
import { maskConfig, unmaskerFor } from './masking.ts';
import { requirePersonToLift } from './safeguards.ts';

/** Is given a copy of the configuration, and returns the new one, which may hold placeholders. It may run twice. */
export type Edit = (draft: Config) => Config | Promise<Config>;

export interface EditOptions {
  /** The revision that the edit was made on. When the workspace has moved on, it is a conflict. */
  base?: number;
  /** Why, for the history. */
  note?: string;
  /** Makes a revision even when nothing differs. */
  always?: boolean;
}

export interface Applied {
  revision: number;
  changed: boolean;
  summary: string;
}

/**
 * The one way to change a stored workspace. It checks the result and the right to it, stores it and swaps it in.
 * When it throws, nothing has changed.
 */
export async function editConfig(context: OperationContext, edit: Edit, options: EditOptions = {}): Promise<Applied> {
  const { workspace, workspaces, principal, face } = context;
  if (workspace.file) {
    throw new Fault('conflict', `This workspace is ruled by ${workspace.file}. Edit that file: each save applies.`);
  }
  let summary = '';
  const { revision, changed } = await workspaces.reviserOf(workspace).revise(async () => {
    checkBase(options.base, context);
    const config = await editedConfig(context, edit);
    requireOperatorFor(hostChangesOf(config, context), context);
    await requirePersonToLift(config, context);
    const changes = changesBetween(workspace.config, config);
    summary = summaryOf(changes);
    if (changes.length === 0 && !options.always) return undefined;
    return { config, author: principal.user, face, note: maskConfig(options.note, context, config) ?? null };
  });
  // Whoever publishes a provider calls it next, and must not meet the version before.
  await workspace.settle(workspace.servers.successors, workspace.limits.first_list_wait_seconds);
  return { revision, changed, summary };
}

/** What `edit` makes of the served configuration, checked, with its credentials in the clear. */
export async function editedConfig(context: OperationContext, edit: Edit): Promise<Config> {
  const draft = parseJson(JSON.stringify(context.workspace.config)) as Config;
  const edited = await edit(draft);
  const unmask = await unmaskerFor(JSON.stringify(edited), context);
  const checked = checkConfig(unmask(edited));
  if ('value' in checked) return checked.value;
  throw new Fault('invalid', checked.problems.map(({ message }) => message).join('\n'));
}

export function checkBase(base: number | undefined, { workspace }: OperationContext): void {
  if (base === undefined || base === workspace.revision) return;
  throw new Fault(
    'conflict',
    `Conflict: this change was made on revision ${base}, but the workspace is at revision ${workspace.revision}. ` +
      'Nothing was changed. Read it again and redo the change.',
  );
}

export function hostChangesOf(config: Config, { workspace }: OperationContext): string[] {
  return hostChanges(workspace.config, config);
}

/** Call before a secret is set or removed. */
export function requireRightToSecret(name: string, { principal, workspace }: OperationContext): void {
  const config = { ...workspace.config, mcp_servers: workspace.servers.configs };
  const use = !principal.rights.includes('operator') && hostUseOf(name, config);
  if (use) throw new Fault('forbidden', `Changing ${name} needs the operator right, since ${use}.`);
}

export function requireOperatorFor(places: string[], { principal }: OperationContext): void {
  if (places.length === 0 || principal.rights.includes('operator')) return;
  throw new Fault(
    'forbidden',
    `Changing ${places.slice(0, 5).join(', ')} needs the operator right, since it reaches the host. Nothing was changed.`,
  );
}
