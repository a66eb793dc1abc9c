import type { Command } from 'commander';
import { withAdmin } from '../open.ts';
import { type DataFlags, dataCommand, wholeNumber } from '../options.ts';
import { note, print, show } from '../output.ts';

export function exportCommand(): Command {
  return dataCommand('export', 'Print the configuration as YAML, with credentials masked')
    .option('--revision <number>', 'an earlier revision', wholeNumber(0))
    .action((flags: DataFlags & { revision?: number }) =>
      withAdmin(flags, async (admin) => {
        const { config, text = '' } = await admin('config.get', { revision: flags.revision, text: 'yaml' });
        show(flags, config, () => (process.stdout.isTTY ? print(text.trimEnd()) : process.stdout.write(text)));
        if (text.includes('[masked:')) {
          note('Credentials are masked. "config apply" to this workspace keeps them; elsewhere, replace them first.');
        }
      }),
    );
}
