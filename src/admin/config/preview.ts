import { type Change, changedParts, changesBetween, summaryOf } from '../../config/diff.ts';
import type { Config } from '../../config/schema.ts';
import { viewsOf } from '../../config/selection.ts';
import { toYaml } from '../../config/yaml.ts';
import type { JsonObject } from '../../protocol/json.ts';
import type { Source, View } from '../../views/view.ts';
import type { OperationContext } from '../operation.ts';
import { type Edit, editedConfig, hostChangesOf } from './edit.ts';
import { maskConfig } from './masking.ts';
import { requirePersonToLift } from './safeguards.ts';

/** What a change does to one view's tools, by exposed name. */
interface ViewEffect {
  name: string;
  kind: 'added' | 'removed' | 'changed';
  added: string[];
  removed: string[];
  changed: string[];
  /** How many tools it will have, as far as is known. */
  tools: number;
  /** Its servers that have never listed their tools. A preview starts none. */
  unknown_servers: string[];
  warnings: string[];
}

export interface Difference {
  summary: string;
  changes: Change[];
  /** A unified diff of the changed parts, as YAML. */
  diff: string;
}

export interface Preview extends Difference {
  base_revision: number;
  views: ViewEffect[];
  servers: { started: string[]; restarted: string[]; stopped: string[] };
  /** The changed places that only an operator may apply. */
  needs_operator: string[];
}

const LONGEST_DIFF_MS = 300;

/** What `editConfig` would do. It starts nothing and stores nothing. */
export async function previewEdit(context: OperationContext, edit: Edit): Promise<Preview> {
  const { workspace, workspaces, principal } = context;
  await workspaces.reviserOf(workspace).catchUp();
  const { revision, config: before } = workspace;
  const config = await editedConfig(context, edit);
  const needs_operator = hostChangesOf(config, context);
  // Planning may read files that the change names, which is the operator's to ask for.
  const mayPlan = needs_operator.length === 0 || principal.rights.includes('operator');
  if (mayPlan) await requirePersonToLift(config, context);
  const sources = mayPlan ? await workspace.plan(config, true) : workspace.servers.sources;
  return {
    base_revision: revision,
    ...(await differenceOf(before, config, context)),
    views: viewEffects(config, sources, context),
    servers: serverEffects(workspace.servers.sources, sources),
    needs_operator,
  };
}

export async function differenceOf(before: Config, after: Config, context: OperationContext): Promise<Difference> {
  const [old, next] = [maskConfig(before, context, after), maskConfig(after, context, before)];
  const changes = changesBetween(old, next);
  const [oldParts, nextParts] = [changedParts(old, changes), changedParts(next, changes)];
  // Each top-level key by itself, so that no hunk runs from one into the next.
  const keys = [...new Set(changes.map(({ path }) => path[0]))];
  const diffs = await Promise.all(keys.map((key) => unifiedDiff(textOf(oldParts, key), textOf(nextParts, key))));
  return { summary: summaryOf(changes), changes, diff: diffs.join('') };
}

const textOf = (parts: JsonObject, key: string): string =>
  parts[key] === undefined ? '' : toYaml({ [key]: parts[key] });

async function unifiedDiff(before: string, after: string): Promise<string> {
  const { structuredPatch } = await import('diff');
  const patch = structuredPatch('', '', before, after, '', '', { context: 4, timeout: LONGEST_DIFF_MS });
  const signed = (sign: string, text: string): string => text.replace(/^(?=.*\n)/gm, sign);
  if (!patch) return signed('-', before) + signed('+', after);
  const oldLines = before.split('\n');
  return patch.hunks
    .map((hunk) => `@@${placeOfLine(oldLines, hunk.oldStart - 1)}\n${hunk.lines.join('\n')}\n`)
    .join('');
}

/** The keys that a line of YAML stands under, which say more than its number. */
function placeOfLine(lines: string[], index: number): string {
  const keys: string[] = [];
  let indent = lines[index]?.search(/\S/) ?? 0;
  for (let above = index - 1; above >= 0 && indent > 0; above--) {
    const [, spaces = '', key] = /^( *)(\S.*):$/.exec(lines[above] ?? '') ?? [];
    if (key === undefined || spaces.length >= indent) continue;
    keys.unshift(key);
    indent = spaces.length;
  }
  return keys.length === 0 ? '' : ` ${keys.join('.')} @@`;
}

function viewEffects(config: Config, sources: Source[], { workspace: { views } }: OperationContext): ViewEffect[] {
  const planned = new Map(Object.entries(viewsOf(config)));
  return [...new Set([...planned.keys(), ...views.names])].flatMap((name) => {
    const viewConfig = planned.get(name);
    const effect = effectOn(name, views.get(name), viewConfig && views.plan(name, viewConfig, sources));
    const lists = [effect.added, effect.removed, effect.changed, effect.unknown_servers, effect.warnings];
    return effect.kind === 'changed' && lists.every((list) => list.length === 0) ? [] : effect;
  });
}

function effectOn(name: string, before: View | undefined, after: View | undefined): ViewEffect {
  const [old, next] = [toolsOf(before), toolsOf(after)];
  const differs = (tool: string): boolean => {
    const [was, is] = [old.get(tool), next.get(tool)].map((route) => [route?.tool, route?.settings]);
    return JSON.stringify(was) !== JSON.stringify(is);
  };
  return {
    name,
    kind: before ? (after ? 'changed' : 'removed') : 'added',
    added: [...next.keys()].filter((tool) => !old.has(tool)),
    removed: [...old.keys()].filter((tool) => !next.has(tool)),
    changed: [...next.keys()].filter((tool) => old.has(tool) && differs(tool)),
    tools: after?.tools.size ?? 0,
    unknown_servers: after?.sources.flatMap(({ server }) => (server.catalog ? [] : server.name)) ?? [],
    warnings: after?.warnings.filter((warning) => !before?.warnings.includes(warning)) ?? [],
  };
}

/** What clients can reach, whether it is listed or searched for. */
function toolsOf(view: View | undefined): View['routes'] {
  return new Map([...(view?.routes ?? []), ...(view?.tools ?? [])]);
}

function serverEffects(before: Source[], after: Source[]): Preview['servers'] {
  const byName = (sources: Source[]): Map<string, unknown> =>
    new Map(sources.map(({ server }) => [server.name, server]));
  const [old, next] = [byName(before), byName(after)];
  return {
    started: [...next.keys()].filter((name) => !old.has(name)),
    restarted: [...next.keys()].filter((name) => old.has(name) && old.get(name) !== next.get(name)),
    stopped: [...old.keys()].filter((name) => !next.has(name)),
  };
}
