import { splitToolReference } from '../config/composites.ts';
import { didYouMean } from '../config/nearest.ts';
import { RpcError } from '../protocol/errors.ts';
import type { JsonObject } from '../protocol/json.ts';
import { errorResult } from '../protocol/mcp.ts';
import type { Payload } from '../protocol/payload.ts';
import type { Caller } from '../upstream/caller.ts';
import type { Source } from '../views/view.ts';
import type { Pipeline } from './pipeline.ts';
import { stepTool } from './resolve.ts';

const DEEPEST_NESTING = 8;

/** A call that a handler makes as `server.tool`. Whatever stops it, short of cancellation, is an `isError` result. */
export async function callNested(
  pipeline: Pipeline,
  sources: Source[],
  { tool, args, caller }: { tool: string; args: JsonObject; caller: Caller },
): Promise<Payload> {
  const { view, depth = 0 } = caller;
  if (view === undefined) return errorResult(`${tool} was not called: this call belongs to no view.`);
  if (depth >= DEEPEST_NESTING) {
    return errorResult(`${tool} was not called: handlers may call each other ${DEEPEST_NESTING} deep at most.`);
  }
  const servers = sources.map(({ server }) => server);
  const names = servers.map(({ name }) => name);
  const target = splitToolReference(tool, names);
  const server = servers.find(({ name }) => name === target?.server);
  if (!target || !server) {
    const hint = didYouMean(tool.replace(/\..*/s, ''), names);
    return errorResult(`"${tool}" names no running server. Write a tool as "server.tool".${hint}`);
  }
  const wanted = stepTool(server, target.tool);
  const nested: Caller = { ...caller, audience: 'program', depth: depth + 1 };
  return pipeline.run(view, wanted, { name: wanted.name, arguments: args }, nested).catch((error) => {
    if (error instanceof RpcError) return errorResult(error.message);
    throw error;
  });
}
