import { existsSync, readFileSync } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import type { Settings } from '../../config/settings.ts';
import { codeOf, Fault, messageOf } from '../../protocol/fault.ts';
import { openDatabase } from '../database.ts';
import { insertDataKey, keyFileIn, openDataKey, parseMasterKey, writeKeyFile } from '../master-key.ts';
import { isKnownMigration, runMigrations } from '../migrate.ts';
import { MIGRATIONS } from '../migrations.ts';
import { Vault } from '../vault.ts';
import { type Archive, FORMAT, type Header, openArchive } from './archive.ts';
import { type BackupReport, counted, reportOf } from './backup.ts';
import { openMasterKey } from './passphrase.ts';
import { loadTables, tableNames } from './tables.ts';

interface Keys {
  /** The one that the restored store will have. */
  masterKey: Buffer;
  dataKey: Buffer;
}

/** Fills an empty store of either engine. The key, the version and every byte are checked before anything is written. */
export async function restore(
  settings: Settings,
  file: string,
  passphrase: () => Promise<string>,
): Promise<BackupReport> {
  const handle = await openFile(file);
  try {
    const archive = await openArchive(handle, file);
    const { header } = archive;
    if (header.format > FORMAT || !header.migrations.every(isKnownMigration)) {
      throw new Fault(
        'invalid',
        `${file} was written by a newer version of Toolyard (${header.version}). Upgrade first.`,
      );
    }
    const keys = await keysOf(header, settings, passphrase);
    const report = reportOf(file, header);
    for await (const _verified of counted(archive.batches(new Vault(keys.dataKey)), report));
    await fill(settings, archive, keys);
    return report;
  } finally {
    await handle.close();
  }
}

async function openFile(file: string): Promise<FileHandle> {
  const handle = await open(file).catch((error) => {
    const cause = codeOf(error) === 'ENOENT' ? 'there is no such file' : messageOf(error);
    throw new Fault('invalid', `Cannot read ${file}: ${cause}.`);
  });
  if ((await handle.stat()).isFile()) return handle;
  await handle.close();
  throw new Fault('invalid', `Cannot read ${file}: it is not a file.`);
}

/** A backup that carries its own master key can be restored under another, as a move to PostgreSQL needs. */
async function keysOf(header: Header, settings: Settings, passphrase: () => Promise<string>): Promise<Keys> {
  const sealed = Buffer.from(header.data_key, 'base64');
  const given =
    settings.masterKey === undefined ? undefined : parseMasterKey(settings.masterKey, 'TOOLYARD_MASTER_KEY');
  const openedByGiven = given && openDataKey(sealed, given);
  if (given && openedByGiven) return { masterKey: given, dataKey: openedByGiven };
  if (!header.master_key) {
    const cause = given ? 'TOOLYARD_MASTER_KEY is not the master key' : 'Set TOOLYARD_MASTER_KEY to the master key';
    throw new Fault('invalid', `${cause} that this backup was made with. The backup does not hold it.`);
  }
  const own = openMasterKey(header.master_key, await passphrase());
  const dataKey = openDataKey(sealed, own);
  if (!dataKey) throw new Fault('failed', 'The backup is damaged: its keys do not fit each other.');
  return { masterKey: given ?? own, dataKey };
}

/**
 * The tables are made as they were when the backup was, filled, and then brought up to date. It is one transaction,
 * so a restore that dies half-way leaves an empty database, and can be run again.
 */
async function fill(settings: Settings, archive: Archive, { masterKey, dataKey }: Keys): Promise<void> {
  const { db, engine, lockSchema, close } = await openDatabase(settings);
  const then = MIGRATIONS.filter(({ name }) => archive.header.migrations.includes(name));
  try {
    await db.transaction().execute(async (transaction) => {
      await lockSchema?.(transaction);
      if ((await tableNames(transaction, engine)).includes('migrations')) throw notEmpty(settings);
      if (settings.masterKey === undefined) placeKeyFile(masterKey, settings);
      await runMigrations(transaction, engine, then);
      await insertDataKey(transaction, dataKey, masterKey);
      await loadTables(transaction, engine, archive.batches(new Vault(dataKey)));
      await runMigrations(transaction, engine, MIGRATIONS);
    });
  } catch (error) {
    throw error instanceof Fault ? error : new Fault('failed', `Nothing was restored: ${messageOf(error)}.`);
  } finally {
    await close();
  }
}

/** Another key that lies there may be the only one to something else. */
function placeKeyFile(masterKey: Buffer, { stateDir }: Settings): void {
  const file = keyFileIn(stateDir);
  if (!existsSync(file)) writeKeyFile(file, masterKey);
  if (Buffer.from(readFileSync(file, 'utf8'), 'base64').equals(masterKey)) return;
  throw new Fault('conflict', `${file} holds another key. Move it away, or restore into an empty folder.`);
}

function notEmpty({ databaseUrl, stateDir }: Settings): Fault {
  const [place, wayOut] = databaseUrl ? ['TOOLYARD_DATABASE_URL', 'database'] : [stateDir, 'folder, with --state-dir'];
  return new Fault('conflict', `${place} holds a store already. Restore into an empty ${wayOut}.`);
}
