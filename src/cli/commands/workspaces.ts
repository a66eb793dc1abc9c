import { Command } from 'commander';
import { withAdmin } from '../open.ts';
import { type DataFlags, dataCommand } from '../options.ts';
import { print, printTable, show } from '../output.ts';

export function workspacesCommand(): Command {
  const list = dataCommand('list', 'List every workspace in the store').action((flags: DataFlags) =>
    withAdmin(flags, async (admin) => {
      show(flags, await admin('workspaces.list', {}), (workspaces) => {
        const rows = workspaces.map(({ id, file }) => [id, file]);
        printTable(['id', 'file'], rows);
      });
    }),
  );
  const create = dataCommand('create', 'Make an empty workspace for another team')
    .argument('<name>', "the team's name")
    .action((name: string, flags: DataFlags) =>
      withAdmin(flags, async (admin) => {
        show(flags, await admin('workspaces.create', { name }), ({ id }) => {
          print(`Made the workspace ${id}. Commands act on it with: --workspace ${id}`);
        });
      }),
    );
  return new Command('workspaces').description("List workspaces, or make a team's").addCommand(list).addCommand(create);
}
