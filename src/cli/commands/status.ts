import type { Command } from 'commander';
import type { OutputOf } from '../../admin/registry.ts';
import { printable } from '../../safety/printable.ts';
import { withAdmin } from '../open.ts';
import { type DataFlags, dataCommand, waitingForServers } from '../options.ts';
import { type Cell, print, printTable, show } from '../output.ts';

type Status = OutputOf<'status.get'>;

export function statusCommand(): Command {
  return waitingForServers(dataCommand('status', 'Show the health of each server and view')).action(
    (flags: DataFlags & { wait: number }) =>
      withAdmin({ ...flags, tellsOfServers: true }, async (admin) =>
        show(flags, await admin('status.get', { wait_seconds: flags.wait }), printStatus),
      ),
  );
}

function printStatus({ servers, views, held: forReview, warnings, workspace, served_at }: Status): void {
  const where = served_at.length > 0 ? `is served at ${served_at.join(', ')}` : 'has no running "toolyard serve"';
  print(`Revision ${workspace.revision} ${where}.\n`);
  for (const warning of warnings) print(warning);
  if (servers.length === 0) return print('No servers yet. Add one with: toolyard add NAME -- COMMAND');
  printTable(
    ['server', 'state', 'transport', 'revision', 'tools', 'risk'],
    servers.map(({ name, state, transport, revision, tools, risk }) => [
      name,
      stateCell(state),
      transport,
      revision,
      tools,
      `${risk.level} (${risk.reasons.join(', ')})`,
    ]),
  );
  print();
  printTable(
    ['view', 'tools', 'held'],
    views.map(({ name, tools, held }) => [name, tools, held.length]),
  );
  const remarks = new Set([
    ...servers.flatMap(({ name, reason }) => (reason ? `Server "${name}" ${reason}` : [])),
    ...servers.flatMap(({ name, warnings }) => warnings.map((warning) => `Server "${name}": ${warning}`)),
    ...[...forReview, ...views.flatMap(({ held }) => held)].map(({ server, tool, reason }) =>
      printable(`${server}/${tool.slice(0, 200)} is held: ${reason}`),
    ),
    ...(forReview.length > 0 ? ['To read what is held: toolyard review list'] : []),
    ...views.flatMap(({ warnings }) => warnings),
  ]);
  if (remarks.size > 0) print(`\n${[...remarks].join('\n')}`);
}

function stateCell(state: Status['servers'][0]['state']): Cell {
  if (state === 'ready') return { text: state, style: 'green' };
  return { text: state, style: state === 'failed' ? 'red' : 'yellow' };
}
