import { existsSync } from 'node:fs';
import { appendFile, readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import { parseEnv } from 'node:util';
import { Command } from 'commander';
import type { OutputOf } from '../../admin/registry.ts';
import { Fault, messageOf } from '../../protocol/fault.ts';
import { printable } from '../../safety/printable.ts';
import { askForMissingSecrets } from '../ask-secrets.ts';
import { withAdmin } from '../open.ts';
import { type DataFlags, dataCommand } from '../options.ts';
import { note, plural, print, printTable, show } from '../output.ts';
import { askHidden } from '../prompts.ts';

type Reports = OutputOf<'secrets.list'>;

export function secretsCommand(): Command {
  return new Command('secrets')
    .description('Store, list and remove secrets, and find those that are missing')
    .addCommand(setCommand())
    .addCommand(listCommand())
    .addCommand(removeCommand())
    .addCommand(missingCommand());
}

function setCommand(): Command {
  return dataCommand('set', 'Store a secret. Its value comes from a prompt or stdin')
    .argument('<name>', 'the name that ${NAME} or secrets.env refers to')
    .addHelpText('after', '\nExample:\n  toolyard secrets set WIKI_TOKEN < token.txt')
    .action(async (name: string, flags: DataFlags) => {
      const typed = process.stdin.isTTY ? await askHidden(`The value of ${name}`) : await readAll(process.stdin);
      const value = typed.replace(/\r?\n$/, '');
      await withAdmin(flags, async (admin) =>
        show(flags, await admin('secrets.set', { name, value }), () => print(`Stored ${name}.`)),
      );
    });
}

function listCommand(): Command {
  return dataCommand('list', 'List the stored secrets, without their values')
    .option('--all', 'also list the other variables that servers read')
    .action((flags: DataFlags & { all?: boolean }) =>
      withAdmin(flags, async (admin) => show(flags, await admin('secrets.list', { all: flags.all }), printSecrets)),
    );
}

function removeCommand(): Command {
  return dataCommand('remove', 'Remove a stored secret')
    .argument('<name>')
    .action((name: string, flags: DataFlags) =>
      withAdmin(flags, async (admin) =>
        show(flags, await admin('secrets.remove', { name }), () => print(`Removed ${name}.`)),
      ),
    );
}

function missingCommand(): Command {
  return dataCommand('missing', 'Name the variables that servers need and lack. On a terminal, ask for each')
    .option('--env-example [file]', 'add the needed names to a file (default: .env.example beside the configuration)')
    .action((flags: DataFlags & { envExample?: string | true }) =>
      withAdmin(flags, async (admin) => {
        const { envExample, json, config = '.' } = flags;
        if (envExample) {
          const file = envExample === true ? resolve(dirname(config), '.env.example') : envExample;
          await writeExample(file, await admin('secrets.list', { all: true }));
        } else if (process.stdin.isTTY && process.stderr.isTTY && !json) {
          await askForMissingSecrets(admin);
        }
        show(flags, await admin('secrets.missing', {}), printMissing);
      }),
    );
}

function printSecrets(reports: Reports): void {
  if (reports.length === 0) return print('No secrets are stored. Store one with: toolyard secrets set NAME');
  printTable(
    ['name', 'source', 'updated', 'used by'],
    reports.map(({ name, source, updated_at, used_by }) => [name, source ?? 'unset', updated_at, used_by.join(', ')]),
  );
}

function printMissing(reports: Reports): void {
  if (reports.length === 0) return print('No secret is missing.');
  printTable(
    ['missing', 'needed by'],
    reports.map(({ name, used_by }) => [name, used_by.join(', ')]),
  );
  print('\nSet each with: toolyard secrets set NAME');
}

/** Only adds to the file, so that nothing a person wrote there is lost. */
async function writeExample(file: string, reports: Reports): Promise<void> {
  try {
    const present = existsSync(file) ? await readFile(file, 'utf8') : '';
    const known = parseEnv(present);
    const needed = reports.filter(
      ({ name, required, source }) => required && source !== 'environment' && !Object.hasOwn(known, name),
    );
    const entries = needed.map(({ name, used_by }) => `# For ${printable(used_by.join(', '))}\n${name}=\n`);
    await appendFile(file, (present === '' || present.endsWith('\n') ? '' : '\n') + entries.join(''));
    note(`Added ${plural(needed.length, 'name')} to ${file}.`);
  } catch (error) {
    throw new Fault('failed', `Cannot write ${file}: ${messageOf(error)}.`);
  }
}
