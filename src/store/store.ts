import type { Kysely } from 'kysely';
import type { Settings } from '../config/settings.ts';
import { type Json, parseJson } from '../protocol/json.ts';
import { Changes } from './changes.ts';
import { type Database, openDatabase } from './database.ts';
import { openVault } from './master-key.ts';
import { migrate } from './migrate.ts';
import type { Engine } from './schema.ts';
import type { Vault } from './vault.ts';

/**
 * The database, and the key to what is sealed in it. Each kind of record has a file beside this one.
 * SQLite has one connection: inside a transaction, query through the transaction only, and wait for nothing else.
 */
export class Store {
  readonly engine: Engine;
  readonly vault: Vault;
  readonly changes: Changes;
  readonly #database: Database;

  private constructor(database: Database, vault: Vault, changes: Changes) {
    this.#database = database;
    this.engine = database.engine;
    this.vault = vault;
    this.changes = changes;
  }

  static async open(settings: Settings, onError: (error: unknown) => void): Promise<Store> {
    const database = await openDatabase(settings);
    try {
      await migrate(database);
      const store = new Store(database, await openVault(database.db, settings), new Changes(database, onError));
      await store.changes.start();
      return store;
    } catch (error) {
      await database.close();
      throw error;
    }
  }

  /** The query builder, typed for the tables that the caller owns. */
  tables<Tables>(): Kysely<Tables> {
    return this.#database.db as Kysely<Tables>;
  }

  sealJson(value: unknown, context: string): Buffer {
    return this.vault.seal(JSON.stringify(value), context);
  }

  openJson<T = Json>(sealed: Uint8Array, context: string): T {
    return parseJson(this.vault.open(sealed, context)) as T;
  }

  async close(): Promise<void> {
    this.changes.stop();
    await this.#database.close();
  }
}
