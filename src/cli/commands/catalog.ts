import type { Command } from 'commander';
import type { KnownServer } from '../../config/known-servers.ts';
import { withAdmin } from '../open.ts';
import { type DataFlags, dataCommand, wholeNumber } from '../options.ts';
import { plural, print, printTable, show } from '../output.ts';

interface CatalogFlags extends DataFlags {
  registry?: boolean;
  limit: number;
  cursor?: string;
}

export function catalogCommand(): Command {
  return dataCommand('catalog', 'List the servers that can be added by name')
    .argument('[words...]', 'what to look for')
    .option('--registry', 'search the official MCP registry instead, which sends the words there')
    .option('--limit <count>', 'how many entries of the registry', wholeNumber(1, 100), 20)
    .option('--cursor <cursor>', "where the registry's last page ended")
    .action((words: string[], flags: CatalogFlags) =>
      withAdmin(flags, async (admin) => {
        const query = words.join(' ');
        if (!flags.registry) {
          return show(flags, await admin('catalog.list', { query }), (servers) =>
            printServers(servers, 'Nothing matches. To search the official MCP registry, add --registry.'),
          );
        }
        const found = await admin('catalog.search', { query, limit: flags.limit, cursor: flags.cursor });
        show(flags, found, ({ servers, left_out, next_cursor }) => {
          printServers(servers, 'The registry has no server with that in its name.');
          if (left_out > 0) print(`Left out: ${plural(left_out, 'server')} that Toolyard cannot run.`);
          if (next_cursor) print(`For more, add: --cursor ${next_cursor.replace(/[^\w.:/%@=+-]/g, '\\$&')}`);
        });
      }),
    );
}

function printServers(servers: KnownServer[], whenNone: string): void {
  if (servers.length === 0) return print(whenNone);
  printTable(
    ['name', 'runs', 'needs', 'description'],
    servers.map(({ name, server, secrets, argument, description }) => [
      name,
      server.command ?? 'remotely',
      server.oauth ? 'sign-in' : secrets.length > 0 ? plural(secrets.length, 'secret') : argument && 'a folder',
      description,
    ]),
  );
  print('\nAdd one with: toolyard add NAME');
}
