import type { Command } from 'commander';
import { withAdmin } from '../open.ts';
import { command, type StateFlags, waitingForServers } from '../options.ts';

export function initCommand(): Command {
  return waitingForServers(command('init', "Start from your clients' files: import, ask for secrets, try, install"))
    .option('-y, --yes', 'take every step without asking')
    .action(async (flags: StateFlags & { yes?: boolean; wait: number }) => {
      const { guide } = await import('../install/guide.ts');
      await withAdmin({ ...flags, tellsOfServers: true }, (admin) => guide(admin, flags));
    });
}
