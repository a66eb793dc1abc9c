import { text as readAll } from 'node:stream/consumers';
import { Command } from 'commander';
import type { Settings } from '../../config/settings.ts';
import { Fault } from '../../protocol/fault.ts';
import type { BackupReport } from '../../store/backup/backup.ts';
import { command, type StateFlags } from '../options.ts';
import { plural, print, show } from '../output.ts';
import { askHidden, hasTerminal } from '../prompts.ts';

type Flags = StateFlags & { json?: boolean };

const PASSPHRASE_HELP = '\nThe passphrase comes from TOOLYARD_BACKUP_PASSPHRASE, else from a prompt or stdin.';

export function backupCommand(): Command {
  return storeCommand('backup', 'Write the whole store to one encrypted file, even while serving')
    .argument('<file>', 'the file to write')
    .addHelpText('after', PASSPHRASE_HELP)
    .action(async (file: string, flags: Flags) => {
      const { backUp } = await import('../../store/backup/backup.ts');
      show(flags, await backUp(await settingsOf(flags), file, newPassphrase), (report) => {
        const needs = report.master_key === 'sealed' ? 'the passphrase' : 'TOOLYARD_MASTER_KEY, which it does not hold';
        print(`Wrote ${rowsIn(report)} to ${file}. Restoring it needs ${needs}.`);
      });
    });
}

export function restoreCommand(): Command {
  return storeCommand('restore', 'Fill an empty state folder or database from a backup')
    .argument('<file>', 'a backup')
    .addHelpText('after', PASSPHRASE_HELP)
    .action(async (file: string, flags: Flags) => {
      const { restore } = await import('../../store/backup/restore.ts');
      const settings = await settingsOf(flags);
      const place = settings.databaseUrl ? 'TOOLYARD_DATABASE_URL' : settings.stateDir;
      show(flags, await restore(settings, file, passphrase), (report) => {
        print(`Restored ${rowsIn(report)} of ${report.created_at} into ${place}.`);
      });
    });
}

export function masterKeyCommand(): Command {
  const rotate = storeCommand('rotate', 'Replace the master key, even while serving')
    .addHelpText(
      'after',
      '\nA key file is replaced by a generated key. With TOOLYARD_MASTER_KEY set, the new key comes from\n' +
        'TOOLYARD_NEW_MASTER_KEY, else from a prompt or stdin.',
    )
    .action(async (flags: Flags) => {
      const file = await rotateKey(await settingsOf(flags));
      show(flags, { rotated: true, file }, () => {
        const next = file
          ? `The new one is in ${file}`
          : 'Set TOOLYARD_MASTER_KEY to the new one before the next start';
        print(`The master key was replaced. ${next}.`);
      });
    });
  return new Command('master-key').description('Rotate the key that the store is encrypted under').addCommand(rotate);
}

function storeCommand(name: string, summary: string): Command {
  return (
    command(name, summary)
      .option('--json', 'print JSON for programs')
      // So that a script can give every command the same options.
      .option('-c, --config <file>', 'has no effect: this covers every workspace')
  );
}

async function settingsOf({ stateDir }: Flags): Promise<Settings> {
  return (await import('../../config/settings.ts')).readSettings(process.env, stateDir);
}

/** Resolves to the key file, when there is one. */
async function rotateKey(settings: Settings): Promise<string | null> {
  const { randomBytes } = await import('node:crypto');
  const { openExistingDatabase } = await import('../../store/database.ts');
  const { appliedMigrations } = await import('../../store/migrate.ts');
  const { keyFileIn, parseMasterKey, rotateMasterKey } = await import('../../store/master-key.ts');
  const isGenerated = settings.masterKey === undefined && !process.env.TOOLYARD_NEW_MASTER_KEY;
  const next = isGenerated
    ? randomBytes(32)
    : parseMasterKey(await secretFrom('TOOLYARD_NEW_MASTER_KEY', 'The new master key'), 'The new master key');
  const database = await openExistingDatabase(settings);
  try {
    await appliedMigrations(database.db);
    await rotateMasterKey(database, settings, next);
  } finally {
    await database.close();
  }
  return settings.masterKey === undefined ? keyFileIn(settings.stateDir) : null;
}

const passphrase = (): Promise<string> => secretFrom('TOOLYARD_BACKUP_PASSPHRASE', 'The passphrase');

/** A slip of the finger would make the backup useless, so a typed passphrase is typed twice. */
async function newPassphrase(): Promise<string> {
  const first = await passphrase();
  const isTyped = hasTerminal() && !process.env.TOOLYARD_BACKUP_PASSPHRASE;
  if (!isTyped || first === (await askHidden('Once more'))) return first;
  throw new Fault('invalid', 'The two passphrases differ. No backup was written.');
}

async function secretFrom(variable: string, what: string): Promise<string> {
  const firstLine = async (): Promise<string | undefined> => (await readAll(process.stdin)).split(/\r?\n/)[0];
  const value = process.env[variable] || (hasTerminal() ? await askHidden(what) : await firstLine());
  if (value) return value;
  throw new Fault('invalid', `${what} is needed. Set ${variable}, or give it on stdin.`);
}

function rowsIn({ rows }: BackupReport): string {
  return plural(
    Object.values(rows).reduce((sum, count) => sum + count, 0),
    'record',
  );
}
