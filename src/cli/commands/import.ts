import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { OutputOf } from '../../admin/registry.ts';
import type { Source } from '../../config/dialects/products.ts';
import { Fault } from '../../protocol/fault.ts';
import { askForValues, collect, printRemarks, printSources } from '../merge-report.ts';
import { withAdmin } from '../open.ts';
import { type DataFlags, dataCommand } from '../options.ts';
import { print, show } from '../output.ts';
import { hasTerminal } from '../prompts.ts';

interface ImportFlags extends DataFlags {
  url?: string;
  from?: string;
  apply?: boolean;
  overwrite?: boolean;
  view?: string[];
}

const HELP = `
Clients: claude-desktop, claude-code, cursor, vscode, windsurf, codex, gemini-cli, zed, cline
Products: easy-mcp-proxy, mcpproxy, spring-ai-playground

Examples:
  toolyard import --from cursor
  toolyard import ~/mcpproxy --from mcpproxy --apply`;

export function importCommand(): Command {
  return dataCommand('import', "Merge a client's or another gateway's servers into the stored workspace")
    .argument('[file]', 'default: the files of --from, or of every client')
    .option('--from <product>', 'whose file it is (default: detected)')
    .option('--apply', 'make the change; without this it is only shown')
    .option('--overwrite', 'replace servers and views of the same name')
    .option('--view <name>', 'a view that is to include the servers (repeatable)', collect)
    .addHelpText('after', HELP)
    .action(async (file: string | undefined, flags: ImportFlags) => {
      const input = { sources: await sourcesOf(file, flags), overwrite: flags.overwrite, views: flags.view };
      await withAdmin(flags, async (admin) => {
        if (!flags.apply) return show(flags, await admin('import.preview', input), printImport);
        const secrets = hasTerminal() ? await askForValues(await admin('import.preview', input)) : {};
        show(flags, await admin('import.apply', { ...input, secrets }), printImport);
      });
    });
}

async function sourcesOf(file: string | undefined, { from: typed, url }: ImportFlags): Promise<Source[]> {
  const { hostOf } = await import('../../config/dialects/clients.ts');
  const { chooseName, findSources, SOURCE_NAMES, titleOf, usualPlace } = await import(
    '../../config/dialects/products.ts'
  );
  const from = typed === undefined ? undefined : chooseName(typed, SOURCE_NAMES);
  const host = hostOf(process.env);
  const sources = file === undefined ? findSources(from, host, process.cwd()) : [{ from, file: resolve(file) }];
  if (sources.length === 0) {
    const what = from
      ? `no file of ${titleOf(from)}, such as ${usualPlace(from, host, process.cwd())}`
      : "no client's file";
    throw new Fault('not_found', `Found ${what}. Name one: toolyard import FILE${from ? ` --from ${from}` : ''}`);
  }
  if (url === undefined) return sources;
  const { readText } = await import('../../config/document.ts');
  return Promise.all(sources.map(async (source) => ({ ...source, text: await readText(source.file) })));
}

function printImport(outcome: OutputOf<'import.preview'>): void {
  printSources(outcome);
  if (outcome.diff) print(outcome.diff);
  printRemarks(outcome);
  if (!outcome.changed) print('There is nothing to change.');
  else if (outcome.applied) print(`Imported, as revision ${outcome.revision}.`);
  else print('Nothing has changed yet. To import this, add --apply.');
}
