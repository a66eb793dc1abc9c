import type { ProviderTool } from '../config/provider.ts';
import { isObject, type JsonObject } from '../protocol/json.ts';
import type { Tool } from '../protocol/mcp.ts';
import { Payload } from '../protocol/payload.ts';
import { dialCommand } from '../upstream/dial.ts';
import type { Connection } from '../upstream/server.ts';
import { definitionOf, enabledTools, withSecrets } from './hosted.ts';
import type { Hosting, ProviderDial } from './hosting.ts';
import { setUp } from './setup/set-up.ts';
import { launchIn, wordsOf } from './setup/workshop.ts';

/** An MCP server that is set up first, and then run like any command. */
export const dialPackage: ProviderDial = async (hosting, context) => {
  const { provider } = hosting;
  const words = wordsOf((provider.package ?? provider.npx)?.command ?? '', hosting);
  const connection = await dialCommand(launchIn(await setUp(hosting, context), words), hosting.era, context);
  return provider.tools ? withChosenTools(connection, hosting) : connection;
};

/** Lists only the entries of `tools`. A view can call nothing that is not listed. */
function withChosenTools(connection: Connection, hosting: Hosting): Connection {
  const entries = new Map(enabledTools(hosting).map((entry) => [entry.name, entry]));
  const secrets = new Map<unknown, Record<string, string>>();

  const choose = (page: Payload): Payload => {
    const listed = page.field('tools');
    const tools = (Array.isArray(listed) ? listed : []).filter(isObject).flatMap((tool) => {
      const entry = entries.get(String(tool.name));
      if (!entry) return [];
      secrets.set(entry.name, secretArguments(entry, tool));
      return definitionOf(entry, tool as Tool);
    });
    return Payload.fromBytes(page.edit({ tools }).bytes);
  };

  const request: Connection['request'] = async (method, params, caller) => {
    if (method === 'tools/list') return choose(await connection.request(method, params, caller));
    if (method !== 'tools/call') return connection.request(method, params, caller);
    const args = withSecrets(isObject(params.arguments) ? params.arguments : {}, secrets.get(params.name), hosting);
    return connection.request(method, { ...params, arguments: args }, caller);
  };
  return { ...connection, request };
}

/** The server has every secret in its environment. It gets one as an argument too when its tool takes that. */
function secretArguments(entry: ProviderTool, { inputSchema }: JsonObject): Record<string, string> {
  const taken = isObject(inputSchema) && isObject(inputSchema.properties) ? inputSchema.properties : {};
  return Object.fromEntries(Object.entries(entry.secrets?.env ?? {}).filter(([name]) => Object.hasOwn(taken, name)));
}
