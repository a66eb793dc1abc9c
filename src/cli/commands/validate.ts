import type { Command } from 'commander';
import { viewsOf } from '../../config/selection.ts';
import { command } from '../options.ts';
import { plural, print, printJson, show } from '../output.ts';

export function validateCommand(): Command {
  return command('validate', 'Check a configuration file, starting nothing')
    .argument('<file>', "YAML or JSON, or a client's own file")
    .option('--json', 'print JSON for programs')
    .action(async (file: string, flags: { json?: boolean }) => {
      const { loadConfigWithNotes } = await import('../../config/load.ts');
      const { ConfigError } = await import('../../config/problems.ts');
      const { config, notes } = await loadConfigWithNotes(file).catch((error) => {
        if (flags.json && error instanceof ConfigError) printJson({ valid: false, problems: error.problems });
        throw error;
      });
      const report = {
        valid: true,
        servers: Object.keys(config.mcp_servers ?? {}),
        views: Object.keys(viewsOf(config)),
        notes,
      };
      show(flags, report, ({ servers, views }) => {
        print(`${file} is valid: ${plural(servers.length, 'server')}, ${plural(views.length, 'view')}.`);
        for (const text of notes) print(`  ${text}`);
      });
    });
}
