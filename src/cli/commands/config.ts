import { dirname, resolve } from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import { Command } from 'commander';
import type { Admin, InputOf, OutputOf } from '../../admin/registry.ts';
import { Fault } from '../../protocol/fault.ts';
import { withAdmin } from '../open.ts';
import { command, type DataFlags, dataCommand, wholeNumber } from '../options.ts';
import { print, printJson, printTable, show } from '../output.ts';
import { printApplied, printDifference, printPreview } from '../print-change.ts';
import { confirm, hasTerminal } from '../prompts.ts';

interface ChangeFlags extends DataFlags {
  base?: number;
  note?: string;
  yes?: boolean;
}

const FILE = 'the whole configuration, as YAML or JSON; - reads it from stdin';

export function configCommand(): Command {
  const group = new Command('config').description('Preview, apply and roll back revisions of the configuration');
  for (const subcommand of [preview, apply, history, diff, rollback, schema]) group.addCommand(subcommand());
  return group;
}

function preview(): Command {
  return dataCommand('preview', "Show what a file would change, and its effect on each view's tools")
    .argument('<file>', FILE)
    .action(async (file: string, flags: DataFlags) => {
      const proposal = await proposalIn(file, flags);
      await withAdmin(flags, async (admin) => show(flags, await admin('config.preview', proposal), printPreview));
    });
}

function apply(): Command {
  return changeCommand('apply', 'Make a file the next revision of the stored workspace, live')
    .argument('<file>', FILE)
    .action(async (file: string, flags: ChangeFlags) => {
      const proposal = await proposalIn(file, flags);
      await withAdmin(flags, async (admin) => {
        const base_revision = await agreedBase(admin, flags, async () => proposal);
        show(flags, await admin('config.apply', { ...proposal, base_revision, note: flags.note }), printApplied);
      });
    });
}

function rollback(): Command {
  return changeCommand('rollback', 'Serve an earlier revision again, as a new revision')
    .argument('<revision>', 'its number in the history', wholeNumber(0))
    .action((revision: number, flags: ChangeFlags) =>
      withAdmin(flags, async (admin) => {
        const proposal = async (): Promise<InputOf<'config.preview'>> => ({
          text: (await admin('config.get', { revision, text: 'json' })).text,
        });
        const base_revision = await agreedBase(admin, flags, proposal);
        show(flags, await admin('config.rollback', { revision, base_revision, note: flags.note }), printApplied);
      }),
    );
}

function history(): Command {
  return dataCommand('history', 'List revisions, newest first')
    .option('--limit <count>', 'how many', wholeNumber(1), 1000)
    .action((flags: DataFlags & { limit: number }) =>
      withAdmin(flags, async (admin) =>
        show(flags, await admin('config.history', { limit: flags.limit }), printHistory),
      ),
    );
}

function diff(): Command {
  return dataCommand('diff', 'Show what a revision changed')
    .argument('<revision>', 'its number in the history', wholeNumber(0))
    .option('--from <revision>', 'compare with this one (default: the one before)', wholeNumber(0))
    .action((revision: number, flags: DataFlags & { from?: number }) =>
      withAdmin(flags, async (admin) => {
        show(flags, await admin('config.diff', { revision, from: flags.from }), printDifference);
      }),
    );
}

function schema(): Command {
  return command('schema', "Print the configuration's JSON Schema, for editors")
    .option('--json', 'the same: a schema is JSON')
    .action(async () => printJson((await import('../../config/json-schema.ts')).configJsonSchema()));
}

function changeCommand(name: string, summary: string): Command {
  return dataCommand(name, summary)
    .option('--base <revision>', 'refuse the change unless the workspace is still at this revision', wholeNumber(0))
    .option('--note <text>', 'why, for the history')
    .option('-y, --yes', 'do not ask first (without a terminal it never does)');
}

async function proposalIn(file: string, { url }: DataFlags): Promise<InputOf<'config.preview'>> {
  const { readText } = await import('../../config/document.ts');
  const text = file === '-' ? await readAll(process.stdin) : await readText(file);
  if (text.trim() === '') throw new Fault('invalid', `${file} is empty. To serve nothing, write: mcp_servers: {}`);
  // This machine's folders mean nothing to another gateway.
  return { text, file: file === '-' ? 'stdin' : file, folder: url ? undefined : dirname(resolve(file)) };
}

/** On a terminal, shows the change and asks. What the person agreed to is then the base. */
async function agreedBase(
  admin: Admin,
  { base, yes, json, config }: ChangeFlags,
  proposal: () => Promise<InputOf<'config.preview'>>,
): Promise<number | undefined> {
  if (yes || json || config || !hasTerminal()) return base;
  const previewed = await admin('config.preview', { ...(await proposal()), base_revision: base });
  if (previewed.changes.length === 0) return previewed.base_revision;
  printPreview(previewed);
  if (await confirm('Apply this?')) return previewed.base_revision;
  throw new Fault('failed', 'Nothing was changed.');
}

function printHistory(entries: OutputOf<'config.history'>): void {
  if (entries.length === 0) return print('No revisions yet. Make one with: toolyard config apply FILE');
  printTable(
    ['revision', 'time (UTC)', 'by', 'through', 'change'],
    entries.map(({ revision, time, author, face, summary, note }) => [
      revision,
      time.slice(0, 19).replace('T', ' '),
      author,
      face,
      note ? `${note}: ${summary}` : summary,
    ]),
  );
}
