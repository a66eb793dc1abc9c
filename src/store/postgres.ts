import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely, PostgresDialect, type PostgresPoolClient, sql } from 'kysely';
import pg from 'pg';
import type { Settings } from '../config/settings.ts';
import { codeOf, Fault, messageOf } from '../protocol/fault.ts';
import type { Database } from './database.ts';
import { NOTIFY_CHANNEL } from './schema.ts';

const SCHEMA_LOCK = 0x746f6f6c;
const RELISTEN_MS = 250;

export async function openPostgres(url: string, { masterKey }: Settings): Promise<Database> {
  if (!/^postgres(ql)?:\/\//.test(url))
    throw new Fault('invalid', 'TOOLYARD_DATABASE_URL must start with postgres://.');
  if (masterKey === undefined) {
    throw new Fault('invalid', 'PostgreSQL needs TOOLYARD_MASTER_KEY. Make a key with: openssl rand -base64 32');
  }
  const config: pg.ClientConfig = {
    connectionString: url,
    application_name: 'toolyard',
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    types: { getTypeParser: (type) => (IS_NUMBER.has(type) ? Number : pg.types.getTypeParser(type)) },
  };
  // A connection that the server ends reports it twice: to its query, if it has one, and as an event.
  const pool = new pg.Pool({ ...config, max: 10 })
    .on('error', ignore)
    .on('connect', (client) => client.on('error', ignore));
  try {
    (await pool.connect()).release();
  } catch (error) {
    throw new Fault('failed', `Cannot connect to TOOLYARD_DATABASE_URL: ${messageOf(error) || codeOf(error)}.`);
  }
  const connect = async (): Promise<PostgresPoolClient> => withoutNul(await pool.connect());
  const dialect = new PostgresDialect({ pool: { connect, end: () => pool.end(), options: pool.options } });
  const db = new Kysely<unknown>({ dialect });
  let stopListening: (() => void) | undefined;
  return {
    engine: 'postgres',
    db,
    pollMs: 500,
    listen: (wake) => {
      stopListening = keepListening(config, wake);
    },
    lockSchema: (transaction) => sql`select pg_advisory_xact_lock(${SCHEMA_LOCK})`.execute(transaction),
    async close() {
      stopListening?.();
      // An ending pool drops queries that still wait for a connection, such as the last catalog's write.
      do await sleep(5);
      while (pool.waitingCount > 0 || pool.idleCount < pool.totalCount);
      await db.destroy();
    },
  };
}

/** Times and counts are well within a double, and SQLite gives them as numbers too. */
const IS_NUMBER = new Set<number>([pg.types.builtins.INT8, pg.types.builtins.NUMERIC]);

function ignore(): void {}

/** PostgreSQL refuses NUL in text, and one client's name must not be able to stop the audit log. */
function withoutNul(client: pg.PoolClient): PostgresPoolClient {
  const storable = (value: unknown): unknown => (typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value);
  const query = (text: string, parameters: unknown[]): unknown => client.query(text, parameters.map(storable));
  return { query, release: () => client.release() } as PostgresPoolClient;
}

/** Holds a LISTEN across restarts of the database. Returns the way to stop. */
function keepListening(config: pg.ClientConfig, wake: () => void): () => void {
  let stop: () => void;
  let isStopped = false;
  const listen = (): void => {
    const client = new pg.Client(config).on('error', ignore).on('notification', wake);
    stop = () => void client.end();
    client.once('end', () => {
      const timer = isStopped ? undefined : setTimeout(listen, RELISTEN_MS).unref();
      stop = () => clearTimeout(timer);
    });
    client
      .connect()
      .then(() => client.query(`listen ${NOTIFY_CHANNEL}`))
      .then(wake, () => client.end());
  };
  listen();
  return () => {
    isStopped = true;
    stop();
  };
}
