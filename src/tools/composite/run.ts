import type { Composite, Step } from '../../config/composites.ts';
import { fallbackValue, fillArguments, type Lookup, type Placeholder } from '../../config/templates.ts';
import { cannotResume } from '../../pipeline/approval/pending.ts';
import { stepTool, UnknownTool } from '../../pipeline/resolve.ts';
import { RpcError } from '../../protocol/errors.ts';
import { Fault, messageOf } from '../../protocol/fault.ts';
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

/** What has become of each step so far, by its name. */
interface Progress {
  /** Those that have run, and never run again. */
  ended: Map<string, Outcome>;
  /** What each says that still waits for approval. */
  pending: Map<string, Outcome>;
}

/** When a step waits too long for approval, the others' outcomes are stored, and a repeat of the call goes on from them. */
export async function runComposite(
  host: ToolHost,
  composite: Composite,
  steps: BoundStep[],
  call: Call,
): Promise<Payload> {
  const { pauses } = host.approvals;
  const earlier = call.caller.pause ? undefined : await pauses.take<[string, Outcome][]>(call, composite);
  const progress: Progress = { ended: new Map(earlier), pending: new Map() };
  const save = (): Promise<void> => pauses.save(call, [...progress.ended], composite);
  await runSteps(host, composite, steps, call, progress).catch(async (error) => {
    // A client that gave up on its repeat may well make another.
    if (earlier) await save();
    throw error;
  });
  if (progress.pending.size > 0 && progress.ended.size > 0) {
    await save().catch((error) => {
      const { message } = cannotResume(call.route.name, messageOf(error));
      for (const name of progress.pending.keys()) progress.pending.set(name, { error: message });
    });
  }
  return resultOf(composite, steps, progress);
}

/** Ordered steps stop at the first failure, since a later one may rely on it. */
async function runSteps(
  host: ToolHost,
  composite: Composite,
  steps: BoundStep[],
  call: Call,
  { ended, pending }: Progress,
): Promise<void> {
  const caller = stepCaller(call.caller);
  const lookup = lookupOf(composite, call.arguments, ended);
  const run = async (step: BoundStep): Promise<Outcome> => {
    let isPending = false;
    const onPending = (): void => {
      isPending = true;
    };
    const outcome = await runStep(host, step, lookup, { ...call, caller: { ...caller, onPending } });
    (isPending ? pending : ended).set(step.name, outcome);
    return outcome;
  };
  const left = steps.filter(({ name }) => !ended.has(name));
  if (composite.parallel) await Promise.all(left.map(run));
  else for (const step of left) if ('error' in (await run(step))) break;
}

async function runStep(host: ToolHost, step: BoundStep, lookup: Lookup, call: Call): Promise<Outcome> {
  const { name, tool, target, args = {} } = step;
  const { caller } = call;
  if (caller.cancellation.reason) throw caller.cancellation.reason;
  if (!target) return { error: `The server of ${tool} is not enabled.` };
  try {
    const wanted = stepTool(target.server, target.tool);
    const { value: result } = await callOn(host, call, wanted, fillArguments(args, lookup));
    caller.progress?.({ message: `Step ${name} has ended` });
    if (result.isError !== true) return { result, value: valueOfResult(result) };
    return { error: failureOf(result) };
  } catch (error) {
    if (error instanceof UnknownTool) return { error: `The tool ${tool} is not available in this view.` };
    if (error instanceof RpcError || error instanceof Fault) return { error: error.message };
    throw error;
  }
}

/** No step's result is lost, whatever became of the others. */
function resultOf({ parallel }: Composite, steps: BoundStep[], { ended, pending }: Progress): Payload {
  const [waiting] = pending.keys();
  const failed = [...ended].find(([, outcome]) => 'error' in outcome)?.[0];
  const cause = waiting === undefined ? `"${failed}" failed` : `"${waiting}" waits for approval`;
  const notRun: Outcome = { error: `Not run, since the step ${cause}.` };
  const outcomes = steps.map(({ name }) => [name, ended.get(name) ?? pending.get(name) ?? notRun] as const);
  const successes = outcomes.flatMap(([, outcome]) => ('result' in outcome ? outcome : []));
  const blocks = successes.flatMap(({ result }) =>
    blocksOf(result).filter((block) => textOfBlock(block) === undefined),
  );
  const values = outcomes.map(([name, outcome]) => [name, 'error' in outcome ? outcome : outcome.value]);
  const isError = parallel ? successes.length === 0 : successes.length < steps.length;
  return jsonResult(Object.fromEntries(values), { blocks, isError });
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
