import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Kysely } from 'kysely';
import type { Settings } from '../config/settings.ts';
import { codeOf, Fault } from '../protocol/fault.ts';
import { type Migration, required } from './schema.ts';
import { KEY_BYTES, Vault } from './vault.ts';

type Tables = { data_keys: { id: number; sealed: Uint8Array } };

const CONTEXT = 'data key';

export const dataKeysMigration: Migration = {
  name: 'data-keys',
  up: (db, types) =>
    db.schema
      .createTable('data_keys')
      .addColumn('id', 'integer', (column) => column.primaryKey())
      .addColumn('sealed', types.bytes, required)
      .execute(),
};

/** Records are sealed under a data key, and only that key under the master key, so a rotation rewrites one row. */
export async function openVault(database: Kysely<unknown>, settings: Settings): Promise<Vault> {
  const db = database.withTables<Tables>();
  const stored = db.selectFrom('data_keys').select('sealed');
  const existing = await stored.executeTakeFirst();
  const { key, source } = masterKey(settings, existing === undefined);
  const master = new Vault(key);
  if (!existing) {
    const row = { id: 1, sealed: master.seal(randomBytes(KEY_BYTES), CONTEXT) };
    const insert = db.insertInto('data_keys').values(row);
    await insert.onConflict((conflict) => conflict.doNothing()).execute();
  }
  const { sealed } = existing ?? (await stored.executeTakeFirstOrThrow());
  try {
    return new Vault(master.open(sealed, CONTEXT));
  } catch {
    throw new Fault('invalid', `The master key in ${source} is not the one that this store was encrypted with.`);
  }
}

function masterKey({ masterKey: given, stateDir }: Settings, mayGenerate: boolean): { key: Buffer; source: string } {
  const file = join(stateDir, 'master.key');
  if (given === undefined && !existsSync(file)) {
    if (!mayGenerate) throw new Fault('invalid', `${file} is missing. Put it back, or set TOOLYARD_MASTER_KEY.`);
    generateKeyFile(file);
  }
  const source = given === undefined ? file : 'TOOLYARD_MASTER_KEY';
  const key = Buffer.from(given ?? readFileSync(file, 'utf8'), 'base64');
  if (key.length === KEY_BYTES) return { key, source };
  throw new Fault('invalid', `${source} must hold 32 bytes in base64. Make a key with: openssl rand -base64 32`);
}

/** The link appears whole or not at all, so processes that start together agree on one key. */
function generateKeyFile(file: string): void {
  const draft = `${file}.${randomUUID()}`;
  writeFileSync(draft, `${randomBytes(KEY_BYTES).toString('base64')}\n`, { mode: 0o600, flush: true });
  try {
    linkSync(draft, file);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  } finally {
    rmSync(draft);
  }
}
