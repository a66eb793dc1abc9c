import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { newStore, Postgres } from '../support/postgres.ts';
import { scripted } from '../support/servers.ts';
import { testYard } from '../support/yard.ts';

let postgres: Postgres;
beforeAll(async () => {
  postgres = await Postgres.start();
});
afterAll(() => postgres.close());

test('a backup moves a store from SQLite to PostgreSQL and back', async () => {
  const env = { TOOLYARD_BACKUP_PASSPHRASE: 'a passphrase' };
  const first = testYard(undefined, env);
  await first.run('config', 'apply', first.write('c.yaml', { mcp_servers: { s: scripted() } }));
  await first.exec(['secrets', 'set', 'KEPT'], { input: 'a value' });
  await first.run('call', 's_echo');
  const before = await first.json('backup', 'b');

  const store = newStore(postgres.url);
  const second = testYard(undefined, { ...env, ...store });
  expect((await second.json('restore', join(first.dir, 'b'))).rows).toEqual(before.rows);
  expect((await second.run('restore', join(first.dir, 'b'))).stderr).toContain('holds a store already');
  expect((await second.json('backup', 'b')).rows).toEqual(before.rows);
  expect((await second.run('call', 's_count')).stdout).toBe('1\n');
  await second.run('backup', 'b');

  const third = testYard(undefined, { TOOLYARD_MASTER_KEY: store.TOOLYARD_MASTER_KEY });
  expect((await third.run('restore', join(second.dir, 'b'))).code).toBe(0);
  for (const command of [['audit'], ['config', 'history'], ['secrets', 'list']]) {
    expect(await third.json(...command)).toEqual(await second.json(...command));
  }
  expect((await third.json('audit', '--tool', 's_echo')).length).toBe(1);
});
