import type { ColumnDataType, ColumnDefinitionBuilder, Kysely } from 'kysely';

export type Engine = 'sqlite' | 'postgres';

/** Where PostgreSQL announces a new row in `changes`. */
export const NOTIFY_CHANNEL = 'toolyard_changes';

/** The few column types that the two engines spell differently. Times are `bigint` milliseconds. */
export interface ColumnTypes {
  bytes: ColumnDataType;
  /** With `serialKey`: a key that counts up, and is never used twice. */
  serial: ColumnDataType;
  serialKey(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder;
}

export const COLUMN_TYPES: Record<Engine, ColumnTypes> = {
  sqlite: { bytes: 'blob', serial: 'integer', serialKey: (column) => column.primaryKey().autoIncrement() },
  postgres: { bytes: 'bytea', serial: 'bigserial', serialKey: (column) => column.primaryKey() },
};

/** One step of the schema. Once released, a migration never changes: a later one follows it. */
export interface Migration {
  name: string;
  up(db: Kysely<unknown>, types: ColumnTypes, engine: Engine): Promise<void>;
}

export function required(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder {
  return column.notNull();
}
