import type { Limits } from '../config/limits.ts';
import { exposedName } from '../config/names.ts';
import type { Config } from '../config/schema.ts';
import type { Approvals } from '../pipeline/approval/approvals.ts';
import type { OutputCache } from '../pipeline/output-cache.ts';
import type { Pipeline } from '../pipeline/pipeline.ts';
import type { Wanted } from '../pipeline/resolve.ts';
import { Fault } from '../protocol/fault.ts';
import { type Json, type JsonObject, withDoubles } from '../protocol/json.ts';
import { errorResult, type Tool } from '../protocol/mcp.ts';
import type { Payload } from '../protocol/payload.ts';
import type { Masker } from '../safety/mask.ts';
import type { Log } from '../telemetry/log.ts';
import type { Caller } from '../upstream/caller.ts';
import { VERIFIED, withRisk } from '../views/risk.ts';
import type { Call, OwnTool, Route } from '../views/route.ts';
import type { View } from '../views/view.ts';

/** What Toolyard's own tools need from their workspace. Each is read when it is used, since it changes live. */
export interface ToolHost {
  readonly config: Config;
  readonly limits: Limits;
  readonly id: string;
  readonly log: Log;
  readonly masker: Masker;
  readonly variables: { expand(text: string): string };
  readonly pipeline: Pipeline;
  readonly approvals: Approvals;
  readonly outputs: OutputCache;
  view(name: string): View;
  whenListable(view: string): Promise<void> | undefined;
}

export const READ_ONLY = { readOnlyHint: true, openWorldHint: false };

export function objectSchema(properties: JsonObject, required: string[] = []): JsonObject {
  return { type: 'object', properties, ...(required.length > 0 && { required }), additionalProperties: false };
}

/** A route to code in this process. A `Fault` that it throws becomes a result that the model can act on. */
export function ownRoute(tool: Tool, run: OwnTool, { isBounded = true, risk = VERIFIED } = {}): Route {
  const target = (call: Call): Promise<Payload> =>
    run(call).catch((error) => (error instanceof Fault ? errorResult(error.message) : Promise.reject(error)));
  const settings = isBounded ? {} : { cache_output: false };
  return { name: tool.name, tool: withRisk(tool, risk), original: tool, target, settings, validates: true, risk };
}

/** Arguments that the tool's schema has accepted, with plain numbers. */
export function argumentsOf<Shape>(call: Call): Shape {
  return withDoubles(call.arguments) as Shape;
}

/** The name of one of the tools that stand for a whole view or server, such as `P_search_tools`. */
export function scopedName(scope: string, verb: string): string {
  return exposedName('', `${exposedName('', scope)}_${verb}`);
}

/** Enters the pipeline again, as the same principal and in the same view. */
export function callOn(host: ToolHost, call: Call, wanted: Wanted, args: Json, caller = call.caller): Promise<Payload> {
  return host.pipeline.run(
    call.view.name,
    wanted,
    { _meta: call.params._meta, name: wanted.name, arguments: args },
    caller,
  );
}

/** The caller of the many calls that one call makes. Their progress becomes one count, since it may only go up. */
export function stepCaller(caller: Caller, cancellation = caller.cancellation): Caller {
  let progress = 0;
  const report = caller.progress && (({ message }: JsonObject) => caller.progress?.({ progress: ++progress, message }));
  return { ...caller, audience: 'program', cancellation, progress: report };
}
