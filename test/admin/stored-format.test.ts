import { hash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { readSettings } from '../../src/config/settings.ts';
import { openDatabase } from '../../src/store/database.ts';
import { apiAt } from '../support/api.ts';
import { callText, connect } from '../support/clients.ts';
import { FIXTURE_ENV, FIXTURE_STORES } from '../support/store-fixture.ts';
import { testYard, type Yard } from '../support/yard.ts';

/** These age out or grow, so a later run counts other numbers. */
const EXPIRING = /^(audit|output|sign_ins)/;

describe.each(readdirSync(FIXTURE_STORES))('what version %s stored', (version) => {
  const folder = join(FIXTURE_STORES, version);
  const { key, rows, answers } = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));
  const lasting = Object.fromEntries(Object.entries(rows).filter(([table]) => !EXPIRING.test(table)));

  async function expectWhole(yard: Yard) {
    expect((await yard.run('config', 'history')).code).toBe(0);
    expect((await yard.json('backup', 'again')).rows).toMatchObject(lasting);
    const { url } = await yard.serve();
    for (const { name, input, output } of answers) expect(await apiAt(url)(name, input)).toMatchObject(output);
    const client = await connect(`${url}/mcp`, { key });
    expect(await callText(client, 'say', { message: 'still here' })).toBe('still here');
    const { env } = JSON.parse(await callText(client, 's_about'));
    expect(env).toMatchObject({ STORED: 'käse', API_TOKEN: '[masked]' });
  }

  test('opens whole', async () => {
    const yard = testYard(undefined, FIXTURE_ENV);
    cpSync(folder, yard.stateDir, { recursive: true });
    await expectWhole(yard);
  });

  test('restores whole from its backup', async () => {
    const yard = testYard(undefined, FIXTURE_ENV);
    expect((await yard.json('restore', join(folder, 'store.backup'))).rows).toEqual(rows);
    await expectWhole(yard);
  });
});

test('a store or a backup from a newer version is refused', async () => {
  const yard = testYard(undefined, FIXTURE_ENV);
  await yard.run('export');
  const { db, close } = await openDatabase(readSettings({}, yard.stateDir));
  await sql`insert into migrations (name) values ('from-the-future')`.execute(db);
  await close();
  for (const command of [['export'], ['backup', 'b'], ['master-key', 'rotate']]) {
    expect(await yard.run(...command)).toMatchObject({ code: 2, stderr: expect.stringContaining('newer version') });
  }

  const header = Buffer.from(JSON.stringify({ format: 1, version: '99.0.0', migrations: ['from-the-future'] }));
  const frames = [header, hash('sha256', header, 'buffer')].flatMap((bytes) => [
    Buffer.of(0, 0, 0, bytes.length),
    bytes,
  ]);
  const file = yard.write('newer.backup', Buffer.concat([Buffer.from('toolyard-backup\n'), ...frames]));
  expect((await yard.run('restore', file, '--state-dir', 'empty')).stderr).toContain(
    'newer version of Toolyard (99.0.0)',
  );
  expect(existsSync(join(yard.dir, 'empty'))).toBe(false);
});
