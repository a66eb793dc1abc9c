import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { codeOf } from '../protocol/fault.ts';
import { type Migration, required } from './schema.ts';
import type { Store } from './store.ts';

type Tables = {
  gateways: { id: string; workspace: string; url: string; host: string; pid: number; seen_at: number };
  workspaces: { id: string; file: string | null };
};

const BEAT_MS = 10_000;
const GONE_AFTER_MS = 3 * BEAT_MS;

export const gatewaysMigration: Migration = {
  name: 'gateways',
  up: (db) =>
    db.schema
      .createTable('gateways')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('workspace', 'text', required)
      .addColumn('url', 'text', required)
      .addColumn('host', 'text', required)
      .addColumn('pid', 'integer', required)
      .addColumn('seen_at', 'bigint', required)
      .execute(),
};

/** Tells other processes where this one serves a workspace, until the function that it returns is called. */
export async function announceGateway(store: Store, workspace: string, url: URL): Promise<() => Promise<unknown>> {
  const db = store.tables<Tables>();
  const id = randomUUID();
  const beat = (): Promise<unknown> => {
    const seen = { seen_at: Date.now() };
    const insert = db
      .insertInto('gateways')
      .values({ id, workspace, url: url.href, host: hostname(), pid: process.pid, ...seen });
    return insert.onConflict((conflict) => conflict.column('id').doUpdateSet(seen)).execute();
  };
  const longAgo = Date.now() - GONE_AFTER_MS;
  await db.deleteFrom('gateways').where('seen_at', '<', longAgo).execute();
  await beat();
  // A store that is away is reported by those who need it. A row that is missed or left behind only ages.
  const timer = setInterval(() => beat().catch(() => {}), BEAT_MS).unref();
  return () => {
    clearInterval(timer);
    const withdrawal = db.deleteFrom('gateways').where('id', '=', id);
    return withdrawal.execute().catch(() => {});
  };
}

/** The processes that serve HTTP from this store, the one last heard from first. */
export async function runningGateways(
  store: Store,
): Promise<{ workspace: string; file: string | null; url: string }[]> {
  const listed = await store
    .tables<Tables>()
    .selectFrom('gateways')
    .innerJoin('workspaces', 'workspaces.id', 'gateways.workspace')
    .select(['workspace', 'file', 'url', 'host', 'pid'])
    .where('seen_at', '>', Date.now() - GONE_AFTER_MS)
    .orderBy('seen_at', 'desc')
    .execute();
  // One that was killed could not withdraw. With PostgreSQL, one host name can be that of many containers.
  const isDead = (host: string, pid: number): boolean =>
    store.engine === 'sqlite' && host === hostname() && !exists(pid);
  return listed
    .filter(({ host, pid }) => !isDead(host, pid))
    .map(({ workspace, file, url }) => ({ workspace, file, url }));
}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== 'ESRCH';
  }
}
