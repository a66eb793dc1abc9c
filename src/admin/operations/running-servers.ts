import * as z from 'zod';
import { didYouMean } from '../../config/nearest.ts';
import { loadServers } from '../../config/provider-files.ts';
import type { ServerConfig } from '../../config/schema.ts';
import { Fault } from '../../protocol/fault.ts';
import { type JsonObject, own } from '../../protocol/json.ts';
import { inspect } from '../../safety/inspect.ts';
import type { Server } from '../../upstream/server.ts';
import { probeServer } from '../../workspace/probe.ts';
import { editedConfig, hostChangesOf, requireOperatorFor } from '../config/edit.ts';
import { jsonObject } from '../inputs.ts';
import { MODELS_FACE, type OperationContext, operation } from '../operation.ts';
import { waitSeconds } from './status.ts';

const serverName = z.string().describe("The server's name in the configuration.");

function savedEntry(name: string, { workspace: { servers } }: OperationContext): ServerConfig {
  const entry = own(servers.configs, name);
  if (entry) return entry;
  throw new Fault('not_found', `There is no server "${name}".${didYouMean(name, Object.keys(servers.configs))}`);
}

function runningServer(name: string, context: OperationContext): Server {
  savedEntry(name, context);
  const server = context.workspace.servers.get(name);
  if (!server) throw new Fault('conflict', `Server "${name}" is disabled.`);
  if (server.state !== 'idle') return server;
  throw new Fault('conflict', `No gateway is running "${name}". To try it, run: toolyard servers probe ${name}`);
}

/** Trying an entry runs it, so it takes the same right as saving it with `enabled` on. */
async function entryToProbe(name: string, draft: JsonObject | undefined, context: OperationContext) {
  if (!draft) {
    const saved = savedEntry(name, context);
    if (saved.enabled === false) requireOperatorFor([`mcp_servers.${name}.enabled`], context);
    return saved;
  }
  const { enabled: _either, ...entry } = draft;
  const config = await editedConfig(context, (all) => ({ ...all, mcp_servers: { ...all.mcp_servers, [name]: entry } }));
  requireOperatorFor(hostChangesOf(config, context), context);
  const alone = { mcp_servers: { [name]: own(config.mcp_servers, name) ?? {} } };
  return (await loadServers(alone, context.workspace)).servers[name] ?? {};
}

export const runningServerOperations = {
  'servers.probe': operation({
    summary: 'Tries one server, saved or not: starts it on its own, lists its tools and ends it.',
    right: 'admin',
    readOnly: false,
    forModels: true,
    input: z.strictObject({
      name: serverName,
      server: jsonObject.optional().describe('An entry to try in place of the saved one. It is not saved.'),
      wait_seconds: z.number().positive().max(600).default(30).describe('How long to wait for it.'),
    }),
    async run({ name, server, wait_seconds }, context) {
      const { workspace, cancellation } = context;
      const entry = await entryToProbe(name, server, context);
      const limits = { ...workspace.limits, start_timeout_seconds: wait_seconds };
      const { status, catalog, ...rest } = await probeServer(name, entry, workspace.serversParts, {
        limits,
        cancellation,
      });
      const { state, reason, transport, revision, warnings } = status;
      const listed = catalog?.tools ?? [];
      const tools = context.face === MODELS_FACE ? listed.filter((tool) => !inspect(tool).hasStrongFinding) : listed;
      if (tools.length < listed.length) {
        warnings.push(`${listed.length - tools.length} of its tools would be held, so only a person is shown them`);
      }
      return {
        name,
        ok: state === 'ready',
        reason,
        transport,
        revision,
        warnings,
        tools,
        ...rest,
      };
    },
  }),

  'servers.restart': operation({
    summary: 'Connects to a server anew. Calls in flight finish on the old connection.',
    right: 'admin',
    readOnly: false,
    forModels: true,
    aboutRunningServers: true,
    input: z.strictObject({ name: serverName, wait_seconds: waitSeconds }),
    async run({ name, wait_seconds }, context) {
      const saved = context.workspace.servers.successors.filter((server) => server.name === name);
      const versions = [runningServer(name, context), ...saved];
      for (const server of versions) server.restart();
      await context.workspace.settle(versions, wait_seconds);
      return { name, ...runningServer(name, context).status() };
    },
  }),

  'servers.log': operation({
    summary: 'Gives the last lines that a server printed, masked.',
    right: 'admin',
    readOnly: true,
    forModels: true,
    aboutRunningServers: true,
    input: z.strictObject({ name: serverName }),
    async run({ name }, context) {
      const isDisabled = savedEntry(name, context).enabled === false;
      return { name, lines: isDisabled ? [] : runningServer(name, context).output() };
    },
  }),
};
