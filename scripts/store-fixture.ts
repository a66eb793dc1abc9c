// Writes a store and a backup of the built version into test/fixtures/stores, for every later version to open.
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { VERSION } from '../src/config/package.ts';
import { readSettings } from '../src/config/settings.ts';
import { openDatabase } from '../src/store/database.ts';
import { apiAt } from '../test/support/api.ts';
import { scriptedModel } from '../test/support/model-server.ts';
import { FIXTURE_ENV, FIXTURE_STORES } from '../test/support/store-fixture.ts';
import { Yard } from '../test/support/yard.ts';

const folder = join(FIXTURE_STORES, VERSION);
const model = await scriptedModel();
const yard = new Yard(undefined, { ...FIXTURE_ENV, FIXTURE_MODEL: model.url });

const server = {
  command: 'node',
  args: [`\${FIXTURE_SERVER}`],
  env: { STORED: `\${STORED}`, API_TOKEN: 'written-out-credential' },
};
const config = {
  mcp_servers: { s: server },
  tool_views: {
    default: { include_all: true, tools: { s: { echo: { name: 'say' } } } },
    gated: { include_all: true, require_approval: true },
  },
  audit: { retention_days: 36_500 },
  chat: { models: { scripted: { url: `\${FIXTURE_MODEL}`, model: 'scripted' } } },
};

try {
  const gateway = await yard.serve();
  const api = apiAt(gateway.url);
  await api('secrets.set', { name: 'STORED', value: 'käse' });
  await api('config.apply', { config: { mcp_servers: { s: server } } });
  await api('config.apply', { config, note: 'Views' });
  await api('tools.call', { name: 'say', arguments: { message: 'hello' }, wait_seconds: 30 });
  const { key } = await yard.json('keys', 'create', '--name', 'fixture', '--user', 'bob', '--view', 'default');
  model.replies.push({ calls: [{ name: 's_large', arguments: { bytes: 40_000 } }] }, { text: 'That was large.' });
  const { conversation } = await api('chat.send', { text: 'Fetch something large' });

  // What does not change with the passing of time.
  const reads: [string, object][] = [
    ['config.get', {}],
    ['config.get', { revision: 1 }],
    ['config.history', {}],
    ['secrets.list', {}],
    ['users.list', {}],
    ['audit.list', { tool: 's_large' }],
    ['chat.get', { id: conversation }],
  ];
  const answers = [];
  for (const [name, input] of reads) answers.push({ name, input, output: await api(name, input) });
  await gateway.stop();

  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const { rows } = await yard.json('backup', join(folder, 'store.backup'));
  const { db, close } = await openDatabase(readSettings({}, yard.stateDir));
  await sql`vacuum into ${join(folder, 'toolyard.db')}`.execute(db);
  await close();
  copyFileSync(join(yard.stateDir, 'master.key'), join(folder, 'master.key'));
  writeFileSync(join(folder, 'expected.json'), `${JSON.stringify({ key, rows, answers }, undefined, 2)}\n`);
  process.stdout.write(`Wrote ${folder}\n`);
} finally {
  model.close();
  await yard.close();
}
