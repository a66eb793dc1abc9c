import { didYouMean } from '../config/nearest.ts';
import { isPattern } from '../config/patterns.ts';
import type { ToolConfig, ViewConfig } from '../config/schema.ts';
import { isObject, own } from '../protocol/json.ts';
import type { Tool } from '../protocol/mcp.ts';
import type { Source } from './view.ts';

/** Names in the configuration that the server's catalog does not bear out. */
export function warningsOf({ server, config }: Source, view: ViewConfig): string[] {
  const entries = [...Object.entries(config.tools ?? {}), ...Object.entries(own(view.tools, server.name) ?? {})];
  if (!server.catalog || entries.length === 0) return [];
  const tools = new Map(server.catalog.tools.map((tool) => [tool.name, tool]));
  return entries.flatMap(([name, settings]) => {
    const tool = tools.get(name);
    if (tool) return parameterWarnings(`${server.name}.${name}`, tool, settings);
    return isPattern(name) ? [] : `Server "${server.name}" has no tool "${name}".${didYouMean(name, tools.keys())}`;
  });
}

function parameterWarnings(label: string, { inputSchema }: Tool, { parameters = {} }: ToolConfig): string[] {
  const known = Object.keys(isObject(inputSchema.properties) ? inputSchema.properties : {});
  const required = Array.isArray(inputSchema.required) ? inputSchema.required : [];
  return Object.entries(parameters).flatMap(([name, parameter]) => {
    if (!known.includes(name)) return `${label} has no parameter "${name}".${didYouMean(name, known)}`;
    const isUnfillable = parameter.hidden && parameter.default === undefined && required.includes(name);
    return isUnfillable ? `${label} requires "${name}", which is hidden. Give it a "default".` : [];
  });
}
