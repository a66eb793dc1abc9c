import { isObject, type Json, type JsonObject, numberOf, own } from '../protocol/json.ts';
import { didYouMean } from './nearest.ts';
import { type Path, type Problem, pathText } from './problems.ts';
import type { Config, ViewConfig } from './schema.ts';
import { toolSettings } from './selection.ts';
import { hasBrokenPlaceholder, placeholdersIn } from './templates.ts';

export type Composite = NonNullable<ViewConfig['composite_tools']>[string];
export type CompositeInput = NonNullable<Composite['inputs']>[string];

export interface Step {
  name: string;
  tool: string;
  args?: JsonObject;
}

export function stepsOf({ parallel = {}, steps = [] }: Composite): Step[] {
  return [...Object.entries(parallel).map(([name, step]) => ({ ...step, name })), ...steps];
}

/** Both halves of `server.tool` may hold dots, so the longest server's name that fits wins. */
export function splitToolReference(reference: string, servers: string[]): { server: string; tool: string } | undefined {
  const [server] = servers.filter((name) => reference.startsWith(`${name}.`)).sort((a, b) => b.length - a.length);
  return server === undefined ? undefined : { server, tool: reference.slice(server.length + 1) };
}

function typeOfValue(value: Json): string {
  if (numberOf(value) !== undefined) return 'number';
  return Array.isArray(value) ? 'array' : typeof value;
}

/** Without a `type`, that of the default, or text. */
export function typeOfInput(input: CompositeInput): string {
  return input.type ?? typeOfValue(input.default ?? '');
}

/** All that can be known to be wrong with a view's composites before any server has started. */
export function* compositeProblems(parent: Path, view: ViewConfig, config: Config): Iterable<Problem> {
  for (const [name, composite] of Object.entries(view.composite_tools ?? {})) {
    const path = [...parent, 'composite_tools', name];
    const steps = stepsOf(composite);
    if (steps.length === 0 || (composite.parallel && composite.steps)) {
      yield { path, message: `${pathText(path)} needs either "parallel" or "steps", with at least one step.` };
      continue;
    }
    yield* inputProblems(path, composite);
    for (const [position, step] of steps.entries()) {
      const place = composite.steps ? [...path, 'steps', position] : [...path, 'parallel', step.name];
      const earlier = composite.steps ? steps.slice(0, position).map((each) => each.name) : [];
      if (earlier.includes(step.name)) yield { path: place, message: `two steps of ${name} are named "${step.name}".` };
      const fault = toolFault(step, view, config);
      if (fault) yield { path: [...place, 'tool'], message: `${pathText(place)} ${fault}` };
      yield* templateProblems([...place, 'args'], step.args, {
        inputs: Object.keys(composite.inputs ?? {}),
        steps: earlier,
      });
    }
  }
}

function* inputProblems(parent: Path, { inputs = {} }: Composite): Iterable<Problem> {
  for (const [name, input] of Object.entries(inputs)) {
    const [path, type] = [[...parent, 'inputs', name, 'default'], typeOfInput(input)];
    if (input.default === undefined || input.default === null) continue;
    const fits = type === 'integer' ? Number.isInteger(numberOf(input.default)) : typeOfValue(input.default) === type;
    if (!fits) yield { path, message: `${pathText(path)} must be of the input's type, ${type}.` };
  }
}

function toolFault(step: Step, view: ViewConfig, config: Config): string | undefined {
  if (!/.\../.test(step.tool)) return `names the tool "${step.tool}". Write it as "server.tool".`;
  const servers = Object.keys(config.mcp_servers ?? {});
  const target = splitToolReference(step.tool, servers);
  if (!target) {
    const [server = ''] = step.tool.split('.');
    // Any name may be that of a file in the providers folder.
    return config.providers_dir === undefined
      ? `uses the unknown server "${server}".${didYouMean(server, servers)}`
      : undefined;
  }
  const { allowed, settings } = toolSettings(
    target.server,
    own(config.mcp_servers, target.server) ?? {},
    view,
    target.tool,
  );
  if (!allowed) return `uses ${step.tool}, which mcp_servers.${target.server}.tools does not allow.`;
  const parameters = settings.parameters ?? {};
  const renames = Object.values(parameters).map(({ rename }) => rename);
  for (const name of Object.keys(step.args ?? {}).filter((each) => !renames.includes(each))) {
    const { hidden, rename } = own(parameters, name) ?? {};
    if (hidden) return `sets "${name}", which is a hidden parameter of ${step.tool}.`;
    if (rename) return `sets "${name}" of ${step.tool}, which is renamed. Use "${rename}".`;
  }
  return undefined;
}

function* templateProblems(
  path: Path,
  value: Json | undefined,
  known: Record<'inputs' | 'steps', string[]>,
): Iterable<Problem> {
  const place = pathText(path);
  if (typeof value === 'string') {
    const forms = '{inputs.NAME}, {steps.NAME.path} or {inputs.NAME|default:VALUE}';
    if (hasBrokenPlaceholder(value)) yield { path, message: `${place} has a broken template. Write ${forms}.` };
    for (const { text, source, name } of placeholdersIn(value)) {
      if (known[source].includes(name)) continue;
      const lack = source === 'inputs' ? `there is no input "${name}"` : `no step "${name}" runs before this one`;
      yield { path, message: `${place} uses ${text}, but ${lack}.${didYouMean(name, known[source])}` };
    }
  } else if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* templateProblems([...path, index], item, known);
  } else if (isObject(value)) {
    for (const [key, member] of Object.entries(value)) {
      const isUnquoted = member === null && /^(inputs|steps)\./.test(key);
      if (isUnquoted) yield { path, message: `${place} is a mapping in YAML. Put the template in quotes: "{${key}}".` };
      yield* templateProblems([...path, key], member, known);
    }
  }
}
