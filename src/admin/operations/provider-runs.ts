import * as z from 'zod';
import { hostChanges } from '../../config/host-reach.ts';
import { didYouMean } from '../../config/nearest.ts';
import { type LoadedProvider, loadInline } from '../../config/provider-files.ts';
import { parseProvider } from '../../config/provider-rules.ts';
import type { Config } from '../../config/schema.ts';
import { DEFAULT_VIEW } from '../../config/selection.ts';
import { mayUseView } from '../../identity/principal.ts';
import { Fault } from '../../protocol/fault.ts';
import { type JsonObject, own } from '../../protocol/json.ts';
import { errorResult, type Tool } from '../../protocol/mcp.ts';
import type { Payload } from '../../protocol/payload.ts';
import type { Server } from '../../upstream/server.ts';
import { callerOf, type ProgressEvent } from '../caller.ts';
import { requireOperatorFor } from '../config/edit.ts';
import { unmaskerFor } from '../config/masking.ts';
import { jsonObject } from '../inputs.ts';
import { type OperationContext, operation } from '../operation.ts';
import { providerName, providerNamed, secretsOf } from './providers.ts';

type OutputEvent = { type: 'output'; text: string; stream?: 'stdout' | 'stderr' };

const KEPT_LINES = 1000;

/** Streams each line, and keeps the last ones for a caller who reads only the result. */
function outputOf({ emit }: OperationContext<OutputEvent>) {
  const lines: string[] = [];
  const add = (text: string, stream?: OutputEvent['stream']): void => {
    if (lines.push(text) > KEPT_LINES) lines.shift();
    emit({ type: 'output', text, stream });
  };
  return { lines, add };
}

const testInput = z.strictObject({
  name: providerName.default('draft'),
  provider: jsonObject.optional().describe("A provider file's content. Default: the saved provider of that name."),
  text: z.string().optional().describe('The same, as YAML.'),
  tool: z.string().optional().describe('The tool to call, by its own name. Without one, the tools are only listed.'),
  arguments: jsonObject.default({}),
  view: z.string().default(DEFAULT_VIEW).describe("The view in which the handler's own calls are made."),
});

/** Trying a provider takes the same right as publishing it. */
async function draftOf(input: z.output<typeof testInput>, context: OperationContext): Promise<LoadedProvider> {
  const { name, text } = input;
  const { workspace } = context;
  const given = text === undefined ? input.provider : parseProvider(text, `${name}.yaml`).content;
  const saved = own(workspace.servers.configs, name)?.loaded;
  const asConfig = (provider: object | undefined): Config => ({ mcp_servers: { [name]: { provider } } }) as Config;
  const draft = asConfig(given ?? providerNamed(name, context).provider);
  const config = (await unmaskerFor(JSON.stringify(draft), context))(draft);
  requireOperatorFor(hostChanges({}, config), context);
  if (!given && saved) return saved;
  const where = { file: null, folder: saved?.folder ?? workspace.folder };
  return loadInline(name, config.mcp_servers?.[name]?.provider ?? {}, where);
}

async function callDraft(
  server: Server,
  { tool: name = '', arguments: args, view }: z.output<typeof testInput>,
  context: OperationContext<ProgressEvent>,
): Promise<Payload> {
  const tools = server.catalog?.tools ?? [];
  const tool = tools.find((each) => each.name === name);
  const known = tools.map((each) => each.name);
  if (!tool) return errorResult(`The provider has no tool "${name}".${didYouMean(name, known)}`);
  const complaints = (await import('../../pipeline/validator.ts')).compileValidator(tool.inputSchema)(args);
  if (complaints.length > 0) return errorResult(`Invalid arguments for ${name}: ${complaints.join(' ')}`);
  const isUsable = mayUseView(context.principal, view) && context.workspace.views.get(view);
  const caller = { ...callerOf(context), view: isUsable ? view : undefined };
  return server.request('tools/call', { name, arguments: args }, caller);
}

export const providerRunOperations = {
  'providers.test': operation({
    summary: 'Starts a provider without publishing it, lists its tools and calls one. Streams what it prints.',
    right: 'admin',
    readOnly: false,
    forModels: false,
    input: testInput,
    async run(input, context: OperationContext<OutputEvent | ProgressEvent>) {
      const { workspace, cancellation } = context;
      const { withTrial } = await import('../../providers/trial.ts');
      const loaded = await draftOf(input, context);
      const output = outputOf(context);
      const report = {
        tools: [] as Tool[],
        warnings: loaded.warnings,
        result: null as JsonObject | null,
        duration_ms: null as number | null,
      };
      const conditions = { limits: workspace.limits, signal: cancellation.signal, onLine: output.add };
      const hosting = workspace.servers.hostingOf(input.name, loaded, context.principal);
      const outcome = await withTrial(hosting, conditions, async (server) => {
        report.tools = server.catalog?.tools ?? [];
        report.warnings = [...loaded.warnings, ...server.status().warnings];
        if (input.tool === undefined) return;
        const started = performance.now();
        report.result = (await callDraft(server, input, context)).value;
        report.duration_ms = Math.round(performance.now() - started);
      });
      const error = 'error' in outcome ? outcome.error : null;
      return { ...report, error, output: output.lines, secrets: secretsOf(loaded, context) };
    },
  }),

  'providers.run': operation({
    summary: "Runs one command in a provider's folder and environment, without a shell. Streams its output.",
    right: 'operator',
    readOnly: false,
    forModels: false,
    input: z.strictObject({
      name: providerName.optional().describe("Default: no provider's, but the configuration's folder."),
      command: z.string().min(1).describe("Split like a shell's line."),
      timeout_seconds: z.number().positive().max(86_400).default(600),
    }),
    async run({ name, command, timeout_seconds }, context: OperationContext<OutputEvent>) {
      const { launchIn, wordsOf, workshopOf } = await import('../../providers/setup/workshop.ts');
      const { runToEnd } = await import('../../providers/setup/run.ts');
      const bare: LoadedProvider = { provider: {}, folder: context.workspace.folder, warnings: [] };
      const loaded = name === undefined ? bare : providerNamed(name, context).loaded;
      if (loaded.problem) throw new Fault('invalid', loaded.problem);
      const hosting = context.workspace.servers.hostingOf(name ?? '', loaded, context.principal);
      const launch = launchIn(workshopOf(hosting), wordsOf(command, hosting));
      const output = outputOf(context);
      const timeUp = AbortSignal.timeout(Math.ceil(timeout_seconds * 1000));
      const { code, how } = await runToEnd(launch, AbortSignal.any([context.cancellation.signal, timeUp]), output.add);
      const ending = timeUp.aborted ? `was stopped after ${timeout_seconds} s` : how;
      return { exit_code: code, ending, cwd: launch.cwd, output: output.lines };
    },
  }),
};
