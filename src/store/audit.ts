import { CompiledQuery, type Generated, sql } from 'kysely';
import { type Migration, required } from './schema.ts';
import type { Store } from './store.ts';

/** `error` is the tool's own failure, and `failed` that of its server or connection. */
export const CALL_OUTCOMES = ['ok', 'error', 'failed', 'timeout', 'cancelled', 'refused'] as const;
/** The last three are a person's word on an approval or a hold. */
export const OUTCOMES = [...CALL_OUTCOMES, 'approved', 'denied', 'accepted'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface AuditRow {
  time: number;
  workspace: string;
  user: string;
  key: string | null;
  client: string;
  view: string;
  tool: string;
  server: string | null;
  outcome: Outcome;
  duration_ms: number;
  /** Why a call did not succeed, or what an event was about. */
  reason: string | null;
  /** Its arguments and result, sealed, where the configuration asks for them. */
  content?: Uint8Array | null;
}

export type AuditTables = { audit: AuditRow & { id: Generated<number> } };

// No index but the key: each would add a page to the commit that every reply waits for.
export const auditMigration: Migration = {
  name: 'audit',
  up: (db, types) =>
    db.schema
      .createTable('audit')
      .addColumn('id', types.serial, (column) => column.primaryKey())
      .addColumn('time', 'bigint', required)
      .addColumn('workspace', 'text', required)
      .addColumn('user', 'text', required)
      .addColumn('key', 'text')
      .addColumn('client', 'text', required)
      .addColumn('view', 'text', required)
      .addColumn('tool', 'text', required)
      .addColumn('server', 'text')
      .addColumn('outcome', 'text', required)
      .addColumn('duration_ms', 'double precision', required)
      .addColumn('reason', 'text')
      .addColumn('content', types.bytes)
      .execute(),
};

const COLUMNS = [
  'time',
  'workspace',
  'user',
  'key',
  'client',
  'view',
  'tool',
  'server',
  'outcome',
  'duration_ms',
  'reason',
  'content',
] as const;

export const MOST_ROWS_AT_ONCE = 64;

/** Commits up to `MOST_ROWS_AT_ONCE` rows in one statement, which is built once for each count. */
export function auditWriter(store: Store): (rows: AuditRow[]) => Promise<unknown> {
  const db = store.tables<AuditTables>();
  const statements: CompiledQuery[] = [];
  const compile = (count: number): CompiledQuery => {
    const names = sql.join(COLUMNS.map((column) => sql.id(column)));
    const row = sql`(${sql.join(COLUMNS.map(() => 0))})`;
    const insert = sql`insert into audit (${names}) values ${sql.join(Array(count).fill(row))}`;
    return CompiledQuery.raw(insert.compile(db).sql);
  };
  return (rows) => {
    const statement = statements[rows.length] ?? compile(rows.length);
    statements[rows.length] = statement;
    const parameters: unknown[] = [];
    for (const row of rows) for (const column of COLUMNS) parameters.push(row[column] ?? null);
    return db.executeQuery({ ...statement, parameters });
  };
}
