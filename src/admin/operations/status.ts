import * as z from 'zod';
import type { ServerConfig } from '../../config/schema.ts';
import { runningGateways } from '../../store/gateways.ts';
import type { Server, ServerStatus } from '../../upstream/server.ts';
import { serverRisk } from '../../views/server-risk.ts';
import type { View } from '../../views/view.ts';
import { operation } from '../operation.ts';

export const waitSeconds = z.number().min(0).max(600).default(0).describe('How long to wait for servers to start.');

interface ServerReport extends Omit<ServerStatus, 'state'> {
  name: string;
  kind: 'command' | 'url' | 'provider';
  state: ServerStatus['state'] | 'disabled';
  tools: number;
  risk: ReturnType<typeof serverRisk>;
}

function serverReport(name: string, config: ServerConfig, server: Server | undefined): ServerReport {
  const kind = config.provider ? 'provider' : config.url === undefined ? 'command' : 'url';
  const status = server?.status() ?? ({ state: 'disabled', restarts: 0, warnings: [] } as const);
  const tools = server?.catalog?.tools.length ?? 0;
  return { name, kind, ...status, warnings: [...status.warnings], tools, risk: serverRisk(config) };
}

function viewReport({ name, tools, withheld, warnings }: View) {
  return { name, tools: tools.size, held: withheld.filter(({ isHeld }) => isHeld), warnings: [...warnings] };
}

export const statusOperations = {
  'status.get': operation({
    summary: 'Shows the health of each server, and what each view exposes.',
    right: 'admin',
    readOnly: true,
    forModels: true,
    aboutRunningServers: true,
    input: z.strictObject({ wait_seconds: waitSeconds }),
    async run({ wait_seconds }, { workspace, workspaces, store }) {
      const { id, file, servers, views } = workspace;
      await workspace.settle(
        servers.sources.map(({ server }) => server),
        wait_seconds,
      );
      const { fileError } = workspaces.reviserOf(workspace);
      return {
        workspace: { id, file, revision: workspace.revision },
        servers: Object.entries(servers.configs).map(([name, config]) => serverReport(name, config, servers.get(name))),
        served_at: (await runningGateways(store)).flatMap((gateway) => (gateway.workspace === id ? gateway.url : [])),
        warnings: fileError
          ? [`The last save was not applied: ${fileError}`, ...workspace.warnings]
          : workspace.warnings,
        held: (await workspace.holds.list()).map(({ server, kind, name, hold }) => ({
          server,
          kind,
          tool: name,
          ...hold,
        })),
        views: views.names.map((name) => viewReport(workspace.view(name))),
      };
    },
  }),
};
