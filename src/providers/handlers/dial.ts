import { languageOf, type ProviderTool } from '../../config/provider.ts';
import { Fault } from '../../protocol/fault.ts';
import { errorResult } from '../../protocol/mcp.ts';
import type { DialContext } from '../../upstream/server.ts';
import { defaultsOf, definitionOf, enabledTools, functionOf, type HostedTool, hostedConnection } from '../hosted.ts';
import type { Hosting, ProviderDial } from '../hosting.ts';
import { serveHandler } from '../requests.ts';
import { resultOfAnswer } from '../result.ts';
import { setUp } from '../setup/set-up.ts';
import type { ProcessParts } from './process.ts';
import { type FoundFunction, type Started, startProgram } from './start.ts';

/** Python, TypeScript or JavaScript in a process of the provider's own. */
export const dialHandlers: ProviderDial = async (hosting, context) => {
  const { code, provider } = hosting;
  if (!code) throw new Fault('invalid', 'it has no code');
  const language = languageOf(provider);
  const wanted = enabledTools(hosting).map((entry) => entry.function ?? entry.name);
  const program = { code, language, wanted, workshop: await setUp(hosting, context) };
  const parts: ProcessParts = { ...context, serve: (...request) => serveHandler(hosting, ...request) };
  const started = await startProgram(program, parts, context.signal);
  const close = (): Promise<void> => started.host.close();
  try {
    const tools = entriesOf(hosting, started.functions).map((entry) => toolOf(entry, started, context));
    return hostedConnection({ transport: language, tools, close }, hosting);
  } catch (error) {
    await close();
    throw error;
  }
};

/** `tools` when there is one, and otherwise the functions that carry `@custom_tool`. */
function entriesOf(hosting: Hosting, functions: FoundFunction[]): ProviderTool[] {
  const marked = functions.flatMap(({ name, tool }) => (tool ? { name: tool.name, function: name } : []));
  if (hosting.provider.tools) {
    return enabledTools(hosting).map((entry) => ({ ...marked.find(({ name }) => name === entry.name), ...entry }));
  }
  if (marked.length > 0) return marked;
  throw new Fault('invalid', 'it has no tools. List them under "tools", or in Python mark them with @custom_tool');
}

function toolOf(entry: ProviderTool, { host, functions }: Started, { limits }: DialContext): HostedTool {
  const name = functionOf(
    entry,
    functions.map((each) => each.name),
  );
  const { tool, description, inputSchema } = functions.find((each) => each.name === name) ?? {};
  const definition = definitionOf(entry, { inputSchema, description: tool?.description ?? description ?? undefined });
  const context = { tool_name: entry.name, tool_description: definition.description ?? '', auth: entry.auth ?? {} };
  const defaults = defaultsOf(entry, inputSchema?.required);
  return {
    definition,
    secrets: entry.secrets?.env,
    async run(args, caller) {
      const params = { function: name, arguments: { ...defaults, ...args }, context };
      const answer = await host.request('call', params, caller, limits());
      const failure = answer.field('failure');
      return failure === undefined ? resultOfAnswer(answer, caller.audience) : errorResult(String(failure));
    },
  };
}
