import { RpcError } from '../protocol/errors.ts';
import { Fault } from '../protocol/fault.ts';
import type { JsonObject } from '../protocol/json.ts';
import { errorResult, type Tool } from '../protocol/mcp.ts';
import type { Caller } from '../upstream/caller.ts';
import { isForModel } from '../views/apps.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { Answer } from './answer.ts';
import { argumentsOf } from './dialect.ts';
import { type ChatMessage, type ToolCall, withEveryResult } from './messages.ts';
import type { Model } from './model.ts';

export type TurnEvent =
  /** More of the answer, or of the thinking before it. */
  | { type: 'text' | 'reasoning'; text: string }
  /** A call starts. Questions and progress until its result are about it. */
  | ({ type: 'call' } & ToolCall)
  /** A message is complete, and saved. */
  | { type: 'message'; message: ChatMessage };

/** One message from the user, and all that the model does about it. */
export interface Turn {
  workspace: Workspace;
  model: Model;
  view: string;
  /** The exposed names that the model is offered. Absent: all. */
  tools: string[] | undefined;
  system: string;
  maxRounds: number;
  caller: Caller;
  /** The conversation so far. `save` adds to it. */
  messages: readonly ChatMessage[];
  save(message: ChatMessage): Promise<void>;
  emit(event: TurnEvent): void;
}

export interface TurnEnd {
  /** `length`: the model ran into its limit on tokens. */
  stop: 'done' | 'max_rounds' | 'length';
  rounds: number;
  usage: Answer['usage'];
}

/** Asks the model and runs its calls, one at a time, until it calls nothing more or its rounds are used up. */
export async function runTurn(turn: Turn): Promise<TurnEnd> {
  const usage = { input_tokens: 0, output_tokens: 0 };
  await turn.workspace.whenListable(turn.view);
  for (let rounds = 1; ; rounds++) {
    const tools = toolsOf(turn);
    const answer = await askModel(turn, tools);
    usage.input_tokens += answer.usage.input_tokens;
    usage.output_tokens += answer.usage.output_tokens;
    // The last call of an answer that was cut short may be only a part of what the model meant.
    const calls = answer.end?.isCutShort ? [] : answer.calls();
    await turn.save({ role: 'assistant', text: answer.text, calls });
    if (calls.length === 0) return { stop: answer.end?.isCutShort ? 'length' : 'done', rounds, usage };
    for (const call of calls) {
      turn.caller.cancellation.signal.throwIfAborted();
      turn.emit({ type: 'call', ...call });
      const started = performance.now();
      const result = await resultOf(call, tools, turn);
      await turn.save({
        role: 'tool',
        id: call.id,
        name: call.name,
        result,
        ms: Math.round(performance.now() - started),
      });
    }
    if (rounds >= turn.maxRounds) return { stop: 'max_rounds', rounds, usage };
  }
}

/** The readers of cached output are always offered, since any result may turn into a preview that names them. */
function toolsOf({ workspace, view, tools: chosen }: Turn): Tool[] {
  const wanted = chosen && new Set(chosen);
  if (wanted?.size === 0) return [];
  return [...workspace.view(view).routes.values()]
    .filter(({ name, target }) => !wanted || wanted.has(name) || (typeof target === 'function' && isReader(name)))
    .map(({ tool }) => tool)
    .filter(isForModel);
}

const isReader = (name: string): boolean => name.endsWith('_cached_output');

/** What was written before a stop or a failure is kept, as the user has seen it. */
async function askModel(turn: Turn, tools: Tool[]): Promise<Answer> {
  const { workspace, model, caller, view } = turn;
  const system = [turn.system, workspace.view(view).instructions].filter(Boolean).join('\n\n');
  const prompt = { system: workspace.masker.text(system), messages: withEveryResult([...turn.messages]), tools };
  const answer = new Answer();
  try {
    await model.ask(prompt, caller.cancellation.signal, (piece) => {
      answer.add(piece);
      if (piece.type === 'text' || piece.type === 'reasoning') turn.emit(piece);
    });
    if (!answer.end) throw new Fault('failed', "The model's answer broke off. Send a message to go on.");
    return answer;
  } catch (error) {
    if (answer.text) await turn.save({ role: 'assistant', text: answer.text, calls: [] });
    throw error;
  }
}

async function resultOf(call: ToolCall, offered: Tool[], { workspace, view, caller }: Turn): Promise<JsonObject> {
  if (!offered.some(({ name }) => name === call.name)) {
    return errorResult(`There is no tool named "${call.name}" in this conversation.`).value;
  }
  const args = argumentsOf(call);
  if (!args) return errorResult('The arguments are not a valid JSON object, so the call did not run.').value;
  try {
    return (await workspace.pipeline.call(view, { name: call.name, arguments: args }, caller)).value;
  } catch (error) {
    if (error instanceof RpcError) return errorResult(error.message).value;
    throw error;
  }
}
