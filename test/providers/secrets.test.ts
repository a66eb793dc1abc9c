import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { testYard } from '../support/yard.ts';

const VALUE = 'canary-value-0123456789';

const CONFIG = {
  providers_dir: 'providers',
  mcp_servers: {
    local: { command: 'x', args: ['${HOME}', '${PORT:-80}'], env: { A: '${SHARED}' } },
    off: { enabled: false, command: 'x', env: { A: '${NEVER}' } },
  },
};
const PROVIDER = { code: '"${not_mine}"', tools: [{ name: 'x', secrets: { env: { a: 'SHARED', b: 'OWN' } } }] };

test('a secret is stored encrypted, listed without its value, and removed', async () => {
  const yard = testYard();
  expect(await yard.exec(['secrets', 'set', 'TOKEN'], { input: `${VALUE}\n` })).toMatchObject({ code: 0 });
  expect(await yard.json('secrets', 'list')).toEqual([
    { name: 'TOKEN', source: 'stored', updated_at: expect.any(String), used_by: [], required: false },
  ]);
  for (const file of readdirSync(yard.stateDir, { withFileTypes: true }).filter((entry) => entry.isFile())) {
    expect(readFileSync(join(yard.stateDir, file.name)).includes(VALUE)).toBe(false);
  }
  expect(await yard.exec(['secrets', 'set', 'TOKEN'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('empty'),
  });
  expect(await yard.exec(['secrets', 'set', '1 bad'], { input: 'x' })).toMatchObject({ code: 2 });
  expect(await yard.run('secrets', 'remove', 'TOKN')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('"TOKEN"?'),
  });
  expect(await yard.run('secrets', 'remove', 'TOKEN')).toMatchObject({ code: 0 });
  expect(await yard.json('secrets', 'list')).toEqual([]);
});

test('secrets missing names what is unset, and adds the names to .env.example', async () => {
  const yard = testYard(CONFIG);
  yard.write('providers/shop.yaml', PROVIDER);
  expect(await yard.json('secrets', 'missing')).toMatchObject([
    { name: 'OWN', used_by: ['shop'] },
    { name: 'SHARED', used_by: ['local', 'shop'] },
  ]);
  yard.write('.env', `OWN=${VALUE}\nSHARED=\n`);
  const example = yard.write('.env.example', '# Mine\nSHARED=ask the team');
  expect(await yard.json('secrets', 'missing', '--env-example')).toMatchObject([{ name: 'SHARED' }]);
  expect(readFileSync(example, 'utf8')).toBe('# Mine\nSHARED=ask the team\n# For shop\nOWN=\n');
});

test('secrets missing names the keys of models too', async () => {
  const model = (api_key) => ({ url: 'http://127.0.0.1:9/v1', model: 'x', api_key });
  const yard = testYard({ chat: { models: { m: model('${CHAT_KEY}') } }, embeddings: model('${VECTOR_KEY}') });
  expect(await yard.json('secrets', 'missing')).toMatchObject([
    { name: 'CHAT_KEY', used_by: ['chat.models.m'] },
    { name: 'VECTOR_KEY', used_by: ['embeddings'] },
  ]);
});
