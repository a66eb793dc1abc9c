import type { DatabaseSync, SQLInputValue } from 'node:sqlite';
import { SqliteDialect, type SqliteStatement } from 'kysely';

const CACHED_STATEMENTS = 256;

// In WAL mode a commit with `synchronous = normal` survives the death of the process without waiting for the disk.
const PRAGMAS = `
  pragma busy_timeout = 10000;
  pragma journal_mode = wal;
  pragma synchronous = normal;
  pragma wal_autocheckpoint = 8000;
  pragma journal_size_limit = 67108864;
  pragma foreign_keys = on;`;

async function openDatabase(file: string): Promise<DatabaseSync> {
  const sqlite = process.getBuiltinModule('node:sqlite') ?? (await import('@photostructure/sqlite'));
  return new sqlite.DatabaseSync(file) as DatabaseSync;
}

export async function sqliteDialect(file: string): Promise<SqliteDialect> {
  const database = await openDatabase(file);
  database.exec(PRAGMAS);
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
