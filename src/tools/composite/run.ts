import type { Composite, Step } from '../../config/composites.ts';
import { fallbackValue, fillArguments, type Lookup, type Placeholder } from '../../config/templates.ts';
import { stepTool, UnknownTool } from '../../pipeline/resolve.ts';
import { RpcError } from '../../protocol/errors.ts';
import { Fault } from '../../protocol/fault.ts';
import { isObject, type Json, type JsonObject, own } from '../../protocol/json.ts';
import type { Payload } from '../../protocol/payload.ts';
import {
  blocksOf,
  failureOf,
  jsonResult,
  textOfBlock,
  textOfResult,
  valueOfResult,
} from '../../protocol/result-value.ts';
import { valueAt } from '../../protocol/schema-walk.ts';
import type { Server } from '../../upstream/server.ts';
import type { Call } from '../../views/route.ts';
import { callOn, stepCaller, type ToolHost } from '../own-tool.ts';

export interface BoundStep extends Step {
  /** Absent when its server is not running. */
  target: { server: Server; tool: string } | undefined;
}

interface Success {
  result: JsonObject;
  value: Json;
}

type Outcome = Success | { error: string };

/** Ordered steps stop at the first failure, since a later one may rely on it. No result is lost either way. */
export async function runComposite(
  host: ToolHost,
  composite: Composite,
  steps: BoundStep[],
  call: Call,
): Promise<Payload> {
  const caller = stepCaller(call.caller);
  const outcomes = new Map<string, Outcome>();
  const lookup = lookupOf(composite, call.arguments, outcomes);
  const run = async ({ name, tool, target, args = {} }: BoundStep): Promise<Outcome> => {
    if (caller.cancellation.reason) throw caller.cancellation.reason;
    if (!target) return { error: `The server of ${tool} is not enabled.` };
    try {
      const wanted = stepTool(target.server, target.tool);
      const { value: result } = await callOn(host, call, wanted, fillArguments(args, lookup), caller);
      caller.progress?.({ message: `Step ${name} has ended` });
      if (result.isError !== true) return { result, value: valueOfResult(result) };
      return { error: failureOf(result) };
    } catch (error) {
      if (error instanceof UnknownTool) return { error: `The tool ${tool} is not available in this view.` };
      if (error instanceof RpcError || error instanceof Fault) return { error: error.message };
      throw error;
    }
  };
  let failed: string | undefined;
  if (composite.parallel) {
    const all = await Promise.all(steps.map(async (step) => [step.name, await run(step)] as const));
    for (const [name, outcome] of all) outcomes.set(name, outcome);
  } else {
    for (const step of steps) {
      const outcome = failed === undefined ? await run(step) : { error: `Not run, since the step "${failed}" failed.` };
      if ('error' in outcome) failed ??= step.name;
      outcomes.set(step.name, outcome);
    }
  }
  const successes = [...outcomes.values()].filter((outcome) => 'result' in outcome);
  const blocks = successes.flatMap(({ result }) =>
    blocksOf(result).filter((block) => textOfBlock(block) === undefined),
  );
  const values = [...outcomes].map(([name, outcome]) => [name, 'error' in outcome ? outcome : outcome.value]);
  return jsonResult(Object.fromEntries(values), { blocks, isError: failed !== undefined || successes.length === 0 });
}

function lookupOf({ inputs }: Composite, given: JsonObject, outcomes: Map<string, Outcome>): Lookup {
  return (placeholder) => {
    const { source, name, path, fallback, isWhole } = placeholder;
    const input = source === 'inputs' ? own(inputs, name) : undefined;
    const root = own(given, name) ?? input?.default ?? undefined;
    const value = input
      ? root === undefined
        ? root
        : valueAt(root, path)
      : stepValue(placeholder, outcomes.get(name) as Success);
    if (value !== undefined || fallback === undefined) return value;
    const typed = fallbackValue(fallback);
    const isText = !isWhole || (input?.type === 'string' && path.length === 0);
    return isText && typeof typed !== 'string' ? fallback : typed;
  };
}

/** A path leads into the step's value, or else into its MCP result, which also has `text`. */
function stepValue({ text, name, path, fallback }: Placeholder, { value, result }: Success): Json | undefined {
  const direct = valueAt(value, path);
  const found = direct === undefined ? valueAt({ ...result, text: textOfResult(result) }, path) : direct;
  if (found !== undefined || fallback !== undefined) return found;
  const has = isObject(value) ? ` It has: ${Object.keys(value).slice(0, 20).join(', ')}.` : '';
  throw new Fault('invalid', `${text} is not in the result of the step "${name}".${has}`);
}
