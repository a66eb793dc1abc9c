import type { Command } from 'commander';
import { openGateway, stopSignal } from '../open.ts';
import { type WorkspaceFlags, wholeNumber, workspaceCommand } from '../options.ts';

interface ServeFlags extends WorkspaceFlags {
  host: string;
  port: number;
  auth: boolean;
}

export function serveCommand(): Command {
  return workspaceCommand('serve', 'Serve MCP, REST and the console on one port')
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--port <number>', 'the port to listen on; 0 picks a free one', wholeNumber(0, 65_535), 8888)
    .option('--no-auth', 'open the views to every program on this machine')
    .action(async (flags: ServeFlags) => {
      const stopped = stopSignal();
      const gateway = await openGateway(flags, 'info');
      try {
        const url = await gateway.listen(flags);
        await (await import('../welcome.ts')).welcome(gateway, url, flags.auth);
        await stopped;
      } finally {
        await gateway.close(gateway.workspace.limits.drain_seconds * 1000);
      }
    });
}
