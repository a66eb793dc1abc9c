import type { Command } from 'commander';
import { openGateway, stopSignal } from '../open.ts';
import { type WorkspaceFlags, workspaceCommand } from '../options.ts';

export function stdioCommand(): Command {
  return workspaceCommand('stdio', 'Serve one view on stdin and stdout')
    .option('--view <name>', 'the view to serve', 'default')
    .action(async (flags: WorkspaceFlags & { view: string }) => {
      const stopped = stopSignal();
      const gateway = await openGateway(flags, 'info');
      try {
        await Promise.race([gateway.serveStdio(process.stdin, process.stdout, flags.view), stopped]);
      } finally {
        await gateway.close();
      }
    });
}
