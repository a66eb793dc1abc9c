import { Command } from 'commander';
import type { OutputOf } from '../../admin/registry.ts';
import { withAdmin } from '../open.ts';
import { type DataFlags, dataCommand } from '../options.ts';
import { type Cell, note, print, printTable, show } from '../output.ts';

interface CreateFlags extends DataFlags {
  name: string;
  view?: string[];
  user?: string;
  admin?: boolean;
  operator: boolean;
  expiresIn?: string;
}

export function keysCommand(): Command {
  return new Command('keys')
    .description('Make, list and revoke API keys')
    .addCommand(createCommand())
    .addCommand(listCommand())
    .addCommand(revokeCommand());
}

function createCommand(): Command {
  return dataCommand('create', 'Make a key. It is shown only this once')
    .requiredOption('--name <name>', 'what the key is for')
    .option('--view <views...>', 'the views that it may use; "*" is all (default: default, or all with --admin)')
    .option('--user <name>', 'whom it acts as; someone new is added with these views (default: you)')
    .option('--admin', "carry its user's admin and operator rights")
    .option('--no-operator', 'with --admin: leave the operator right off')
    .option('--expires-in <time>', 'how long it lasts, such as 90s, 12h or 30d (default: until revoked)')
    .action((flags: CreateFlags) =>
      withAdmin(flags, async (perform) => {
        const { name, view: views, user, admin, operator, expiresIn: expires_in } = flags;
        show(flags, await perform('keys.create', { name, views, user, admin, operator, expires_in }), ({ id, key }) => {
          note(`Made the key ${id}. It is shown only this once:`);
          print(key);
        });
      }),
    );
}

function listCommand(): Command {
  return dataCommand('list', 'List the keys, with their expiry and last use').action((flags: DataFlags) =>
    withAdmin(flags, async (admin) => show(flags, await admin('keys.list', {}), printKeys)),
  );
}

function revokeCommand(): Command {
  return dataCommand('revoke', 'Revoke a key, and end its open sessions')
    .argument('<id>', 'the id that "keys list" shows')
    .action((id: string, flags: DataFlags) =>
      withAdmin(flags, async (admin) => {
        show(flags, await admin('keys.revoke', { id }), ({ name }) => print(`Revoked the key ${id} (${name}).`));
      }),
    );
}

export function minuteOf(time: string | null): string {
  return time?.slice(0, 16).replace('T', ' ') ?? 'never';
}

function printKeys(keys: OutputOf<'keys.list'>): void {
  if (keys.length === 0) return print('There are no keys. Make one: toolyard keys create --name NAME --view VIEW');
  printTable(
    ['id', 'name', 'user', 'right', 'expires (UTC)', 'last used (UTC)', 'views'],
    keys.map((key): Cell[] => [
      key.id,
      key.name,
      key.user,
      key.operator ? 'operator' : key.admin ? 'admin' : 'use',
      key.expired ? { text: 'expired', style: 'red' } : minuteOf(key.expires_at),
      minuteOf(key.last_used_at),
      key.views.join(', '),
    ]),
  );
}
