import { randomBytes } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { apiAt } from '../support/api.ts';
import { callText, connect } from '../support/clients.ts';
import { scripted } from '../support/servers.ts';
import { testYard, Yard } from '../support/yard.ts';

const newKey = () => randomBytes(32).toString('base64');
const config = { mcp_servers: { s: { ...scripted(), env: { FROM_SECRET: `\${THE_SECRET}` } } } };

async function fill(yard: Yard) {
  await yard.exec(['secrets', 'set', 'THE_SECRET'], { input: 'short' });
  await yard.run('config', 'apply', yard.write('config.yaml', config));
}

describe('a backup made while calls are served', () => {
  const yard = new Yard();
  const file = join(yard.dir, 'yard.backup');
  const input = 'corre\u0301ct horse\r\n';
  let key: string;
  let report: { rows: Record<string, number> };

  beforeAll(async () => {
    await fill(yard);
    ({ key } = await yard.json('keys', 'create', '--name', 'kept', '--view', 'default'));
    const api = apiAt((await yard.serve()).url);
    await api('tools.call', { name: 's_echo' });
    let isDone = false;
    const backup = yard.exec(['backup', file, '--json'], { input }).finally(() => {
      isDone = true;
    });
    for (let calls = 0; !isDone && calls < 20_000; calls++) {
      expect((await api('tools.call', { name: 's_echo' })).isError).toBeUndefined();
    }
    report = JSON.parse((await backup).stdout);
  });
  afterAll(() => yard.close());

  test('restores whole, and shows nothing without its passphrase', async () => {
    expect(statSync(file).mode & 0o077).toBe(0);
    const masterKey = readFileSync(join(yard.stateDir, 'master.key'), 'utf8').trim();
    for (const text of ['THE_SECRET', 's_echo', masterKey]) expect(readFileSync(file).includes(text)).toBe(false);

    const other = testYard();
    const env = { TOOLYARD_BACKUP_PASSPHRASE: 'corr\u00e9ct horse' };
    expect(await other.exec(['restore', file], { env })).toMatchObject({ code: 0 });
    expect(await other.json('config', 'history')).toEqual(await yard.json('config', 'history'));
    const calls = await other.json('audit', '--limit', '100000');
    expect(calls.length).toBeGreaterThan(0);
    expect(calls.length).toBeLessThanOrEqual(report.rows.audit);
    const client = await connect(`${(await other.serve()).url}/mcp`, { key });
    expect(JSON.parse(await callText(client, 's_about')).env.FROM_SECRET).toBe('short');
  });

  test('is refused with a wrong passphrase or none, and over an existing store', async () => {
    const other = testYard();
    expect((await other.exec(['restore', file], { input: 'wrong' })).stderr).toContain('not the passphrase');
    expect((await other.exec(['restore', file])).stderr).toContain('TOOLYARD_BACKUP_PASSPHRASE');
    expect(existsSync(other.stateDir)).toBe(false);
    expect(await yard.exec(['restore', file], { input })).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/holds a store already/),
    });
  });

  test('never replaces a file that is no backup, and is not made of a folder without a store', async () => {
    const database = join(yard.stateDir, 'toolyard.db');
    expect((await yard.exec(['backup', database], { input })).stderr).toContain('is not a backup');
    expect((await testYard().exec(['backup', 'x'], { input })).stderr).toContain('There is no store');
  });
});

test('with a key from the environment, a wrong key or any damage is refused before anything is written', async () => {
  const env = { TOOLYARD_MASTER_KEY: newKey() };
  const yard = testYard(undefined, env);
  await fill(yard);
  expect(await yard.json('backup', 'b')).toMatchObject({ master_key: 'left out' });
  const whole = readFileSync(join(yard.dir, 'b'));
  const flipped = (at: number) => Buffer.from(whole).fill(whole.at(at) ^ 1, at, at + 1);
  const other = testYard();
  const cases = [
    [whole, {}, 'Set TOOLYARD_MASTER_KEY'],
    [whole, { TOOLYARD_MASTER_KEY: newKey() }, 'is not the master key'],
    [flipped(40), env, 'its header was changed'],
    [flipped(whole.length - 100), env, 'was changed'],
    [whole.subarray(0, -56), env, 'ends too early'],
    [Buffer.concat([whole, Buffer.from('\n')]), env, 'follows its end'],
    [Buffer.alloc(0), env, 'not a Toolyard backup'],
  ] as const;
  for (const [bytes, settings, cause] of cases) {
    const { code, stderr } = await other.exec(['restore', other.write('b', bytes)], { env: settings });
    expect(stderr).toContain(cause);
    expect(code).not.toBe(0);
    expect(existsSync(other.stateDir)).toBe(false);
  }
  expect(await other.exec(['restore', other.write('b', whole)], { env })).toMatchObject({ code: 0 });
});

test('a key file is rotated while serving, and a rotation that died before its last step is finished', async () => {
  const yard = testYard();
  await fill(yard);
  const api = apiAt((await yard.serve()).url);
  const file = join(yard.stateDir, 'master.key');
  const old = readFileSync(file, 'utf8');
  expect(await yard.json('master-key', 'rotate')).toEqual({ rotated: true, file });
  await api('secrets.set', { name: 'LATER', value: 'set after the rotation' });
  expect((await yard.exec(['export'], { env: { TOOLYARD_MASTER_KEY: old } })).stderr).toContain('is not the one');

  copyFileSync(file, join(yard.dir, 'new.key'));
  renameSync(file, `${file}.next-died`);
  writeFileSync(file, old);
  expect((await yard.json('secrets', 'list')).map(({ name }) => name)).toEqual(['LATER', 'THE_SECRET']);
  expect(readFileSync(file)).toEqual(readFileSync(join(yard.dir, 'new.key')));
});

test('a key from the environment is rotated to the one given', async () => {
  const yard = testYard(undefined, { TOOLYARD_MASTER_KEY: newKey() });
  await fill(yard);
  expect((await yard.exec(['master-key', 'rotate'], { input: 'too short' })).code).toBe(2);
  const next = newKey();
  expect((await yard.exec(['master-key', 'rotate'], { input: next })).code).toBe(0);
  expect((await yard.run('export')).code).toBe(2);
  expect((await yard.exec(['export'], { env: { TOOLYARD_MASTER_KEY: next } })).stdout).toContain('FROM_SECRET');
});

test('when the last process has ended, the database file holds everything without its log', async () => {
  const [yard, copy] = [testYard(), testYard()];
  await fill(yard);
  mkdirSync(copy.stateDir);
  for (const name of ['toolyard.db', 'master.key']) copyFileSync(join(yard.stateDir, name), join(copy.stateDir, name));
  expect(await copy.json('config', 'history')).toMatchObject([{ revision: 1 }]);
});
