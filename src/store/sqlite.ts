import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { DatabaseSync, type SQLInputValue } from 'node:sqlite';
import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely, SqliteDialect, type SqliteStatement } from 'kysely';
import { codeOf, Fault, messageOf } from '../protocol/fault.ts';
import type { Database } from './database.ts';

const CACHED_STATEMENTS = 256;

// In WAL mode a commit with `synchronous = normal` survives the death of the process without waiting for the disk.
const PRAGMAS = `
  pragma busy_timeout = 10000;
  pragma journal_mode = wal;
  pragma synchronous = normal;
  pragma wal_autocheckpoint = 8000;
  pragma journal_size_limit = 67108864;
  pragma foreign_keys = on;`;

const CAUSES: Record<string, string> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the file system is read-only',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'part of that path is a file',
  EEXIST: 'it is a file',
  ENOENT: 'it cannot be created',
};

export async function openSqlite(file: string): Promise<Database> {
  const stateDir = dirname(file);
  try {
    mkdirSync(stateDir, { recursive: true, mode: 0o700 });
    createPrivately(file);
    const db = new Kysely<unknown>({ dialect: await sqliteDialect(file) });
    return { engine: 'sqlite', db, pollMs: 150, close: () => db.destroy() };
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

async function sqliteDialect(file: string): Promise<SqliteDialect> {
  const database = new DatabaseSync(file);
  await configure(database);
  const statements = new Map<string, SqliteStatement>();
  const prepare = (sql: string): SqliteStatement => {
    const cached = statements.get(sql);
    if (cached) return cached;
    if (statements.size >= CACHED_STATEMENTS) statements.clear();
    const statement = prepareStatement(database, sql);
    statements.set(sql, statement);
    return statement;
  };
  return new SqliteDialect({ database: { prepare, close: () => database.close() } });
}

/** The switch to WAL does not wait for a lock, so processes that create the store together must try again. */
async function configure(database: DatabaseSync, attempts = 100): Promise<void> {
  try {
    database.exec(PRAGMAS);
  } catch (error) {
    if (attempts === 0 || !messageOf(error).includes('locked')) throw error;
    await sleep(50);
    await configure(database, attempts - 1);
  }
}

function prepareStatement(database: DatabaseSync, sql: string): SqliteStatement {
  // A transaction that reads first cannot wait for the write lock later: it would fail at once.
  const statement = database.prepare(sql === 'begin' ? 'begin immediate' : sql);
  return {
    reader: statement.columns().length > 0,
    all: (parameters) => statement.all(...(parameters as SQLInputValue[])),
    run: (parameters) => statement.run(...(parameters as SQLInputValue[])),
    iterate: (parameters) => statement.iterate(...(parameters as SQLInputValue[])),
  };
}
