import { inputSchemaOf } from '../../admin/describe.ts';
import type { AdminParts, Operation, Performer } from '../../admin/operation.ts';
import { perform } from '../../admin/perform.ts';
import { OPERATIONS } from '../../admin/registry.ts';
import { didYouMean } from '../../config/nearest.ts';
import { VERSION } from '../../config/package.ts';
import { MetaKey } from '../../protocol/envelope.ts';
import { ErrorCode, RpcError } from '../../protocol/errors.ts';
import { Fault } from '../../protocol/fault.ts';
import { isObject, type Json, type JsonObject } from '../../protocol/json.ts';
import type { Request } from '../../protocol/jsonrpc.ts';
import { errorResult, type Tool } from '../../protocol/mcp.ts';
import { type Era, eraOf, isRevision, NEWEST_LEGACY, REVISIONS } from '../../protocol/revisions.ts';

const SERVER_INFO = { name: 'toolyard-admin', version: VERSION };
const UNCACHED = { ttlMs: 0, cacheScope: 'private' };
const GREETING = {
  capabilities: { tools: {} },
  instructions:
    'Administers a Toolyard MCP gateway. To change it: config_get, edit the whole configuration (config_schema ' +
    'describes it), config_preview, then config_apply with base_revision. Leave [masked:…] values as they are. ' +
    'Approvals, held tools, secrets and keys are for a person, in the console or the CLI, and so is any change ' +
    'that lifts an approval or a hold.',
};

/** The result of one request to the admin MCP endpoint. Throws an `RpcError`. */
export async function adminResult(
  { method, params }: Request,
  era: Era,
  performer: Performer,
  parts: AdminParts,
): Promise<JsonObject> {
  if (method === 'tools/list') return { tools: toolsFor(performer), ...(era === 'modern' ? UNCACHED : {}) };
  if (method === 'tools/call') return callTool(params, performer, parts);
  if (era === 'legacy' && method === 'ping') return {};
  if (era === 'legacy' && method === 'initialize') {
    const wanted = params.protocolVersion;
    const protocolVersion = isRevision(wanted) && eraOf(wanted) === 'legacy' ? wanted : NEWEST_LEGACY;
    return { protocolVersion, serverInfo: SERVER_INFO, ...GREETING };
  }
  if (era === 'modern' && method === 'server/discover') {
    return {
      supportedVersions: [...REVISIONS],
      ...GREETING,
      ...UNCACHED,
      _meta: { [MetaKey.serverInfo]: SERVER_INFO },
    };
  }
  throw new RpcError(ErrorCode.methodNotFound, `Method not found: ${method.slice(0, 100)}`);
}

/** Listing and calling read this one table, so a model can call only what it is shown. */
function offeredTo({ principal }: Performer): Map<string, { name: string; operation: Operation }> {
  const offered = Object.entries<Operation>(OPERATIONS).filter(
    ([, { forModels, right }]) => forModels && principal.rights.includes(right),
  );
  return new Map(offered.map(([name, operation]) => [name.replaceAll('.', '_'), { name, operation }]));
}

function toolsFor(performer: Performer): Tool[] {
  return [...offeredTo(performer)].map(([name, { operation }]) => ({
    name,
    description: operation.summary,
    inputSchema: inputSchemaOf(operation),
    annotations: { readOnlyHint: operation.readOnly },
  }));
}

async function callTool(params: JsonObject, performer: Performer, parts: AdminParts): Promise<JsonObject> {
  const offered = offeredTo(performer);
  const wanted = String(params.name).slice(0, 100);
  const tool = offered.get(wanted);
  if (!tool)
    throw new RpcError(ErrorCode.invalidParams, `Unknown tool: ${wanted}.${didYouMean(wanted, offered.keys())}`);
  try {
    const result = ((await perform(tool.name, params.arguments ?? {}, performer, parts)) ?? {}) as Json;
    // Before the modern era, structured content must be an object.
    const structuredContent = isObject(result) ? result : { result };
    return { content: [{ type: 'text', text: JSON.stringify(structuredContent) }], structuredContent };
  } catch (error) {
    if (error instanceof Fault) return errorResult(error.message).value;
    throw error;
  }
}
