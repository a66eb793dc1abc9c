import * as z from 'zod';
import { parseConfig } from '../../config/load.ts';
import { exposedName, prefixOf } from '../../config/names.ts';
import { ConfigError } from '../../config/problems.ts';
import type { Config } from '../../config/schema.ts';
import { toolSettings, viewsOf } from '../../config/selection.ts';
import { toYaml } from '../../config/yaml.ts';
import { Fault } from '../../protocol/fault.ts';
import { own } from '../../protocol/json.ts';
import type { Tool } from '../../protocol/mcp.ts';
import { riskOf } from '../../views/risk.ts';
import type { Source } from '../../views/view.ts';
import { editedConfig } from '../config/edit.ts';
import { jsonObject } from '../inputs.ts';
import { operation } from '../operation.ts';

const CHARACTERS_PER_TOKEN = 4;
const LONGEST_SUMMARY = 240;

const draft = jsonObject.describe('A whole configuration, applied or not.');

/** What a model is given of a tool, which `_meta` is no part of. */
function tokensOf({ name, description, inputSchema }: Tool): number {
  return Math.ceil(JSON.stringify({ name, description, inputSchema }).length / CHARACTERS_PER_TOKEN);
}

/** A tool as its server's entry leaves it, before any view has its say. */
function choiceOf({ server, config }: Source, tool: Tool) {
  const { allowed, settings } = toolSettings(server.name, config, {}, tool.name);
  const { level, reasons, isReadOnly } = riskOf(tool, config, settings, false);
  return {
    name: tool.name,
    exposed_name: settings.name ?? exposedName(prefixOf(server.name, config), tool.name),
    summary: tool.description?.trim().slice(0, LONGEST_SUMMARY) ?? '',
    risk: { level, reasons },
    read_only: isReadOnly,
    allowed,
    require_approval: settings.require_approval === true,
    tokens: tokensOf(tool),
  };
}

export const draftOperations = {
  'draft.choices': operation({
    summary: 'Lists every tool that a view could choose, by server, with its risk and its cost in tokens.',
    right: 'admin',
    readOnly: true,
    forModels: false,
    input: z.strictObject({}),
    async run(_input, { workspace }) {
      return workspace.servers.sources.map((source) => ({
        server: source.server.name,
        tools: (source.server.catalog?.tools ?? []).map((tool) => choiceOf(source, tool)),
      }));
    },
  }),

  'draft.view': operation({
    summary: 'Compiles one view of a configuration over the running servers: its names, and what they cost in tokens.',
    right: 'admin',
    readOnly: true,
    forModels: false,
    input: z.strictObject({ config: draft, view: z.string() }),
    async run({ config, view: name }, context) {
      const { views, servers, config: served } = context.workspace;
      const drafted = await editedConfig(context, () => config as Config);
      const viewConfig = own(viewsOf(drafted), name);
      if (!viewConfig) throw new Fault('not_found', `That configuration has no view named "${name}".`);
      const staying = servers.sources.filter(({ server }) => {
        const entry = own(drafted.mcp_servers, server.name);
        return entry ? entry.enabled !== false : !own(served.mcp_servers, server.name);
      });
      const { routes, tools, withheld, warnings } = views.plan(name, viewConfig, staying);
      return {
        listed: [...routes.values()].map((route) => ({ name: route.name, tokens: tokensOf(route.tool) })),
        reachable: tools.size,
        withheld: [...withheld],
        warnings: [...warnings],
      };
    },
  }),

  'draft.write': operation({
    summary: 'Writes a configuration as text.',
    right: 'admin',
    readOnly: true,
    forModels: false,
    input: z.strictObject({ config: draft, format: z.enum(['yaml', 'json']) }),
    async run({ config, format }) {
      return { text: format === 'yaml' ? toYaml(config) : `${JSON.stringify(config, undefined, 2)}\n` };
    },
  }),

  'draft.read': operation({
    summary: 'Reads YAML or JSON text as a configuration, or gives each problem with its line.',
    right: 'admin',
    readOnly: true,
    forModels: false,
    input: z.strictObject({ text: z.string() }),
    async run({ text }) {
      try {
        return { config: parseConfig(text, 'configuration'), problems: [] };
      } catch (error) {
        if (error instanceof ConfigError) return { config: undefined, problems: error.problems };
        throw error;
      }
    },
  }),
};
