import { afterAll, beforeAll, expect, test } from 'vitest';
import { apiAt, post, stream } from '../support/api.ts';
import { connect, toolNames } from '../support/clients.ts';
import { scripted } from '../support/servers.ts';
import { KEY, Yard } from '../support/yard.ts';

const yard = new Yard();
let url: string;
let api: ReturnType<typeof apiAt>;

beforeAll(async () => {
  ({ url } = await yard.serve());
  api = apiAt(url);
});
afterAll(() => yard.close());

const one = { mcp_servers: { s: scripted() } };

test('the API needs a key with the right, and names what is wrong with a request', async () => {
  expect((await post(url, 'config.get', {}, 'wrong')).status).toBe(401);
  expect((await post(url, 'config.get', {}, KEY)).status).toBe(403);
  expect((await post(url, 'config.gte')).body.error.message).toContain('Did you mean "config.get"?');
  expect((await post(url, 'config.get', '{"revision":')).status).toBe(400);
  const { status, body } = await post(url, 'config.apply', { text: 'tool_views:\n  a:\n    inlcude_all: true\n' });
  expect(status).toBe(400);
  expect(body.error.problems).toMatchObject([{ line: 3, column: 5 }]);
});

test('an apply is served at once, is announced, and can be rolled back', async () => {
  const { revision } = await api('config.apply', { config: one });
  const changes = await stream(url, 'events');
  const client = await connect(`${url}/mcp`);
  const notified = new Promise((done) => client.setNotificationHandler('notifications/tools/list_changed', done));
  expect(await toolNames(client)).toContain('s_echo');

  const config = { ...one, tool_views: { default: { tools: { s: { echo: { name: 'say' } } } } } };
  const preview = await api('config.preview', { config });
  expect(preview).toMatchObject({ base_revision: revision, summary: 'added view default' });
  expect(preview.diff).toContain('+          name: say');
  expect(preview.views).toMatchObject([
    { name: 'default', added: ['say'], removed: expect.arrayContaining(['s_echo']) },
  ]);
  expect(await toolNames(client)).toContain('s_echo');

  await api('config.apply', { config, base_revision: revision, note: 'Fewer tools' });
  expect(await toolNames(client)).toEqual(['say']);
  await notified;
  await expect.poll(() => changes.events).toContainEqual({ type: 'revision', revision: revision + 1 });
  expect((await post(url, 'config.apply', { config: {}, base_revision: revision })).status).toBe(409);

  await api('config.rollback', { revision });
  expect(await toolNames(client)).toContain('s_echo');
  expect((await api('config.history')).slice(0, 2)).toMatchObject([
    { revision: revision + 2, note: `Rollback to revision ${revision}`, summary: 'removed view default' },
    { revision: revision + 1, author: 'owner', face: 'api', note: 'Fewer tools' },
  ]);
});

test('a preview shows the providers that another folder would bring', async () => {
  yard.write('providers/shop.yaml', 'code: "def a(context): pass"');
  const { servers } = await api('config.preview', { config: { providers_dir: `${yard.dir}/providers` } });
  expect(servers.started).toEqual(['shop']);
});

test('long integers keep their digits, as JSON and as YAML', async () => {
  const tools = '{"echo": {"parameters": {"id": {"default": 9007199254740993}}}}';
  await post(
    url,
    'config.apply',
    `{"config": {"mcp_servers": {"s": {"command": "x", "enabled": false, "tools": ${tools}}}}}`,
  );
  const { text, body } = await post(url, 'config.get', { text: 'yaml' });
  expect(text).toContain('"default":9007199254740993');
  expect(body.text).toContain('default: 9007199254740993\n');
  expect(await api('config.apply', { text: body.text })).toMatchObject({ changed: false });
});

test('credentials survive a read, an edit and an apply, and no reply shows them', async () => {
  const withToken = (token: string) => ({
    mcp_servers: { s: { ...scripted('--token', `${token}-arg`), env: { API_TOKEN: `${token}-env` }, enabled: false } },
  });
  const first = await api('config.apply', { config: withToken('canary-first') });
  const { config, text } = await api('config.get', { text: 'yaml' });
  const replies = [
    text,
    await api('config.preview', { config: withToken('canary-second') }),
    await api('config.apply', { config: withToken('canary-second') }),
    await api('config.get', { revision: first.revision }),
    await api('config.diff', { revision: first.revision + 1 }),
    await api('config.history'),
  ];
  expect(JSON.stringify(replies)).not.toContain('canary');

  await api('config.apply', { config: { mcp_servers: { renamed: config.mcp_servers.s } } });
  const same = { mcp_servers: { renamed: withToken('canary-first').mcp_servers.s } };
  expect(await api('config.apply', { config: same })).toMatchObject({ changed: false });

  const moved = { gateway: { description: config.mcp_servers.s.env.API_TOKEN } };
  await expect(api('config.apply', { config: moved })).rejects.toThrow('would not be masked there');
  const unknown = text.replace(/masked:\w+/, 'masked:0123456789ab');
  await expect(api('config.apply', { text: unknown })).rejects.toThrow('does not know');
});
