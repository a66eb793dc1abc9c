import { UnknownTool } from '../../pipeline/resolve.ts';
import { Fault } from '../../protocol/fault.ts';
import type { Json } from '../../protocol/json.ts';
import type { Payload } from '../../protocol/payload.ts';
import { blocksOf, failureOf, jsonResult, textOfBlock, valueOfResult } from '../../protocol/result-value.ts';
import type { Power, Sandbox } from '../../providers/sandbox/sandbox.ts';
import { riskOfCalling } from '../../views/risk.ts';
import type { Call, Route } from '../../views/route.ts';
import type { View } from '../../views/view.ts';
import { callOn, objectSchema, ownRoute, scopedName, stepCaller, type ToolHost } from '../own-tool.ts';
import { type Finder, foundTool } from '../search/finder.ts';

export interface CodeParts {
  host: ToolHost;
  finder: Finder;
  sandbox: Sandbox;
}

export function runCodeRoute(parts: CodeParts, view: View): Route {
  const { script_seconds, script_calls } = parts.host.limits;
  const description = `Runs a TypeScript script that calls tools, and gives only what it returns and prints. \
Call a tool with \`await tools.NAME(args)\`; ${scopedName(view.name, 'describe_tool')} gives its signature. \
A call gives the tool's structured content, else the JSON object or array in its text, else its text, and throws when the tool fails. \
There are no imports, files or network. Limits: ${script_calls} calls, and ${script_seconds} s apart from waiting for them.`;
  const code = { type: 'string', maxLength: 1_000_000, description: 'The body of an async function. Use `return`.' };
  const risk = riskOfCalling([...view.tools.values()]);
  const tool = {
    name: scopedName(view.name, 'run_code'),
    description,
    inputSchema: objectSchema({ code }, ['code']),
    annotations: { readOnlyHint: risk.isReadOnly },
  };
  return { ...ownRoute(tool, (call) => runScript(parts, call), { risk }), runsCode: true };
}

async function runScript(parts: CodeParts, call: Call): Promise<Payload> {
  const { limits } = parts.host;
  const logs: string[] = [];
  try {
    const result = await parts.sandbox.run(
      { kind: 'script', code: unfenced(String(call.arguments.code)) },
      {
        limits,
        principal: call.caller.principal.id,
        seconds: limits.script_seconds,
        memoryMb: limits.script_memory_mb,
        requests: limits.script_calls,
        requestsAtOnce: limits.script_calls,
        powers: { tool: toolPower(parts, call) },
        print: (line) => logs.push(line),
        cancellation: call.caller.cancellation,
      },
    );
    return jsonResult({ result, logs });
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return jsonResult({ error: `The script failed. ${error.message}`, logs }, { isError: true });
  }
}

/** Models often send code as a block of Markdown. Its lines keep their numbers. */
function unfenced(code: string): string {
  return /^```\w*(\r?\n.*)```$/s.exec(code.trim())?.[1] ?? code;
}

/** A script reaches what a search of its view can find, and nothing else. */
function toolPower({ host, finder }: CodeParts, call: Call): Power {
  const caller = stepCaller(call.caller);
  return async ([given, args], cancellation): Promise<Json> => {
    const name = exposedNameFor(String(given), call.view);
    try {
      const { value } = await callOn(host, call, foundTool(name, undefined), args ?? {}, { ...caller, cancellation });
      if (value.isError === true) throw new Fault('failed', failureOf(value));
      const result = valueOfResult(value);
      const hasOtherBlocks = blocksOf(value).some((block) => textOfBlock(block) === undefined);
      return hasOtherBlocks && value.structuredContent === undefined ? { content: value.content } : result;
    } catch (error) {
      if (!(error instanceof UnknownTool)) throw error;
      const near = await finder.suggest({ view: host.view(call.view.name) }, name);
      throw new Fault(
        'not_found',
        `There is no tool named "${name}".${near.length > 0 ? ` Did you mean: ${near.join(', ')}?` : ''}`,
      );
    }
  };
}

/** `tools.get_sum` stands for `tools["get-sum"]`, where no tool has that very name. */
function exposedNameFor(given: string, { tools, withheld }: View): string {
  if (tools.has(given) || withheld.some(({ name }) => name === given)) return given;
  const [only, second] = [...tools.keys()].filter((name) => name.replaceAll('-', '_') === given);
  return only !== undefined && second === undefined ? only : given.slice(0, 200);
}
