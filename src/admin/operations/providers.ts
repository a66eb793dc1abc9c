import * as z from 'zod';
import { readText } from '../../config/document.ts';
import { didYouMean } from '../../config/nearest.ts';
import { needsOfProvider } from '../../config/needs.ts';
import { languageOf, providerKind } from '../../config/provider.ts';
import type { LoadedProvider } from '../../config/provider-files.ts';
import { checkProvider } from '../../config/provider-rules.ts';
import type { ServerConfig } from '../../config/schema.ts';
import { toYaml } from '../../config/yaml.ts';
import { Fault } from '../../protocol/fault.ts';
import { own } from '../../protocol/json.ts';
import { variablesFor } from '../../workspace/hosting.ts';
import { maskConfig } from '../config/masking.ts';
import { jsonObject } from '../inputs.ts';
import { type OperationContext, operation } from '../operation.ts';

export const providerName = z.string().min(1).max(100).describe("The provider's name.");

export function providerNamed(
  name: string,
  { workspace }: OperationContext,
): ServerConfig & { loaded: LoadedProvider } {
  const { configs } = workspace.servers;
  const config = own(configs, name);
  if (config?.loaded) return { ...config, loaded: config.loaded };
  const known = Object.keys(configs).filter((each) => configs[each]?.loaded);
  throw new Fault('not_found', `There is no provider "${name}".${didYouMean(name, known)}`);
}

/** The variables that a provider reads, and whether each has a value. A draft cannot ask what the host has. */
export function secretsOf(
  loaded: Pick<LoadedProvider, 'provider' | 'file'>,
  { workspace, principal }: OperationContext,
) {
  const { provider } = loaded;
  const isSaved = Object.values(workspace.servers.configs).some((config) => config.loaded === loaded);
  const maySeeHost = isSaved || principal.rights.includes('operator');
  const variables = maySeeHost ? variablesFor(loaded, workspace.serversParts) : workspace.variables.storedOnly();
  const needs = needsOfProvider(provider).filter(({ optional }) => !optional);
  const names = [...new Set(needs.map(({ name }) => name))];
  return names.map((name) => ({ name, set: variables.sourceOf(name) !== undefined }));
}

function summaryOf(name: string, context: OperationContext) {
  const { loaded } = providerNamed(name, context);
  const { provider, file = null, problem } = loaded;
  const server = context.workspace.servers.get(name);
  const { state = 'disabled' as const, reason = null, warnings = [] } = server?.status() ?? {};
  return {
    name,
    file,
    kind: problem ? null : providerKind(provider),
    language: provider.code || provider.code_file ? languageOf(provider) : null,
    documentation: provider.documentation ?? '',
    state,
    reason,
    warnings,
    tools: server?.catalog?.tools.length ?? 0,
    secrets: secretsOf(loaded, context),
  };
}

const reading = { right: 'admin', readOnly: true, forModels: true, aboutRunningServers: true } as const;

export const providerOperations = {
  'providers.list': operation({
    ...reading,
    summary: 'Lists the providers: those in the configuration and those in the providers folder.',
    input: z.strictObject({}),
    async run(_input, context) {
      const entries = Object.entries(context.workspace.servers.configs);
      return entries.flatMap(([name, { loaded }]) => (loaded ? summaryOf(name, context) : []));
    },
  }),

  'providers.check': operation({
    ...reading,
    summary: "Checks a provider's keys and names the secrets that it needs, running nothing.",
    input: z.strictObject({ name: providerName.optional(), provider: jsonObject }),
    async run(input, context) {
      const checked = checkProvider(input.provider);
      const { problems, warnings } = checked;
      return { problems, warnings, secrets: problems.length > 0 ? [] : secretsOf(checked, context) };
    },
  }),

  'providers.get': operation({
    ...reading,
    summary: 'Reads a provider as it was last saved. One with a `file` is changed by saving that file.',
    input: z.strictObject({ name: providerName }),
    async run({ name }, context) {
      const { provider: content, loaded } = providerNamed(name, context);
      const provider = maskConfig({ mcp_servers: { [name]: { provider: content } } }, context).mcp_servers[name]
        ?.provider;
      const isOperator = context.principal.rights.includes('operator');
      // A broken file cannot be searched for credentials, so only someone who could open it anyway sees it.
      const broken = loaded.problem && loaded.file && isOperator ? await readText(loaded.file) : undefined;
      return { ...summaryOf(name, context), provider: provider ?? {}, text: broken ?? toYaml(provider) };
    },
  }),
};
