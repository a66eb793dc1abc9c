import type { Command } from 'commander';
import type { Tool } from '../../protocol/mcp.ts';
import { withAdmin } from '../open.ts';
import { type DataFlags, dataCommand, waitingForServers } from '../options.ts';
import { print, printTable, show } from '../output.ts';

export function toolsCommand(): Command {
  return waitingForServers(dataCommand('tools', "List a view's tools, as its clients see them"))
    .option('--view <name>', 'the view to list', 'default')
    .action((flags: DataFlags & { view: string; wait: number }) =>
      withAdmin(flags, async (admin) => {
        show(flags, await admin('tools.list', { view: flags.view, wait_seconds: flags.wait }), printTools);
      }),
    );
}

function printTools(tools: Tool[]): void {
  if (tools.length === 0) return print('This view has no tools. To see why, run: toolyard status');
  printTable(
    ['tool', 'description'],
    tools.map(({ name, description = '' }) => [name, description.trim().split(/\r?\n/)[0]]),
  );
}
