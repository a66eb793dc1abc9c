import { Command } from 'commander';
import type { OutputOf } from '../../admin/registry.ts';
import { withAdmin } from '../open.ts';
import { type DataFlags, dataCommand, wholeNumber } from '../options.ts';
import { note, plural, print, printTable, show } from '../output.ts';

const NAME = 'its name in mcp_servers';

export function serversCommand(): Command {
  const group = new Command('servers').description('Probe or restart one server, or read the end of its log');
  for (const subcommand of [probe, restart, log]) group.addCommand(subcommand());
  return group;
}

function probe(): Command {
  return dataCommand('probe', 'Start a server on its own, list its tools and end it. Exits with 1 when it fails')
    .argument('<name>', NAME)
    .option('--wait <seconds>', 'how long to wait for it', wholeNumber(1, 600), 30)
    .action((name: string, flags: DataFlags & { wait: number }) =>
      withAdmin(flags, async (admin) => {
        const report = await admin('servers.probe', { name, wait_seconds: flags.wait });
        show(flags, report, printProbe);
        if (!report.ok) process.exitCode = 1;
      }),
    );
}

function restart(): Command {
  return dataCommand('restart', "Reconnect one of the running gateway's servers. Calls in flight finish")
    .argument('<name>', NAME)
    .option('--wait <seconds>', 'how long to wait for it', wholeNumber(0, 600), 30)
    .action((name: string, flags: DataFlags & { wait: number }) =>
      withAdmin(flags, async (admin) => {
        const status = await admin('servers.restart', { name, wait_seconds: flags.wait });
        show(flags, status, ({ state, reason }) => print(`Server "${name}" ${reason ?? `is ${state}.`}`));
        if (status.state === 'failed') process.exitCode = 1;
      }),
    );
}

function log(): Command {
  return dataCommand('log', "Print the last lines from one of the running gateway's servers")
    .argument('<name>', NAME)
    .action((name: string, flags: DataFlags) =>
      withAdmin(flags, async (admin) =>
        show(flags, await admin('servers.log', { name }), ({ lines }) =>
          lines.length > 0 ? print(lines.join('\n')) : note(`Server "${name}" has printed nothing.`),
        ),
      ),
    );
}

function printProbe({
  name,
  ok,
  reason,
  transport,
  revision,
  ms,
  tools,
  warnings,
  log,
}: OutputOf<'servers.probe'>): void {
  if (!ok) return print([`Server "${name}" ${reason}`, ...log.filter((line) => !reason?.includes(line))].join('\n'));
  print(
    `Server "${name}" answered in ${ms} ms over ${transport} (${revision}), with ${plural(tools.length, 'tool')}.\n`,
  );
  printTable(
    ['tool', 'description'],
    tools.map((tool) => [tool.name, tool.description?.trim().split(/\r?\n/)[0]]),
  );
  for (const warning of warnings) note(warning);
}
