import { Command } from 'commander';
import type { OutputOf } from '../../admin/registry.ts';
import { withAdmin } from '../open.ts';
import { type DataFlags, dataCommand } from '../options.ts';
import { print, printTable, show } from '../output.ts';
import { minuteOf } from './keys.ts';

export function clientsCommand(): Command {
  const list = dataCommand('list', 'List the OAuth clients that people have allowed').action((flags: DataFlags) =>
    withAdmin(flags, async (admin) => show(flags, await admin('clients.list', {}), printClients)),
  );
  const revoke = dataCommand('revoke', "End a client's tokens and sessions")
    .argument('<id>', 'the id that "clients list" shows')
    .action((id: string, flags: DataFlags) =>
      withAdmin(flags, async (admin) => {
        show(flags, await admin('clients.revoke', { id }), ({ name }) => print(`Revoked the client ${id} (${name}).`));
      }),
    );
  return new Command('clients').description('List and revoke OAuth clients').addCommand(list).addCommand(revoke);
}

function printClients(clients: OutputOf<'clients.list'>): void {
  if (clients.length === 0)
    return print("Nobody has allowed an OAuth client. Give one the gateway's URL, and it asks.");
  printTable(
    ['id', 'name', 'user', 'last used (UTC)', 'views', 'client id'],
    clients.map((each) => [
      each.id,
      each.name,
      each.user,
      minuteOf(each.last_used_at),
      each.views.join(', '),
      each.client,
    ]),
  );
}
