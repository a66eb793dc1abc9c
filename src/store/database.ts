import type { Kysely } from 'kysely';
import type { Settings } from '../config/settings.ts';
import type { Engine } from './schema.ts';

/** A connection to either engine. */
export interface Database {
  engine: Engine;
  db: Kysely<unknown>;
  /** How often to look for other processes' changes. */
  pollMs: number;
  /** Calls `wake` when looking would find something, where the engine can tell. */
  listen?(wake: () => void): void;
  /** Holds other processes' migrations off until the transaction ends. */
  lockSchema?(transaction: Kysely<unknown>): Promise<unknown>;
  close(): Promise<void>;
}

export async function openDatabase(settings: Settings): Promise<Database> {
  if (settings.databaseUrl === undefined) return (await import('./sqlite.ts')).openSqlite(settings.stateDir);
  return (await import('./postgres.ts')).openPostgres(settings.databaseUrl, settings);
}
