import { ErrorCode, RpcError } from '../protocol/errors.ts';
import { messageOf } from '../protocol/fault.ts';
import { isObject, type Json, type JsonObject } from '../protocol/json.ts';
import type { Catalog, Tool } from '../protocol/mcp.ts';
import { annotationFault, withoutAnnotations } from '../protocol/param-headers.ts';
import { MODERN } from '../protocol/revisions.ts';
import type { Masker } from '../safety/mask.ts';
import { repairTool } from './repair.ts';
import type { Connection } from './server.ts';

const MOST_PAGES = 10_000;
const MOST_ITEMS = 100_000;
const MOST_WARNINGS = 50;

export interface FetchedCatalog {
  /** The very same object as before, when nothing changed. */
  catalog: Catalog;
  warnings: string[];
  /** The server's own spelling of each name and URI that held a secret, by the masked one that the catalog has. */
  unmasked: Map<unknown, string>;
}

/** Reads all that a server lists. Only a failure to list its tools fails the whole. */
export async function fetchCatalog(
  connection: Connection,
  masker: Masker,
  previous?: Catalog,
): Promise<FetchedCatalog> {
  const warnings = new Set<string>();
  const warn = (warning: string): void => {
    if (warnings.size < MOST_WARNINGS) warnings.add(masker.text(warning));
  };
  const { capabilities, instructions } = connection;
  const mirrorsArguments = connection.transport === 'http' && connection.revision === MODERN;
  const unmasked = new Map<unknown, string>();
  const mask = (item: Json, key: string): Json => {
    const masked = masker.value(item);
    if (masked === item || !isObject(item) || !isObject(masked)) return masked;
    const [real, shown] = [item[key], masked[key]];
    if (typeof real === 'string' && real !== shown && !unmasked.has(shown)) unmasked.set(shown, real);
    return masked;
  };
  const list = async <T>(capability: string, method: string, field: string, key: string): Promise<T[]> => {
    if (!capabilities[capability]) return [];
    const items = await drain(connection, method, field, warn).catch((error) => {
      warn(`${method} failed: ${messageOf(error)}`);
      return [];
    });
    const isSound = (item: Json): boolean => isObject(item) && typeof item[key] === 'string';
    return items.filter(isSound).map((item) => mask(item, key)) as T[];
  };
  const [tools, prompts, resources, resourceTemplates] = await Promise.all([
    offersTools(capabilities) ? drain(connection, 'tools/list', 'tools', warn) : [],
    list<Catalog['prompts'][0]>('prompts', 'prompts/list', 'prompts', 'name'),
    list<Catalog['resources'][0]>('resources', 'resources/list', 'resources', 'uri'),
    list<Catalog['resourceTemplates'][0]>('resources', 'resources/templates/list', 'resourceTemplates', 'uriTemplate'),
  ]);
  const maskedTools = tools.map((tool) => mask(tool, 'name'));
  const catalog: Catalog = {
    capabilities,
    instructions: instructions && masker.text(instructions),
    tools: soundTools(maskedTools, previous?.tools ?? [], mirrorsArguments, warn),
    prompts,
    resources,
    resourceTemplates,
  };
  return { catalog: previous && isSame(previous, catalog) ? previous : catalog, warnings: [...warnings], unmasked };
}

/** Some servers have tools but declare nothing at all. */
function offersTools({ tools, prompts, resources }: JsonObject): boolean {
  return tools !== undefined || (prompts === undefined && resources === undefined);
}

async function drain(
  connection: Connection,
  method: string,
  field: string,
  warn: (text: string) => void,
): Promise<Json[]> {
  const items: Json[] = [];
  const cursors = new Set<string>();
  for (let params: JsonObject = {}; ;) {
    const page = await connection.request(method, params).catch(emptyWhenUnknown);
    const { [field]: listed, nextCursor: cursor } = page?.value ?? {};
    // An empty cursor is a cursor, but some servers write it for none, and then begin again.
    if (params.cursor === '' && typeof cursor === 'string' && cursors.has(cursor)) return items;
    if (Array.isArray(listed)) for (const item of listed) items.push(item);
    if (typeof cursor !== 'string') return items;
    if (cursors.has(cursor) || cursors.size >= MOST_PAGES || items.length >= MOST_ITEMS) {
      warn(`${method} ${cursors.has(cursor) ? 'repeats a cursor' : 'does not end'}, so the rest was not read`);
      return items;
    }
    cursors.add(cursor);
    params = { cursor };
  }
}

function emptyWhenUnknown(error: unknown): undefined {
  if (error instanceof RpcError && error.code === ErrorCode.methodNotFound) return undefined;
  throw error;
}

/** An unchanged tool keeps its object, and with it whatever has been worked out about it. */
function soundTools(
  definitions: Json[],
  previous: Tool[],
  mirrorsArguments: boolean,
  warn: (text: string) => void,
): Tool[] {
  const known = new Map(previous.map((tool) => [tool.name, tool]));
  const tools = new Map<string, Tool>();
  for (const definition of definitions) {
    const repaired = repairTool(definition, warn);
    const tool = repaired && withSoundHeaders(repaired, mirrorsArguments, warn);
    if (!tool) continue;
    const before = known.get(tool.name);
    if (tools.has(tool.name)) warn(`Tool "${tool.name.slice(0, 100)}" is listed twice. The first one counts`);
    else tools.set(tool.name, before && JSON.stringify(before) === JSON.stringify(tool) ? before : tool);
  }
  return [...tools.values()];
}

/** Clients drop a tool over a bad `x-mcp-header`. Where the server will never see a header, only that has to go. */
function withSoundHeaders(tool: Tool, mirrorsArguments: boolean, warn: (text: string) => void): Tool | undefined {
  const fault = annotationFault(tool.inputSchema);
  if (fault === undefined) return tool;
  const outcome = mirrorsArguments ? 'so the tool was left out' : 'which was left out';
  warn(`Tool "${tool.name.slice(0, 100)}" has an x-mcp-header that ${fault}, ${outcome}`);
  return mirrorsArguments ? undefined : { ...tool, inputSchema: withoutAnnotations(tool.inputSchema) };
}

function isSame({ tools: before, ...restBefore }: Catalog, { tools, ...rest }: Catalog): boolean {
  const sameTools = before.length === tools.length && tools.every((tool, index) => tool === before[index]);
  return sameTools && JSON.stringify(restBefore) === JSON.stringify(rest);
}
