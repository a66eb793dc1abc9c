import {
  type Composite,
  type CompositeInput,
  splitToolReference,
  stepsOf,
  typeOfInput,
} from '../../config/composites.ts';
import { didYouMean } from '../../config/nearest.ts';
import type { JsonObject } from '../../protocol/json.ts';
import { riskOfCalling } from '../../views/risk.ts';
import { isWithheld, type Route, type Withheld } from '../../views/route.ts';
import type { Source, View } from '../../views/view.ts';
import { objectSchema, ownRoute, type ToolHost } from '../own-tool.ts';
import { type BoundStep, runComposite } from './run.ts';

export interface Composites {
  routes: Route[];
  withheld: Withheld[];
  warnings: string[];
  /** The servers that their steps call. */
  sources: Source[];
}

/** A view's composites. One with a step that the view's cap keeps out is kept out too. */
export function compileComposites(host: ToolHost, view: View, sources: readonly Source[]): Composites {
  const compiled: Composites = { routes: [], withheld: [], warnings: [], sources: [] };
  const byName = new Map(sources.map((source) => [source.server.name, source]));
  for (const [name, composite] of Object.entries(view.config.composite_tools ?? {})) {
    const steps = stepsOf(composite).map((step): BoundStep => {
      const target = splitToolReference(step.tool, [...byName.keys()]);
      const source = target && byName.get(target.server);
      if (source) compiled.sources.push(source);
      return { ...step, target: source && { server: source.server, tool: target.tool } };
    });
    const entries = steps.flatMap(({ target }) => (target && view.step(target.server.name, target.tool)) ?? []);
    const barred = entries.filter(isWithheld).find(({ isHeld }) => !isHeld);
    if (barred) {
      const reason = `its step ${barred.server}.${barred.tool} is kept out: ${barred.reason}`;
      compiled.withheld.push({ name, server: view.name, tool: name, reason, isHeld: false });
      continue;
    }
    compiled.warnings.push(...steps.flatMap((step) => warningOf(name, step, view) ?? []));
    const known = entries.filter((entry): entry is Route => !isWithheld(entry));
    const calling = riskOfCalling(known);
    const risk = { ...calling, isReadOnly: calling.isReadOnly && known.length === steps.length };
    const description = composite.description ?? `Calls ${steps.map(({ tool }) => tool).join(', ')}.`;
    const tool = {
      name,
      description,
      inputSchema: schemaOf(composite),
      annotations: { readOnlyHint: risk.isReadOnly },
    };
    compiled.routes.push(ownRoute(tool, (call) => runComposite(host, composite, steps, call), { risk }));
  }
  return compiled;
}

function warningOf(composite: string, { tool: reference, target }: BoundStep, view: View): string | undefined {
  const start = `The composite ${composite} uses ${reference}, but`;
  if (!target) return `${start} no such server is enabled.`;
  const tools = target.server.catalog?.tools.map(({ name }) => name);
  if (!tools || view.step(target.server.name, target.tool)) return undefined;
  return `${start} its server offers no such tool.${didYouMean(target.tool, tools)}`;
}

function schemaOf({ inputs = {} }: Composite): JsonObject {
  const entries = Object.entries(inputs);
  const required = entries.filter(([, input]) => input.required && input.default === undefined);
  const properties = Object.fromEntries(entries.map(([name, input]) => [name, propertyOf(input)]));
  return objectSchema(
    properties,
    required.map(([name]) => name),
  );
}

function propertyOf(input: CompositeInput): JsonObject {
  const type = typeOfInput(input);
  return {
    type,
    items: type === 'array' ? {} : undefined,
    description: input.description,
    default: input.default ?? undefined,
  };
}
