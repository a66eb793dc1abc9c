import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely } from 'kysely';
import type { Settings } from '../config/settings.ts';
import { codeOf, Fault, messageOf } from '../protocol/fault.ts';
import { type Json, parseJson, stringifyJson } from '../protocol/json.ts';
import { Changes } from './changes.ts';
import { openVault } from './master-key.ts';
import { migrate } from './migrate.ts';
import type { Engine } from './schema.ts';
import { sqliteDialect } from './sqlite.ts';
import type { Vault } from './vault.ts';

/**
 * The database, and the key to what is sealed in it. Each kind of record has a file beside this one.
 * SQLite has one connection: inside a transaction, query through the transaction only, and wait for nothing else.
 */
export class Store {
  readonly engine: Engine;
  readonly vault: Vault;
  readonly changes: Changes;
  readonly #db: Kysely<unknown>;

  private constructor(db: Kysely<unknown>, engine: Engine, vault: Vault, changes: Changes) {
    this.#db = db;
    this.engine = engine;
    this.vault = vault;
    this.changes = changes;
  }

  static async open(settings: Settings, onError: (error: unknown) => void): Promise<Store> {
    const db = await openSqlite(settings.stateDir);
    try {
      await migrate(db, 'sqlite');
      const store = new Store(db, 'sqlite', await openVault(db, settings), new Changes(db, onError));
      await store.changes.start();
      return store;
    } catch (error) {
      await db.destroy();
      throw error;
    }
  }

  /** The query builder, typed for the tables that the caller owns. */
  tables<Tables>(): Kysely<Tables> {
    return this.#db as Kysely<Tables>;
  }

  sealJson(value: unknown, context: string): Buffer {
    return this.vault.seal(stringifyJson(value), context);
  }

  openJson<T = Json>(sealed: Uint8Array, context: string): T {
    return parseJson(this.vault.open(sealed, context)) as T;
  }

  async close(): Promise<void> {
    this.changes.stop();
    await this.#db.destroy();
  }
}

const CAUSES: Record<string, string> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the file system is read-only',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'part of that path is a file',
  EEXIST: 'it is a file',
  ENOENT: 'it cannot be created',
};

async function openSqlite(stateDir: string): Promise<Kysely<unknown>> {
  const file = join(stateDir, 'toolyard.db');
  try {
    mkdirSync(stateDir, { recursive: true, mode: 0o700 });
    createPrivately(file);
    return new Kysely({ dialect: await sqliteDialect(file) });
  } catch (error) {
    const cause = CAUSES[codeOf(error) ?? ''] ?? messageOf(error);
    throw new Fault('failed', `Cannot use the state folder ${stateDir}: ${cause}. Choose another with --state-dir.`);
  }
}

/** Only a new file is opened here: closing a file drops every lock that this process holds on it. */
function createPrivately(file: string): void {
  try {
    closeSync(openSync(file, 'wx', 0o600));
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}
