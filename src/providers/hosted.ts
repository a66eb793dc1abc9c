import { didYouMean } from '../config/nearest.ts';
import type { ProviderTool } from '../config/provider.ts';
import { ErrorCode, RpcError } from '../protocol/errors.ts';
import { Fault } from '../protocol/fault.ts';
import { isObject, type Json, type JsonObject } from '../protocol/json.ts';
import { errorResult, type Tool } from '../protocol/mcp.ts';
import { Payload } from '../protocol/payload.ts';
import { MODERN } from '../protocol/revisions.ts';
import type { Caller } from '../upstream/caller.ts';
import type { Connection } from '../upstream/server.ts';
import type { Hosting } from './hosting.ts';

/** One tool of a provider. */
export interface HostedTool {
  definition: Tool;
  /** By argument, the variable that fills it at each call. */
  secrets?: Record<string, string>;
  /** Its arguments hold the secrets. A `Fault` that it throws becomes an `isError` result. */
  run(args: JsonObject, caller: Caller): Promise<Payload>;
}

export interface HostedServer {
  /** What `status` shows, such as `python` or `rest`. */
  transport: string;
  tools: HostedTool[];
  close(): Promise<void>;
}

/** A connection that is answered in this process. */
export function hostedConnection({ transport, tools, close }: HostedServer, hosting: Hosting): Connection {
  const byName = new Map(tools.map((tool) => [tool.definition.name, tool]));
  const request = async (method: string, params: JsonObject, caller?: Caller): Promise<Payload> => {
    if (method === 'tools/list') return listOf(tools.map(({ definition }) => definition));
    if (method !== 'tools/call' || !caller) throw new RpcError(ErrorCode.methodNotFound, `Method not found: ${method}`);
    const tool = byName.get(String(params.name));
    if (!tool) throw new RpcError(ErrorCode.invalidParams, `Unknown tool "${params.name}"`);
    try {
      const args = isObject(params.arguments) ? params.arguments : {};
      return await tool.run(withSecrets(args, tool.secrets, hosting), caller);
    } catch (error) {
      if (error instanceof Fault) return errorResult(error.message);
      throw error;
    }
  };
  return { transport, revision: MODERN, capabilities: { tools: {} }, request, close };
}

/** As bytes, so that it reads like any server's list: without fields that are `undefined`. */
function listOf(tools: Tool[]): Payload {
  return Payload.fromBytes(Buffer.from(JSON.stringify({ tools })));
}

/** A secret overrides a caller's argument of the same name. */
export function withSecrets(args: JsonObject, secrets: HostedTool['secrets'], hosting: Hosting): JsonObject {
  if (!secrets) return args;
  const filled = Object.entries(secrets).map(([argument, variable]) => [argument, hosting.secret(variable)]);
  return { ...args, ...Object.fromEntries(filled) };
}

/** What a handler gets for an argument that is left out: its `default`, or null for those that the code `needs`. */
export function defaultsOf({ input_schema }: ProviderTool, needs: Json = []): JsonObject {
  const properties = isObject(input_schema?.properties) ? Object.entries(input_schema.properties) : [];
  const defaults = properties.flatMap(([name, schema]) => {
    if (isObject(schema) && schema.default !== undefined) return [[name, schema.default]];
    return Array.isArray(needs) && needs.includes(name) ? [[name, null]] : [];
  });
  return Object.fromEntries(defaults);
}

/** The entries of `tools` that are published. */
export function enabledTools({ provider }: Hosting): ProviderTool[] {
  return (provider.tools ?? []).filter(({ enabled }) => enabled !== false);
}

/** What clients see of an entry, over what its code, server or document says. Secrets leave the schema. */
export function definitionOf(entry: ProviderTool, found?: Partial<Tool>): Tool {
  const schema = { type: 'object', ...(entry.input_schema ?? found?.inputSchema ?? { properties: {} }) };
  return {
    ...found,
    name: entry.name,
    title: entry.title ?? found?.title,
    description: entry.description || found?.description,
    inputSchema: withoutProperties(schema, Object.keys(entry.secrets?.env ?? {})),
    outputSchema: entry.output_schema ? { type: 'object', ...entry.output_schema } : found?.outputSchema,
    annotations: entry.annotations ? { ...found?.annotations, ...entry.annotations } : found?.annotations,
  };
}

function withoutProperties(schema: JsonObject, names: string[]): JsonObject {
  if (names.length === 0) return schema;
  const { properties, required } = schema;
  const kept = isObject(properties) ? Object.entries(properties).filter(([name]) => !names.includes(name)) : undefined;
  return {
    ...schema,
    properties: kept && Object.fromEntries(kept),
    required: Array.isArray(required) ? required.filter((name) => !names.includes(String(name))) : undefined,
  };
}

/** The function of an entry, among those that its code has. Throws a `Fault` when it is missing. */
export function functionOf(entry: ProviderTool, functions: string[]): string {
  const name = entry.function ?? entry.name;
  if (functions.includes(name)) return name;
  const hint = didYouMean(name, functions) || ` It has: ${functions.slice(0, 20).join(', ') || 'none'}.`;
  throw new Fault('invalid', `the tool "${entry.name}" needs a function "${name}", which its code lacks.${hint}`);
}
