import { randomUUID } from 'node:crypto';
import { open, rename, rm, writeFile } from 'node:fs/promises';
import { VERSION } from '../../config/package.ts';
import type { Settings } from '../../config/settings.ts';
import { codeOf, Fault, messageOf } from '../../protocol/fault.ts';
import { openExistingDatabase } from '../database.ts';
import { unlock } from '../master-key.ts';
import { appliedMigrations } from '../migrate.ts';
import { Vault } from '../vault.ts';
import { archiveOf, type Batch, FORMAT, type Header, isArchive } from './archive.ts';
import { sealMasterKey } from './passphrase.ts';
import { dumpTables, inSnapshot, tableNames } from './tables.ts';

export interface BackupReport {
  file: string;
  created_at: string;
  /** How many rows each table holds. */
  rows: Record<string, number>;
  /** `sealed` under the passphrase, or `left out` because it came from the environment. */
  master_key: 'sealed' | 'left out';
}

export function reportOf(file: string, { created_at, master_key }: Header): BackupReport {
  return { file, created_at, rows: {}, master_key: master_key ? 'sealed' : 'left out' };
}

export async function* counted(batches: AsyncIterable<Batch>, { rows }: BackupReport): AsyncIterable<Batch> {
  for await (const batch of batches) {
    rows[batch.table] = (rows[batch.table] ?? 0) + batch.rows.length;
    yield batch;
  }
}

/** Writes the whole store to a file, as it is at one moment. It neither migrates the store nor holds up a gateway. */
export async function backUp(
  settings: Settings,
  file: string,
  passphrase: () => Promise<string>,
): Promise<BackupReport> {
  await refuseToReplaceOtherFile(file);
  const database = await openExistingDatabase(settings);
  const { db, engine } = database;
  try {
    await appliedMigrations(db);
    const { masterKey, dataKey, sealedDataKey } = await unlock(db, settings);
    const master_key = settings.masterKey === undefined ? sealMasterKey(masterKey, await passphrase()) : undefined;
    return await inSnapshot(db, engine, async (snapshot) => {
      const header: Header = {
        format: FORMAT,
        version: VERSION,
        created_at: new Date().toISOString(),
        migrations: await appliedMigrations(snapshot),
        data_key: Buffer.from(sealedDataKey).toString('base64'),
        master_key,
      };
      const report = reportOf(file, header);
      const batches = counted(dumpTables(snapshot, engine, await tableNames(snapshot, engine)), report);
      await writeWhole(file, archiveOf(header, batches, new Vault(dataKey)));
      return report;
    });
  } finally {
    await database.close();
  }
}

async function refuseToReplaceOtherFile(file: string): Promise<void> {
  const existing = await open(file).catch(() => undefined);
  try {
    const stats = await existing?.stat();
    if (!existing || (stats?.isFile() && (stats.size === 0 || (await isArchive(existing))))) return;
    throw new Fault('invalid', `${file} exists and is not a backup, so it is left as it is. Name another file.`);
  } finally {
    await existing?.close();
  }
}

/** An earlier backup of the same name stays until the new one is on the disk. */
async function writeWhole(file: string, content: AsyncIterable<Buffer>): Promise<void> {
  const draft = `${file}.${randomUUID().slice(0, 8)}.partial`;
  try {
    await writeFile(draft, content, { flag: 'wx', mode: 0o600, flush: true });
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    const cause = codeOf(error) === 'ENOENT' ? 'its folder does not exist' : messageOf(error);
    throw new Fault('failed', `Cannot write ${file}: ${cause}.`);
  }
}
