import { CompiledQuery, type Kysely, sql } from 'kysely';
import type { Engine } from '../schema.ts';
import type { Batch, Cell } from './archive.ts';

type Db = Kysely<unknown>;
type Row = Record<string, unknown>;

/** The header stands for the first two. The others are about the processes that were running. */
const NOT_COPIED = ['migrations', 'data_keys', 'changes', 'gateways', 'errands'];
const BATCH_BYTES = 1024 * 1024;
const MOST_ROWS_FETCHED = 2000;
const MOST_PARAMETERS = 2000;

export async function tableNames(db: Db, engine: Engine): Promise<string[]> {
  const query =
    engine === 'sqlite'
      ? sql<{ name: string }>`select name from sqlite_schema where type = 'table' and name not glob 'sqlite_*'`
      : sql<{ name: string }>`select tablename as name from pg_tables where schemaname = current_schema()`;
  return (await query.execute(db)).rows.map(({ name }) => name);
}

/** Runs `read` on the store as it is at one moment, without holding up any writer. */
export function inSnapshot<T>(db: Db, engine: Engine, read: (snapshot: Db) => Promise<T>): Promise<T> {
  return db.connection().execute(async (connection) => {
    const begin = engine === 'sqlite' ? sql`begin deferred` : sql`begin isolation level repeatable read read only`;
    await begin.execute(connection);
    try {
      return await read(connection);
    } finally {
      await sql`rollback`.execute(connection);
    }
  });
}

/** Every row of every table, whatever the schema, in batches of about a megabyte. */
export async function* dumpTables(snapshot: Db, engine: Engine, tables: string[]): AsyncIterable<Batch> {
  for (const table of tables.filter((name) => !NOT_COPIED.includes(name))) {
    let batch: Batch | undefined;
    let bytes = 0;
    for await (const row of rowsOf(snapshot, engine, table)) {
      batch ??= { table, columns: Object.keys(row), rows: [] };
      const values = Object.values(row);
      batch.rows.push(values.map(cellOf));
      bytes += sizeOf(values);
      if (bytes < BATCH_BYTES) continue;
      yield batch;
      [batch, bytes] = [undefined, 0];
    }
    if (batch) yield batch;
  }
}

function rowsOf(snapshot: Db, engine: Engine, table: string): AsyncIterable<Row> {
  if (engine === 'postgres') return fetchedRows(snapshot, table);
  return (snapshot as Kysely<Record<string, Row>>).selectFrom(table).selectAll().stream();
}

/** How many rows are fetched at once follows their size, which ranges from a few bytes to a whole cached result. */
async function* fetchedRows(snapshot: Db, table: string): AsyncIterable<Row> {
  await sql`declare dump no scroll cursor for select * from ${sql.id(table)}`.execute(snapshot);
  for (let count = 1; ;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(count)} from dump`.execute(snapshot);
    yield* rows;
    if (rows.length < count) break;
    const isLight = sizeOf(rows.flatMap(Object.values)) < BATCH_BYTES;
    count = isLight ? Math.min(count * 2, MOST_ROWS_FETCHED) : Math.ceil(count / 2);
  }
  await sql`close dump`.execute(snapshot);
}

function cellOf(value: unknown): Cell {
  if (!(value instanceof Uint8Array)) return value as Cell;
  return [Buffer.from(value.buffer, value.byteOffset, value.length).toString('base64')];
}

function sizeOf(values: unknown[]): number {
  const one = (value: unknown): number => (typeof value === 'string' || value instanceof Uint8Array ? value.length : 8);
  return values.reduce<number>((sum, value) => sum + one(value), 0);
}

/** Fills empty tables. */
export async function loadTables(db: Db, engine: Engine, batches: AsyncIterable<Batch>): Promise<void> {
  const statements = new Map<string, CompiledQuery>();
  for await (const { table, columns, rows } of batches) {
    const atOnce = Math.floor(MOST_PARAMETERS / columns.length);
    for (let start = 0; start < rows.length; start += atOnce) {
      const some = rows.slice(start, start + atOnce);
      const key = `${table} ${some.length}`;
      const statement = statements.getOrInsertComputed(key, () => insertion(db, table, columns, some.length));
      const parameters = some.flatMap((row) => row.map(valueIn));
      await db.executeQuery({ ...statement, parameters });
    }
  }
  if (engine === 'postgres') await continueSequences(db);
}

const valueIn = (cell: Cell): unknown => (Array.isArray(cell) ? Buffer.from(cell[0], 'base64') : cell);

function insertion(db: Db, table: string, columns: string[], count: number): CompiledQuery {
  const names = sql.join(columns.map((column) => sql.id(column)));
  const rows = sql.join(Array(count).fill(sql`(${sql.join(columns.map(() => 0))})`));
  return CompiledQuery.raw(sql`insert into ${sql.id(table)} (${names}) values ${rows}`.compile(db).sql);
}

/** PostgreSQL's counters take no notice of rows that come with their own keys. */
async function continueSequences(db: Db): Promise<void> {
  const serials = sql<{ table_name: string; column_name: string }>`
    select table_name, column_name from information_schema.columns
    where table_schema = current_schema() and column_default like 'nextval%'`;
  for (const { table_name: table, column_name: column } of (await serials.execute(db)).rows) {
    const sequence = sql`pg_get_serial_sequence(quote_ident(${table}), ${column})`;
    await sql`select setval(${sequence}, max(${sql.id(column)})) from ${sql.id(table)}`.execute(db);
  }
}
