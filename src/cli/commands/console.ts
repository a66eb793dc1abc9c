import type { Command } from 'commander';
import { withAdmin } from '../open.ts';
import { type DataFlags, dataCommand } from '../options.ts';
import { note, print, show } from '../output.ts';
import { minuteOf } from './keys.ts';

export function consoleCommand(): Command {
  return dataCommand('console', 'Print a one-time link that signs a browser in to the console')
    .option('--user <name>', 'make an invitation for this user instead')
    .action((flags: DataFlags & { user?: string }) =>
      withAdmin(flags, async (admin) => {
        const link = await admin('console.link', { user: flags.user });
        if (!link.serving) note('No gateway is serving this workspace yet. Start one with: toolyard serve');
        show(flags, link, ({ url, user, expires_at }) => {
          note(`This link signs ${user} in. It works once, until ${minuteOf(expires_at)} UTC:`);
          print(url);
        });
      }),
    );
}
