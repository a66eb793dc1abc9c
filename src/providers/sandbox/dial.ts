import { stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import type { ProviderTool, SandboxConfig } from '../../config/provider.ts';
import { Cancellation } from '../../protocol/cancellation.ts';
import { Fault } from '../../protocol/fault.ts';
import { type Json, numberOf } from '../../protocol/json.ts';
import type { Caller } from '../../upstream/caller.ts';
import { defaultsOf, definitionOf, enabledTools, functionOf, type HostedTool, hostedConnection } from '../hosted.ts';
import type { Hosting, ProviderDial } from '../hosting.ts';
import { serveHandler } from '../requests.ts';
import { resultOf } from '../result.ts';
import { folderPowers } from './folder.ts';
import type { Job } from './messages.ts';
import { withPowersAsRisk } from './risk.ts';
import { type Power, Sandbox } from './sandbox.ts';

const DEFAULT_SECONDS = 5;
const DEFAULT_MEMORY_MB = 64;
const MOST_REQUESTS = 10_000;
/** Each file or reply is held by the gateway before it counts against the memory of the code that asked for it. */
const MOST_REQUESTS_AT_ONCE = 16;

type Runner = Pick<Caller, 'cancellation'> & Partial<Caller>;

const noFetch: Power = () => Promise.reject(new Fault('forbidden', 'fetch needs sandbox.hosts'));

/** TypeScript or JavaScript in QuickJS. Each call starts from a fresh copy of the code. */
export const dialSandbox: ProviderDial = async (hosting, { limits, output, signal }) => {
  const { code, provider } = hosting;
  if (!code) throw new Fault('invalid', 'it has no code');
  if (!provider.tools) throw new Fault('invalid', 'it has no tools. List them under "tools"');
  const config = expanded(provider.sandbox ?? {}, hosting);
  if (config.folder !== undefined && !(await stat(config.folder).catch(() => undefined))?.isDirectory()) {
    throw new Fault('invalid', `its sandbox.folder, ${config.folder}, is not a folder`);
  }
  const fetcher = config.hosts?.length ? new (await import('./fetch.ts')).Fetcher(config) : undefined;
  const granted: Record<string, Power> = {
    ...folderPowers(config.folder, config.access === 'write'),
    fetch: fetcher ? (args, cancellation) => fetcher.fetch(args, limits().timeout_seconds, cancellation) : noFetch,
  };
  // Calls that held every thread would wait in vain for their own calls, so each depth of `call_tool` has its own.
  const sandboxes = new Map<number, Sandbox>();
  let isClosed = false;
  const module: Job = { kind: 'module', code: code.text, file: basename(code.file), firstLine: code.line };
  const seconds = config.timeout_seconds ?? DEFAULT_SECONDS;
  const run = (job: Job, powers: Record<string, Power>, runner: Runner): Promise<Json> => {
    const { cancellation, principal, depth = 0 } = runner;
    const sandbox = sandboxes.getOrInsertComputed(depth, () => new Sandbox());
    if (isClosed) sandbox.close();
    return sandbox.run(job, {
      powers,
      cancellation,
      principal: principal?.id ?? '',
      limits: limits(),
      // Loading pays for a cold engine, which a short limit on calls does not allow for.
      seconds: job === module ? Math.max(seconds, DEFAULT_SECONDS) : seconds,
      memoryMb: config.memory_mb ?? DEFAULT_MEMORY_MB,
      requests: MOST_REQUESTS,
      requestsAtOnce: MOST_REQUESTS_AT_ONCE,
      print: (line) => output.add(line),
    });
  };
  const close = async (): Promise<void> => {
    isClosed = true;
    for (const sandbox of sandboxes.values()) sandbox.close();
    await fetcher?.close();
  };
  const toolOf = (entry: ProviderTool, functions: string[]): HostedTool => {
    const job = { ...module, entry: functionOf(entry, functions) };
    const definition = withPowersAsRisk(definitionOf(entry), config, code.text);
    const context = { tool_name: entry.name, tool_description: entry.description ?? '', auth: entry.auth ?? {} };
    const defaults = defaultsOf(entry);
    return {
      definition,
      secrets: entry.secrets?.env,
      async run(args, caller) {
        const powers = { ...granted, ...callerPowers(hosting, caller) };
        const input = JSON.stringify({ args: { ...defaults, ...args }, context });
        const value = await run({ ...job, input }, powers, caller);
        return resultOf(value, caller.audience);
      },
    };
  };
  const loading = new Cancellation();
  signal.addEventListener('abort', () => loading.cancel());
  try {
    signal.throwIfAborted();
    const exported = await run(module, granted, { cancellation: loading });
    const functions = Array.isArray(exported) ? exported.map(String) : [];
    const tools = enabledTools(hosting).map((entry) => toolOf(entry, functions));
    return hostedConnection({ transport: 'sandbox', tools, close }, hosting);
  } catch (error) {
    await close();
    throw error;
  }
};

function expanded(config: SandboxConfig, { folder, expand }: Hosting): SandboxConfig {
  return {
    ...config,
    hosts: config.hosts?.map(expand),
    folder: config.folder && resolve(folder, expand(config.folder)),
  };
}

/** What every handler's context offers. */
function callerPowers(hosting: Hosting, caller: Caller): Record<string, Power> {
  return {
    async progress([progress, total, message]) {
      caller.progress?.({
        progress: numberOf(progress) ?? 0,
        total: numberOf(total),
        message: message ? String(message) : undefined,
      });
      return null;
    },
    async ask([message, schema], cancellation) {
      return (await serveHandler(hosting, 'ask', { message, schema }, { ...caller, cancellation })).value;
    },
    async call_tool([tool, args], cancellation) {
      return (await serveHandler(hosting, 'call_tool', { tool, arguments: args ?? {} }, { ...caller, cancellation }))
        .value;
    },
  };
}
