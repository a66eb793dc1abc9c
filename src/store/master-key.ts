import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync, linkSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Kysely, sql } from 'kysely';
import type { Settings } from '../config/settings.ts';
import { codeOf, Fault } from '../protocol/fault.ts';
import type { Database } from './database.ts';
import { type Migration, required } from './schema.ts';
import { KEY_BYTES, Vault } from './vault.ts';

type Tables = { data_keys: { id: number; sealed: Uint8Array } };

const CONTEXT = 'data key';
/** A rotation keeps its new key in such a file until the store has taken it. */
const NEXT_KEY = 'master.key.next-';

export const dataKeysMigration: Migration = {
  name: 'data-keys',
  up: (db, types) =>
    db.schema
      .createTable('data_keys')
      .addColumn('id', 'integer', (column) => column.primaryKey())
      .addColumn('sealed', types.bytes, required)
      .execute(),
};

export const keyFileIn = (stateDir: string): string => join(stateDir, 'master.key');

/** Records are sealed under a data key, and only that key under the master key, so a rotation rewrites one row. */
export async function openVault(db: Kysely<unknown>, settings: Settings): Promise<Vault> {
  if (!(await sealedDataKeyIn(db))) {
    if (settings.masterKey === undefined) generateKeyFile(keyFileIn(settings.stateDir));
    await insertDataKey(db, randomBytes(KEY_BYTES), readMasterKey(settings));
  }
  return new Vault((await unlock(db, settings)).dataKey);
}

interface Unlocked {
  masterKey: Buffer;
  dataKey: Buffer;
  sealedDataKey: Uint8Array;
}

/** Throws a `Fault` when the master key is missing or wrong. A second try covers a rotation that ends meanwhile. */
export async function unlock(db: Kysely<unknown>, settings: Settings, tries = 2): Promise<Unlocked> {
  const sealedDataKey = (await sealedDataKeyIn(db)) ?? new Uint8Array();
  if (settings.masterKey === undefined) finishRotation(settings.stateDir, sealedDataKey);
  const masterKey = readMasterKey(settings);
  const dataKey = openDataKey(sealedDataKey, masterKey);
  if (dataKey) return { masterKey, dataKey, sealedDataKey };
  if (tries > 1) return unlock(db, settings, tries - 1);
  const source = settings.masterKey === undefined ? keyFileIn(settings.stateDir) : 'TOOLYARD_MASTER_KEY';
  throw new Fault('invalid', `The master key in ${source} is not the one that this store was encrypted with.`);
}

/**
 * Seals the data key under `next`. Running processes hold the data key, and go on undisturbed.
 * A key file is replaced as well, in an order that leaves a working key on the disk wherever the process dies.
 */
export async function rotateMasterKey({ db, engine }: Database, settings: Settings, next: Buffer): Promise<void> {
  const { dataKey, sealedDataKey } = await unlock(db, settings);
  const draft = settings.masterKey === undefined ? join(settings.stateDir, NEXT_KEY + randomUUID()) : undefined;
  if (draft) writeKeyFile(draft, next);
  // This commit must be on the disk before the old key is gone from it.
  if (engine === 'sqlite') await sql`pragma synchronous = full`.execute(db);
  const sealed = new Vault(next).seal(dataKey, CONTEXT);
  const update = db.withTables<Tables>().updateTable('data_keys').set({ sealed }).where('sealed', '=', sealedDataKey);
  if ((await update.executeTakeFirstOrThrow()).numUpdatedRows === 0n) {
    if (draft) rmSync(draft);
    throw new Fault('conflict', 'Another rotation came first, so this one changed nothing.');
  }
  if (draft) finishRotation(settings.stateDir, sealed);
}

export function parseMasterKey(text: string, source: string): Buffer {
  const key = Buffer.from(text, 'base64');
  if (key.length === KEY_BYTES) return key;
  throw new Fault('invalid', `${source} must hold 32 bytes in base64. Make a key with: openssl rand -base64 32`);
}

/** Nothing when it was sealed under another master key. */
export function openDataKey(sealed: Uint8Array, masterKey: Buffer): Buffer | undefined {
  try {
    return new Vault(masterKey).open(sealed, CONTEXT);
  } catch {
    return undefined;
  }
}

/** Of processes that start together, the first one's key stands. */
export async function insertDataKey(db: Kysely<unknown>, dataKey: Buffer, masterKey: Buffer): Promise<void> {
  const row = { id: 1, sealed: new Vault(masterKey).seal(dataKey, CONTEXT) };
  const insert = db.withTables<Tables>().insertInto('data_keys').values(row);
  await insert.onConflict((conflict) => conflict.doNothing()).execute();
}

export function writeKeyFile(file: string, key: Buffer): void {
  writeFileSync(file, `${key.toString('base64')}\n`, { flag: 'wx', mode: 0o600, flush: true });
}

async function sealedDataKeyIn(db: Kysely<unknown>): Promise<Uint8Array | undefined> {
  return (await db.withTables<Tables>().selectFrom('data_keys').select('sealed').executeTakeFirst())?.sealed;
}

function readMasterKey({ masterKey: given, stateDir }: Settings): Buffer {
  if (given !== undefined) return parseMasterKey(given, 'TOOLYARD_MASTER_KEY');
  const file = keyFileIn(stateDir);
  if (!existsSync(file)) throw new Fault('invalid', `${file} is missing. Put it back, or set TOOLYARD_MASTER_KEY.`);
  return parseMasterKey(readFileSync(file, 'utf8'), file);
}

function finishRotation(stateDir: string, sealedDataKey: Uint8Array): void {
  for (const name of readdirSync(stateDir).filter((each) => each.startsWith(NEXT_KEY))) {
    const draft = join(stateDir, name);
    try {
      const isTaken = openDataKey(sealedDataKey, Buffer.from(readFileSync(draft, 'utf8'), 'base64')) !== undefined;
      if (isTaken) renameSync(draft, keyFileIn(stateDir));
    } catch (error) {
      // Another process has just finished it.
      if (codeOf(error) !== 'ENOENT') throw error;
    }
  }
}

/** The link appears whole or not at all, so processes that start together agree on one key. */
function generateKeyFile(file: string): void {
  const draft = `${file}.${randomUUID()}`;
  writeKeyFile(draft, randomBytes(KEY_BYTES));
  try {
    linkSync(draft, file);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  } finally {
    rmSync(draft);
  }
}
