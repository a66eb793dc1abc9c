import * as z from 'zod';
import { hostOf } from '../../config/dialects/clients.ts';
import type { WantedValue } from '../../config/dialects/converted.ts';
import { Merge } from '../../config/dialects/merge.ts';
import { findSources, SOURCE_NAMES, type Source, titleOf } from '../../config/dialects/products.ts';
import { needsOf } from '../../config/needs.ts';
import { DEFAULT_VIEW, includesWhole, viewsOf } from '../../config/selection.ts';
import { own } from '../../protocol/json.ts';
import { readSecrets } from '../../store/secrets.ts';
import { mergeInput, mergeIntoWorkspace } from '../config/merging.ts';
import { type OperationContext, operation } from '../operation.ts';

const source = z.strictObject({
  from: z.enum(SOURCE_NAMES).optional().describe('Whose file it is. Detected when absent.'),
  file: z.string().min(1).describe("A path on the gateway's host. With `text`, only the name that it had."),
  text: z.string().optional().describe("The file's content."),
});

const input = z.strictObject({ sources: z.array(source).min(1).max(100), ...mergeInput });

async function read(each: Source, existing: string[]) {
  return (await import('../../config/dialects/sources.ts')).readSource(each, existing);
}

function importSources({ sources, ...options }: z.output<typeof input>, apply: boolean, context: OperationContext) {
  const note = `import ${sources.map(({ from, file }) => from ?? file).join(', ')}`;
  return mergeIntoWorkspace(context, { ...options, apply, note }, async (merge) => {
    const reports = [];
    const wanted: WantedValue[] = [];
    for (const each of sources) {
      const imported = await read(each, Object.keys(merge.config.mcp_servers ?? {}));
      const { from = null, notes, needs } = imported;
      wanted.push(...needs);
      reports.push({ file: each.file, from, title: from && titleOf(from), ...merge.add(imported), notes });
    }
    const servers = reports.flatMap((each) => each.servers).filter(({ action }) => action !== 'kept');
    return { report: { sources: reports }, servers: [...new Set(servers.map(({ name }) => name))], wanted };
  });
}

export const importOperations = {
  'import.find': operation({
    summary: "Finds the clients' files on the gateway's host, with the servers in each.",
    right: 'operator',
    readOnly: true,
    forModels: false,
    input: z.strictObject({ folder: z.string().optional().describe("A project's folder to look in too.") }),
    async run({ folder }, { settings }) {
      const host = hostOf(settings.environment);
      const found = findSources(undefined, host, folder ?? host.home).map(async ({ from, file }) => {
        const about = { from, file, title: from && titleOf(from) };
        return read({ from, file }, []).then(
          ({ config }) => ({ ...about, servers: Object.keys(config.mcp_servers ?? {}), error: null }),
          (error: Error) => ({ ...about, servers: [], error: error.message }),
        );
      });
      return Promise.all(found);
    },
  }),

  'import.preview': operation({
    summary: "Shows what importing clients' or other gateways' files would do. It stores nothing.",
    right: 'operator',
    readOnly: true,
    forModels: false,
    input,
    run: (given, context) => importSources(given, false, context),
  }),

  'import.apply': operation({
    summary: "Merges clients' or other gateways' files into the workspace, moving their credentials into secrets.",
    right: 'operator',
    readOnly: false,
    forModels: false,
    input,
    run: (given, context) => importSources(given, true, context),
  }),

  'import.served': operation({
    summary: "Tells which entries of a client's file a view serves whole, so that the client needs them no more.",
    right: 'operator',
    readOnly: true,
    forModels: false,
    input: z.strictObject({ source, view: z.string().default(DEFAULT_VIEW) }),
    async run(given, { store, workspace }) {
      const { config, variables } = workspace;
      const view = own(viewsOf(config), workspace.view(given.view).name) ?? {};
      const merge = new Merge(config, await readSecrets(store, workspace.id), false);
      const entries = Object.entries((await read(given.source, [])).config.mcp_servers ?? {});
      return entries.map(([name, entry]) => {
        const server = merge.sameConnection(entry).find((each) => includesWhole(view, each));
        const unset = needsOf(entry).find((need) => !need.optional && !variables.sourceOf(need.name));
        const lack =
          server === undefined ? `the view "${given.view}" does not serve it` : unset && `${unset.name} is not set`;
        return { name, served: !lack, reason: lack ?? null };
      });
    },
  }),
};
