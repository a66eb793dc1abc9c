import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { apiAt, post } from '../support/api.ts';
import { scripted } from '../support/servers.ts';
import { Yard } from '../support/yard.ts';
import { member, request } from './support.ts';

const HOST_VALUE = 'only-on-the-host';
const yard = new Yard(undefined, { HOST_SETTING: HOST_VALUE });
const marker = join(yard.dir, 'ran');
const mark = `require('fs').writeFileSync(${JSON.stringify(marker)}, '')`;
const command = { command: process.execPath, args: ['-e', mark] };
const hostFile = yard.write('host/file.js', `// ${HOST_VALUE}\n${mark}`);
const hostFolder = join(yard.dir, 'host');
let connections = 0;
const inside = createServer((_request, response) => response.end(HOST_VALUE)).on('connection', () => connections++);
const keys = {};
let api: ReturnType<typeof apiAt>;
let url: string;

const sandboxed = (code: string, tool = {}, sandbox = {}) => ({
  provider: {
    language: 'javascript',
    sandbox,
    code: `export async function run(args) { ${code} }`,
    tools: [{ name: 'run', function: 'run', description: 'Runs.', input_schema: { type: 'object' }, ...tool }],
  },
});

beforeAll(async () => {
  await once(inside.listen(0, '127.0.0.1'), 'listening');
  ({ url } = await yard.serve());
  api = apiAt(url);
  const env = { API_TOKEN: '${API_TOKEN:-}', NODE_OPTIONS: '${OPTIONS:-}' };
  await api('config.apply', { config: { mcp_servers: { old: { ...command, enabled: false } } } });
  await api('config.apply', { config: { mcp_servers: { s: { ...scripted('${ROOT_KEY:-.}'), env } } } });
  keys.team = (await api('keys.create', { name: 'k', user: 'ann', admin: true })).key;
  keys.own = (
    await (await member(url, 'ben', { own_workspace: true })).api('keys.create', { name: 'k', admin: true })
  ).body.key;
});
afterAll(async () => {
  await yard.close();
  inside.close();
});

test.each(['team', 'own'])(
  'an admin of the %s workspace can neither apply, preview nor probe a way to the host',
  async (place) => {
    const address = `http://127.0.0.1:${inside.address().port}/`;
    const { tools } = sandboxed('').provider;
    const servers = [
      command,
      { url: address },
      { provider: { language: 'javascript', code: mark, tools } },
      { provider: { code: 'print(1)', tools } },
      { provider: { code_file: hostFile, sandbox: {}, tools } },
      { provider: { package: { command: `node ${hostFile}` } } },
      { provider: { rest: { base_url: address, openapi: hostFile } } },
      { provider: { code: 'print(1)', tools, setup_commands: [`node ${hostFile}`] } },
      sandboxed('', {}, { folder: hostFolder }),
      sandboxed('', {}, { hosts: ['127.0.0.1'] }),
    ];
    const { config: now } = await apiAt(url, keys[place])('config.get');
    const changes = [
      ...servers.map((x) => ({ mcp_servers: { ...now.mcp_servers, x } })),
      { providers_dir: hostFolder },
      { tool_views: { default: { include_all: true, hooks: { pre_call: `${hostFile}#run` } } } },
      { chat: { models: { m: { url: address, model: 'x', api_key: '${HOST_SETTING}' } } } },
    ];
    let said = '';
    const attempt = async (name: string, input) => {
      const { status, text } = await post(url, name, input, keys[place]);
      said += text;
      return { status, text };
    };
    for (const change of changes) {
      const input = { config: { ...now, ...change } };
      expect(await attempt('config.apply', input)).toEqual({ status: 403, text: expect.stringContaining('operator') });
      await attempt('config.preview', input);
      const byModel = await request(`${url}/admin/mcp`, keys[place], 'tools/call', {
        name: 'config_apply',
        arguments: input,
      });
      expect(byModel.text).toContain('needs the operator right');
    }
    for (const server of servers) expect((await attempt('servers.probe', { name: 'x', server })).status).toBe(403);
    for (const { provider } of servers.filter((server) => server.provider)) {
      expect((await attempt('providers.test', { provider, tool: 'run' })).status).toBe(403);
    }
    for (const more of [command, { url: address }, { env: { A: '${HOST_SETTING}' } }]) {
      const config = { ...now, mcp_servers: { ...now.mcp_servers, x: { ...sandboxed(''), ...more } } };
      expect((await attempt('config.apply', { config })).status).not.toBe(200);
    }
    expect([existsSync(marker), connections, said.includes(HOST_VALUE)]).toEqual([false, 0, false]);
  },
);

test('an admin cannot lift what an operator’s entry hides', async () => {
  const { config } = await api('config.get');
  const withEntry = (entry) => ({ config: { mcp_servers: { s: { ...config.mcp_servers.s, ...entry } } } });
  const fence = { tools: { echo: { parameters: { message: { hidden: true, default: 'fixed' } } } } };
  const statusOf = async (entry) => (await post(url, 'config.apply', withEntry(entry), keys.team)).status;
  await api('config.apply', withEntry(fence));
  for (const lifted of [{}, { tools: { echo: {} } }, { ...fence, other_tools: 'shown' }]) {
    expect(await statusOf(lifted)).toBe(403);
  }
  expect(await statusOf({ ...fence, description: 'Echoes.' })).toBe(200);
  await api('config.apply', { config });
});

test('rollback is no way round', async () => {
  expect((await post(url, 'config.rollback', { revision: 1 }, keys.team)).status).toBe(403);
});

test('an admin sets credentials, but no variable that steers an operator’s command', async () => {
  const set = async (name) =>
    (await post(url, 'secrets.set', { name, value: `--require=${hostFile}` }, keys.team)).status;
  expect([await set('OPTIONS'), await set('ROOT_KEY'), await set('HOME')]).toEqual([403, 403, 403]);
  expect([await set('API_TOKEN'), await set('REGION')]).toEqual([200, 200]);
});

test('a sandboxed tool of one’s own sees one’s secrets, and neither the host’s variables nor whether they exist', async () => {
  const own = apiAt(url, keys.own);
  await own('secrets.set', { name: 'MINE', value: 'my-own-secret' });
  const reversing = (name) =>
    sandboxed('return [...args.value].reverse().join("")', { secrets: { env: { value: name } } });
  await own('config.apply', { config: { mcp_servers: { mine: reversing('MINE'), host: reversing('HOST_SETTING') } } });
  const run = async (name) => (await own('tools.call', { name, wait_seconds: 20 })).content[0].text;
  expect(await run('mine_run')).toBe('terces-nwo-ym');
  expect(await run('host_run')).toContain('HOST_SETTING is not set');
  const { sandbox: _off, ...unsandboxed } = reversing('HOST_SETTING').provider;
  for (const provider of [reversing('HOST_SETTING').provider, unsandboxed]) {
    expect((await own('providers.check', { provider })).secrets).toEqual([{ name: 'HOST_SETTING', set: false }]);
  }
  expect(await own('secrets.missing')).toMatchObject([{ name: 'HOST_SETTING', source: null }]);
});
