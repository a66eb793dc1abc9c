import { realpath } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import type { Config } from '../../config/schema.ts';
import { viewsOf } from '../../config/selection.ts';
import { Fault } from '../../protocol/fault.ts';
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
      const providers = await checkProviders(config, file, flags);
      const report = {
        valid: true,
        servers: providers.servers,
        views: Object.keys(viewsOf(config)),
        notes: [...notes, ...providers.warnings],
      };
      show(flags, report, ({ servers, views }) => {
        print(`${file} is valid: ${plural(servers.length, 'server')}, ${plural(views.length, 'view')}.`);
        for (const text of report.notes) print(`  ${text}`);
      });
    });
}

/** A running gateway would go on without a broken provider, but whoever validates wants to hear of it. */
async function checkProviders(config: Config, given: string, flags: { json?: boolean }) {
  const { loadServers } = await import('../../config/provider-files.ts');
  const file = await realpath(given);
  const { servers, warnings } = await loadServers(config, { file, folder: dirname(file) });
  const providers = Object.values(servers).flatMap(({ enabled, loaded }) => (enabled !== false && loaded) || []);
  const problems = providers.flatMap(({ problem }) => problem ?? []);
  if (problems.length > 0) {
    if (flags.json) printJson({ valid: false, problems: problems.map((message) => ({ path: [], message })) });
    throw new Fault('invalid', problems.join('\n'));
  }
  return { servers: Object.keys(servers), warnings: [...warnings, ...providers.flatMap((each) => each.warnings)] };
}
