import { sql } from 'kysely';
import { expect } from 'vitest';
import { readSettings } from '../../src/config/settings.ts';
import { Store } from '../../src/store/store.ts';
import { scripted } from '../support/servers.ts';
import { testYard, type Yard } from '../support/yard.ts';

export function tool(name: string, more = {}) {
  const inputSchema = { type: 'object', properties: { id: { type: 'string', description: 'Which one.' } } };
  return { name, description: `Does what the name ${name.slice(0, 40)} says, for a test.`, inputSchema, ...more };
}

/** A yard whose servers list the definitions in `NAME.json`, which a test may write again. */
export function yardListing(lists: Record<string, object[] | string>, rest = {}, entry = {}) {
  const entries = Object.keys(lists).map((name) => [name, { ...scripted('--tools', `${name}.json`), ...entry }]);
  const yard = testYard({ mcp_servers: Object.fromEntries(entries), ...rest });
  for (const [name, tools] of Object.entries(lists)) relist(yard, name, tools);
  return yard;
}

export function relist(yard: Yard, server: string, tools: object[] | string) {
  yard.write(`${server}.json`, typeof tools === 'string' ? tools : JSON.stringify(tools));
}

/** The servers' tools in a view, without Toolyard's own. */
export async function listed(yard: Yard, view = 'default') {
  const tools = await yard.json('tools', '--view', view);
  return tools.map(({ name }) => name).filter((name) => !name.endsWith('_cached_output'));
}

export async function runSql(yard: Yard, statement: string) {
  const store = await Store.open(readSettings(yard.env, yard.stateDir), () => {});
  await sql.raw(statement).execute(store.tables());
  await store.close();
}

/** Lets the servers be seen once, and moves that sight into the past. */
export async function afterFirstSight(yard: Yard) {
  await yard.json('status');
  await runSql(yard, 'update ledger set time = time - 31000');
}

export async function pendingIn(admin, count = 1) {
  await expect.poll(() => admin('approvals.list', {})).toHaveLength(count);
  return admin('approvals.list', {});
}
