import * as z from 'zod';
import { didYouMean } from '../../config/nearest.ts';
import { needsOf } from '../../config/needs.ts';
import { checkShape } from '../../config/problems.ts';
import { shortNameOf } from '../../config/registry-entry.ts';
import { type Config, configSchema, type ServerConfig } from '../../config/schema.ts';
import { Fault } from '../../protocol/fault.ts';
import { own } from '../../protocol/json.ts';
import { editConfig } from '../config/edit.ts';
import { mergeInput, mergeIntoWorkspace } from '../config/merging.ts';
import { jsonObject } from '../inputs.ts';
import { type OperationContext, operation } from '../operation.ts';
import { signOut, targetIfComplete } from '../sign-out.ts';
import { catalogEntry } from './catalog.ts';

const addInput = z.strictObject({
  name: z.string().optional().describe("Default: the catalog entry's."),
  catalog: z.string().optional().describe('An entry of the catalog or the registry to start from.'),
  server: jsonObject.default({}).describe("Its entry. `args`, `env` and `headers` add to a catalog entry's."),
  preview: z.boolean().default(false).describe('Only shows what would change.'),
  ...mergeInput,
});

async function wantedEntry({ name, catalog, server: given }: z.output<typeof addInput>, context: OperationContext) {
  const known = catalog === undefined ? undefined : await catalogEntry(catalog, context.settings.environment);
  const chosenName = name ?? (known && shortNameOf(known.name));
  if (chosenName === undefined) throw new Fault('invalid', 'Give a "name" or a "catalog" entry.');
  const checked = checkShape(configSchema, { mcp_servers: { [chosenName]: given } });
  if ('problems' in checked) throw new Fault('invalid', checked.problems.map(({ message }) => message).join('\n'));
  const server: ServerConfig = { ...known?.server, ...own(checked.value.mcp_servers, chosenName) };
  const { args, env, headers } = known?.server ?? {};
  if (known?.argument && server.args === args) {
    throw new Fault(
      'invalid',
      `${known.title} needs an argument: ${known.argument.replace(/^./, (first) => first.toLowerCase())}.`,
    );
  }
  if (args && server.args !== args) server.args = [...args, ...(server.args ?? [])];
  if (env) server.env = { ...env, ...server.env };
  if (headers) server.headers = { ...headers, ...server.headers };
  return { name: chosenName, server, wanted: known?.secrets ?? [] };
}

/** Takes the server out of every view too. */
function without(name: string, config: Config): Config {
  delete config.mcp_servers?.[name];
  for (const view of Object.values(config.tool_views ?? {})) {
    delete view.tools?.[name];
    view.include_all_servers &&= view.include_all_servers.filter((each) => each !== name);
    view.exclude_servers &&= view.exclude_servers.filter((each) => each !== name);
  }
  return config;
}

function compositesCalling(name: string, { tool_views: views = {} }: Config): string[] {
  return Object.entries(views).flatMap(([view, { composite_tools: composites = {} }]) =>
    Object.entries(composites).flatMap(([composite, { steps = [], parallel = {} }]) =>
      [...steps, ...Object.values(parallel)].some(({ tool }) => tool.startsWith(`${name}.`))
        ? `${view}/${composite}`
        : [],
    ),
  );
}

export const serverEntryOperations = {
  'servers.add': operation({
    summary: 'Adds a server: a command, a URL, or an entry of the catalog. Credentials in it become secrets.',
    right: 'operator',
    readOnly: false,
    forModels: false,
    input: addInput,
    async run(input, context) {
      const { name, server, wanted } = await wantedEntry(input, context);
      return mergeIntoWorkspace(context, { ...input, apply: !input.preview, note: `add ${name}` }, async (merge) => {
        const [added] = merge.add({ config: { mcp_servers: { [name]: server } }, secrets: {} }).servers;
        if (added?.action !== 'kept') return { report: { name }, servers: [name], wanted };
        throw new Fault(
          'conflict',
          `There is another server named "${name}". Choose another name, or add --overwrite.`,
        );
      });
    },
  }),

  'servers.remove': operation({
    summary: 'Removes a server, and takes it out of every view. Its sign-ins go, and its secrets stay.',
    right: 'operator',
    readOnly: false,
    forModels: true,
    input: z.strictObject({ name: z.string() }),
    async run({ name }, context) {
      const { workspace } = context;
      const target = targetIfComplete(name, workspace);
      let used: string[] = [];
      const edit = (draft: Config): Config => {
        const server = own(draft.mcp_servers, name);
        const names = Object.keys(draft.mcp_servers ?? {});
        if (!server) throw new Fault('not_found', `There is no server named "${name}".${didYouMean(name, names)}`);
        const callers = compositesCalling(name, draft);
        if (callers.length > 0)
          throw new Fault('conflict', `"${name}" is called by the composite ${callers.join(', ')}. Change that first.`);
        used = needsOf(server).map((need) => need.name);
        return without(name, draft);
      };
      const { revision } = await editConfig(context, edit, { note: `remove ${name}` });
      await signOut({ workspace: workspace.id, server: name }, target, context);
      const stillUsed = new Set(
        Object.values(workspace.config.mcp_servers ?? {})
          .flatMap(needsOf)
          .map((need) => need.name),
      );
      const unused = used.filter((each) => !stillUsed.has(each) && workspace.variables.sourceOf(each) === 'stored');
      return { name, revision, unused_secrets: [...new Set(unused)] };
    },
  }),
};
