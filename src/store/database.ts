import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Kysely } from 'kysely';
import type { Settings } from '../config/settings.ts';
import { Fault } from '../protocol/fault.ts';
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
  const { databaseUrl, stateDir } = settings;
  if (databaseUrl === undefined) return (await import('./sqlite.ts')).openSqlite(databaseFileIn(stateDir));
  return (await import('./postgres.ts')).openPostgres(databaseUrl, settings);
}

export const databaseFileIn = (stateDir: string): string => join(stateDir, 'toolyard.db');

/** For work on a store as it is. A mistyped folder must not become an empty store. */
export async function openExistingDatabase(settings: Settings): Promise<Database> {
  if (settings.databaseUrl !== undefined || existsSync(databaseFileIn(settings.stateDir)))
    return openDatabase(settings);
  throw new Fault('not_found', `There is no store in ${settings.stateDir}. Check --state-dir.`);
}
