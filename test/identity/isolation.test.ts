import { afterAll, beforeAll, expect, test } from 'vitest';
import { OPERATIONS } from '../../src/admin/registry.ts';
import { apiAt, post, stream } from '../support/api.ts';
import { scriptedModel } from '../support/model-server.ts';
import { scripted } from '../support/servers.ts';
import { Yard } from '../support/yard.ts';
import { member, request } from './support.ts';

// Whatever belongs to Ann or to a view that only she has has "quince" in it. Ben is in her team, and Cleo is not.
const yard = new Yard();
const keys = {};
const sessions = {};
let model: Awaited<ReturnType<typeof scriptedModel>>;
let api: ReturnType<typeof apiAt>;
let url: string;

const call = (who: string, name: string, args = {}, view = 'default') =>
  request(`${url}/view/${view}/mcp`, keys[who], 'tools/call', { name, arguments: args });

beforeAll(async () => {
  model = await scriptedModel();
  ({ url } = await yard.serve());
  api = apiAt(url);
  await api('secrets.set', { name: 'QUINCE_TOKEN', value: 'quince-value-0123456789' });
  const config = {
    chat: { models: { m: { url: model.url, model: 'x' } } },
    mcp_servers: { s: scripted(), quince_server: { ...scripted(), env: { TOKEN: '${QUINCE_TOKEN}' } } },
    tool_views: {
      default: { approve_in: 'console', tools: { s: { echo: {}, large: {}, arguments: { require_approval: true } } } },
      quince_view: { include_all_servers: ['quince_server'] },
    },
  };
  await api('config.apply', { config });
  const grants = { ann: { views: ['*'] }, ben: { views: ['default'] }, cleo: { own_workspace: true } };
  for (const [name, grant] of Object.entries(grants)) {
    sessions[name] = await member(url, name, grant);
    const input = { name: name === 'ann' ? 'quince key' : 'key', views: grant.views, admin: name === 'cleo' };
    keys[name] = (await sessions[name].api('keys.create', input)).body.key;
  }
});
afterAll(async () => {
  await yard.close();
  await model.close();
});

test('no operation that reads, and no event, tells one user of another’s things', async () => {
  const watchers = await Promise.all([keys.ben, keys.cleo].map((key) => stream(url, 'events', {}, key)));
  model.replies.push({ text: 'quince answer' });
  const chat = await sessions.ann.api('chat.send', { text: 'quince question' });
  expect((await call('ann', 'quince_server_echo', { message: 'hi' }, 'quince_view')).reply.result).toBeDefined();
  await api('secrets.set', { name: 'QUINCE_TOKEN', value: 'quince-value-9876543210' });
  const waiting = call('ann', 's_arguments', { note: 'quince argument' });
  await expect.poll(() => api('approvals.list')).toHaveLength(1);
  const [{ id }] = await api('approvals.list');

  const reading = Object.keys(OPERATIONS).filter(
    (name) => OPERATIONS[name].readOnly && OPERATIONS[name].right !== 'operator',
  );
  const readAll = (who: string, input) =>
    Promise.all(reading.map(async (name) => [name, await sessions[who].api(name, input)] as const));
  const telling = (answers) =>
    answers
      .filter(([, { status, body }]) => status === 200 && /quince/i.test(JSON.stringify(body)))
      .map(([name]) => name);
  expect(telling(await readAll('ann', {}))).toEqual(expect.arrayContaining(['chat.list', 'keys.list']));
  const inputs = [
    {},
    { view: 'quince_view' },
    { name: 'quince_server' },
    { server: 'quince_server' },
    { id },
    { revision: 1 },
  ];
  for (const input of [...inputs, { id: chat.body.conversation }]) {
    expect([telling(await readAll('ben', input)), telling(await readAll('cleo', input))]).toEqual([[], []]);
  }

  expect((await post(url, 'approvals.approve', { id }, keys.ben)).status).toBe(403);
  expect((await post(url, 'approvals.approve', { id }, keys.cleo)).status).toBe(404);
  await api('approvals.deny', { id });
  await waiting;
  expect(JSON.stringify(watchers.map(({ events }) => events))).not.toMatch(/quince|"ann"/i);
});

test('cached output is read only by the principal that it was cut for', async () => {
  const { token } = (await call('ann', 's_large', { bytes: 100_000 })).reply.result.structuredContent;
  const read = async (who) => (await call(who, 'range_cached_output', { token })).text.includes('xxxxx');
  expect([await read('ann'), await read('ben'), await read('cleo')]).toEqual([true, false, false]);
});

test('a workspace of one’s own has its own servers, secrets and audit log, and starts on first use', async () => {
  const config = yard.write('cleo.yaml', {
    mcp_servers: { mine: { ...scripted(), env: { SEEN: '${QUINCE_TOKEN:-nothing}' } } },
  });
  expect((await yard.run('config', 'apply', config, '--workspace', 'user-cleo')).code).toBe(0);
  const cleo = apiAt(url, keys.cleo);
  await expect.poll(async () => (await cleo('status.get')).servers).toMatchObject([{ name: 'mine', state: 'ready' }]);
  expect((await call('cleo', 'mine_about')).text).toMatch(/SEEN\W+nothing/);
  expect((await call('cleo', 's_echo')).reply.error).toBeDefined();
  expect((await call('ann', 'mine_about')).reply.error).toBeDefined();
  expect(new Set((await cleo('audit.list')).map(({ user }) => user))).toEqual(new Set(['cleo']));
  expect(await api('audit.list', { user: 'cleo' })).toEqual([]);
});

test('a second team gets a workspace beside the served one', async () => {
  expect(await yard.json('workspaces', 'create', 'design')).toEqual({ id: 'team-design' });
  const { key } = await yard.json(
    'keys',
    'create',
    '--name',
    'k',
    '--user',
    'dana',
    '--admin',
    '--workspace',
    'team-design',
  );
  expect(await apiAt(url, key)('me.get')).toMatchObject({ workspace: 'team-design', rights: ['use', 'admin'] });
  expect((await apiAt(url, key)('users.list')).map(({ name }) => name)).toEqual(['dana']);
  expect((await yard.run('status', '--workspace', 'team-nobody')).code).toBe(2);
});
