import { existsSync, statfsSync, statSync } from 'node:fs';
import { sql } from 'kysely';
import type { Settings } from '../config/settings.ts';
import { messageOf } from '../protocol/fault.ts';
import { databaseFileIn } from '../store/database.ts';
import { runningGateways } from '../store/gateways.ts';
import { keyFileIn } from '../store/master-key.ts';
import type { Store } from '../store/store.ts';
import { type Finding, fine, problem, warning } from './findings.ts';

const LOW_DISK_BYTES = 200 * 1024 * 1024;
const SHORTEST_GOOD_KEY = 24;

/** What can be checked even when the store does not open. */
export function* hostFindings({ stateDir, apiKey, adminKey }: Settings): Iterable<Finding> {
  yield fine('node', `Node ${process.versions.node}.`);

  for (const [name, key] of Object.entries({ TOOLYARD_API_KEY: apiKey, TOOLYARD_ADMIN_KEY: adminKey })) {
    if (key === undefined || key.length >= SHORTEST_GOOD_KEY) continue;
    yield warning('keys', `${name} is short enough to guess.`, 'Make one with: openssl rand -base64 32');
  }
  if (!existsSync(stateDir)) return;
  for (const file of [keyFileIn(stateDir), databaseFileIn(stateDir)].filter(isOpenToOthers)) {
    yield problem('state folder', `Other users of this machine may read ${file}.`, `Run: chmod 600 ${file}`);
  }
  const { bavail, bsize } = statfsSync(stateDir);
  if (bavail * bsize < LOW_DISK_BYTES) {
    const left = `The disk of ${stateDir} has ${Math.round((bavail * bsize) / 2 ** 20)} MiB left.`;
    yield warning('state folder', left, 'Free some space: a call that cannot be recorded is refused.');
  }
}

function isOpenToOthers(file: string): boolean {
  return process.platform !== 'win32' && existsSync(file) && (statSync(file).mode & 0o077) !== 0;
}

export async function storeFindings(store: Store, { stateDir }: Settings): Promise<Finding[]> {
  const damage = store.engine === 'sqlite' ? await damageIn(store) : undefined;
  if (damage) return [problem('store', `It is damaged: ${damage}`, 'Restore a backup into an empty state folder.')];
  const place = store.engine === 'sqlite' ? `SQLite in ${stateDir}` : 'PostgreSQL';
  const gateways = await runningGateways(store);
  return [
    fine('store', `${place}, which the master key opens.`),
    ...gateways.map(({ url, file }) => fine('gateway', `${url} serves ${file ?? 'the stored workspace'}.`)),
  ];
}

async function damageIn(store: Store): Promise<string | undefined> {
  const check = sql<{ quick_check: string }>`pragma quick_check(1)`.execute(store.tables());
  const verdict = await check.then(({ rows }) => rows[0]?.quick_check, messageOf);
  return verdict === 'ok' ? undefined : verdict;
}
