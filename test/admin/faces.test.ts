import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { apiAt, post, stream } from '../support/api.ts';
import { connect, ERAS, textOf } from '../support/clients.ts';
import { isAlive, scripted } from '../support/servers.ts';
import { ADMIN_KEY, KEY, testYard, Yard } from '../support/yard.ts';

describe('one running gateway', () => {
  const yard = new Yard();
  const journal = join(yard.dir, 'journal');
  const base = { mcp_servers: { s: scripted('--journal', journal, '--dribble') } };
  const starts = () => readFileSync(journal, 'utf8').match(/ start$/gm).length;
  let url: string;
  let api: ReturnType<typeof apiAt>;

  beforeAll(async () => {
    ({ url } = await yard.serve(['--no-auth']));
    api = apiAt(url);
    await api('config.apply', { config: base });
    await api('status.get', { wait_seconds: 30 });
  });
  afterAll(() => yard.close());

  test('status, doctor, log and restart reach its own servers, and start no second copy', async () => {
    const before = starts();
    expect((await yard.json('status')).servers).toMatchObject([{ name: 's', state: 'ready', restarts: 0 }]);
    expect(await yard.json('doctor')).toMatchObject({ ok: true });
    expect((await yard.run('servers', 'log', 's')).stdout).toContain('Scripted server is ready');
    expect(starts()).toBe(before);
    expect(await yard.json('servers', 'restart', 's')).toMatchObject({ state: 'ready', restarts: 1 });
    expect(await yard.run('servers', 'restart', 'z')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/no server "z"/),
    });
  });

  test('a preview starts nothing, and a probe leaves nothing behind', async () => {
    const other = join(yard.dir, 'other-journal');
    const entry = scripted('--journal', other);
    const preview = await api('config.preview', { config: { mcp_servers: { ...base.mcp_servers, t: entry } } });
    expect(preview).toMatchObject({ servers: { started: ['t'] }, views: [{ unknown_servers: ['t'] }] });
    expect(() => readFileSync(other)).toThrow('ENOENT');

    const { revision } = await api('config.get');
    const probe = await api('servers.probe', { name: 't', server: entry });
    expect(probe.tools.map(({ name }) => name)).toContain('echo');
    await expect.poll(() => isAlive(Number.parseInt(readFileSync(other, 'utf8'), 10))).toBe(false);
    const missing = await api('servers.probe', { name: 't', server: { command: 'no-such-program-here' } });
    expect(missing).toMatchObject({ ok: false, reason: expect.stringContaining('no-such-program-here') });
    expect(await api('config.get')).toMatchObject({ revision });
  });

  test('the CLI acts on it through --url from another state folder', async () => {
    const far = testYard();
    const file = far.write('next.yaml', { ...base, gateway: { name: 'remote' } });
    expect((await far.run('config', 'apply', file, '--url', `${url}/mcp`)).stdout).toContain('added gateway');
    expect((await far.json('config', 'history', '--url', url))[0]).toMatchObject({ face: 'cli' });
    expect(await far.run('config', 'apply', file, '--base', '1', '--url', url)).toMatchObject({ code: 1 });
    const broken = far.write('broken.yaml', 'mcp_servers:\n  s:\n    comand: x\n');
    expect(await far.run('config', 'apply', broken, '--url', url)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/broken.yaml:3:5/),
    });
    const refused = await far.exec(['status', '--url', url], { env: { TOOLYARD_ADMIN_KEY: 'wrong' } });
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('refuses the key') });
    expect(await far.json('config', 'history')).toEqual([]);
  });

  test.each(ERAS)('a %s model administers it, but is offered nothing that is for a person', async (era) => {
    const client = await connect(`${url}/admin/mcp`, { era, key: ADMIN_KEY });
    const names = (await client.listTools()).tools.map(({ name }) => name);
    expect(
      names.filter((name) => /approve|deny|accept|secrets|keys_create|console|chat|tools_call/.test(name)),
    ).toEqual([]);
    const { config, revision } = (await client.callTool({ name: 'config_get' })).structuredContent;
    const change = { config: { ...config, gateway: { name: era } }, base_revision: revision };
    expect((await client.callTool({ name: 'config_apply', arguments: change })).isError).toBeUndefined();
    expect(textOf(await client.callTool({ name: 'config_apply', arguments: change }))).toContain('Conflict');
    expect((await api('config.history'))[0]).toMatchObject({ revision: revision + 1, face: 'admin-mcp' });
    await expect(client.callTool({ name: 'keys_create', arguments: { name: 'k' } })).rejects.toThrow('Unknown tool');
  });

  test('--no-auth opens neither the API nor the admin MCP endpoint', async () => {
    for (const path of ['admin/mcp', 'api/config.get']) {
      expect((await fetch(`${url}/${path}`, { method: 'POST', body: '{}' })).status).toBe(401);
    }
    const headers = { authorization: `Bearer ${KEY}` };
    expect((await fetch(`${url}/admin/mcp`, { method: 'POST', body: '{}', headers })).status).toBe(403);
  });

  test('the OpenAPI document has a working schema for each input', async () => {
    const headers = { authorization: `Bearer ${ADMIN_KEY}` };
    const document = await (await fetch(`${url}/api/openapi.json`, { headers })).json();
    const ajv = new Ajv2020({ strict: false, validateFormats: false });
    const inputs = Object.values(document.paths).flatMap(
      ({ post }) => post?.requestBody.content['application/json'] ?? [],
    );
    expect(inputs.length).toBeGreaterThan(40);
    for (const { schema } of inputs) expect(ajv.compile(schema)(null)).toBe(false);
    const { schema } = document.paths['/api/config.rollback'].post.requestBody.content['application/json'];
    expect(schema).toMatchObject({ required: ['revision'], properties: { revision: { type: 'integer' } } });
  });

  test('what the operations return fits their schemas in the OpenAPI document', async () => {
    const headers = { authorization: `Bearer ${ADMIN_KEY}` };
    const { paths } = await (await fetch(`${url}/api/openapi.json`, { headers })).json();
    const schemaOf = (name) => paths[`/api/${name}`].post.responses[200].content['application/json'].schema;
    const ajv = new Ajv2020({ strict: false });
    const given = {
      'keys.create': { name: 'k', views: ['default'] },
      'users.add': { name: 'ann', views: ['default'] },
      'tools.call': { name: 's_echo' },
      'config.preview': { config: { ...base, tool_views: { few: { tools: { s: ['echo'] } } } } },
    };
    const reads = Object.values(paths).flatMap(({ post }) => {
      const needsInput = post?.requestBody.content['application/json'].schema.required;
      return post?.description.includes('Changes nothing') && !needsInput ? post.operationId : [];
    });
    const names = [...new Set([...Object.keys(given), ...reads])].filter(
      (name) => !/^(events|import)\.|search/.test(name),
    );
    expect(names.length).toBeGreaterThan(20);
    for (const name of names) {
      const validate = ajv.compile(schemaOf(name));
      validate(await api(name, given[name]));
      expect(validate.errors, name).toBeNull();
      expect(validate('text'), name).toBe(false);
    }
    expect(schemaOf('config.apply').required).toEqual(['changed', 'revision', 'summary']);
  });

  test("events reach an admin, and a view's key hears only that there is a new revision", async () => {
    const [admin, user] = [await stream(url, 'events'), await stream(url, 'events', {}, KEY)];
    await api('secrets.set', { name: 'A', value: 'a value' });
    await api('servers.restart', { name: 's', wait_seconds: 30 });
    await api('tools.call', { name: 's_echo' });
    await api('config.apply', { config: base });
    const typesOf = ({ events }) => [...new Set(events.map(({ type }) => type))];
    await expect.poll(() => typesOf(admin)).toEqual(expect.arrayContaining(['secret', 'server', 'audit', 'revision']));
    expect(typesOf(user)).toEqual(['ready', 'revision']);
  });

  test('an admin who is no operator edits views, but reaches the host by no route', async () => {
    const { key } = await yard.json('keys', 'create', '--name', 'k', '--user', 'bob', '--view', 'default', '--admin');
    const asBob = async (name, input) => (await post(url, name, input, key)).status;
    const withToken = { mcp_servers: { s: { ...base.mcp_servers.s, env: { API_TOKEN: 'canary-0123456789' } } } };
    const older = await api('config.apply', { config: base });
    await api('config.apply', { config: withToken });
    const { config } = await apiAt(url, key)('config.get');
    const { s } = config.mcp_servers;
    const sandboxed = (sandbox, code = '') => ({
      mcp_servers: { s, p: { provider: { sandbox, code: `// ${code}` } } },
    });
    const refused = [
      { mcp_servers: { s: { ...s, args: [] } } },
      { mcp_servers: { s, t: { url: 'http://127.0.0.1:9/mcp' } } },
      { ...config, providers_dir: '.' },
      { ...config, tool_views: { default: { hooks: { pre_call: 'a.js#b' } } } },
      sandboxed(false),
      sandboxed({ folder: '.' }),
      sandboxed({ hosts: ['127.0.0.1'] }),
      sandboxed({}, s.env.API_TOKEN),
    ];
    for (const each of refused) expect(await asBob('config.apply', { config: each })).toBe(403);
    expect(await asBob('config.rollback', { revision: older.revision })).toBe(403);
    expect(await asBob('servers.probe', { name: 't', server: scripted() })).toBe(403);
    expect(await asBob('config.apply', { config: sandboxed({}) })).toBe(200);
    const models = { m: { url: `\${MODEL_URL}`, model: 'm', api_key: `\${MODEL_KEY}` } };
    await api('config.apply', { config: { ...config, chat: { models } } });
    expect(await asBob('secrets.set', { name: 'MODEL_URL', value: 'x' })).toBe(403);
    expect(await asBob('secrets.set', { name: 'MODEL_KEY', value: 'x' })).toBe(200);
    await api('config.apply', { config });
    expect(await asBob('config.apply', { config: { ...config, tool_views: { default: { read_only: true } } } })).toBe(
      200,
    );
  });
});

test("apply counts paths from the file's folder, and an export applies back as no change from anywhere", async () => {
  const yard = testYard();
  const entry = { ...scripted('./notes'), env: { API_TOKEN: 'canary-0123456789' } };
  await yard.run('config', 'apply', yard.write('project/c.yaml', { mcp_servers: { s: entry } }));
  const { stdout } = await yard.run('export');
  expect(parse(stdout).mcp_servers.s.args[1]).toBe(join(yard.dir, 'project/notes'));
  expect(stdout).not.toContain('canary');
  const exported = yard.write('elsewhere/export.yaml', stdout);
  expect(await yard.json('config', 'apply', exported)).toMatchObject({ changed: false });
  expect(await testYard().run('config', 'apply', exported)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/masked value/),
  });
});

test('a file with a placeholder from an export fails that server, and never sends it', async () => {
  const yard = testYard({ mcp_servers: { s: { ...scripted(), env: { API_TOKEN: '[masked:0123456789ab]' } } } });
  expect((await yard.json('status')).servers).toMatchObject([
    { state: 'failed', reason: expect.stringContaining('export') },
  ]);
});

test('a gateway that was killed is no longer taken for a running one', async () => {
  const yard = testYard({ mcp_servers: { s: scripted() } });
  const gateway = await yard.serve();
  await expect.poll(async () => (await yard.json('status')).served_at).toEqual([`${gateway.url}/`]);
  await gateway.stop('SIGKILL');
  expect(await yard.json('status')).toMatchObject({ served_at: [], servers: [{ state: 'ready' }] });
});

test('the doctor names each problem with its remedy, even when the gateway cannot open', async () => {
  const yard = testYard({ mcp_servers: { s: { ...scripted(), env: { A: `\${NOT_SET}` } } } });
  const first = await yard.run('doctor');
  expect(first).toMatchObject({ code: 1, stdout: expect.stringContaining('toolyard secrets set NOT_SET') });
  chmodSync(join(yard.stateDir, 'master.key'), 0o644);
  yard.write('toolyard.yaml', 'mcp_server: {}');
  yard.write('.cursor/mcp.json', JSON.stringify({ mcpServers: { toolyard: { command: join(yard.dir, 'old/node') } } }));
  const { stdout } = await yard.run('doctor');
  expect(stdout).toContain('chmod 600');
  expect(stdout).toContain('toolyard install cursor');
  expect(stdout).toContain('toolyard.yaml:1:1');
});

test('the JSON Schema takes the short forms that Toolyard does, and refuses a wrong key', async () => {
  const isValid = new Ajv({ strict: false }).compile(await testYard().json('config', 'schema'));
  const shortForms = `
    x-anchors: {}
    mcp_servers:
      s: { command: x, args: [1.10, true], env: { PORT: 80 }, tools: [a, b] }
      p: { provider: { code: x, tools: [{ name: a }] } }
    tool_views:
      empty:
      some: { tools: { s: { a: } } }`;
  for (const text of [shortForms, readFileSync('examples/quickstart/toolyard.yaml', 'utf8')]) {
    expect(isValid(parse(text)) || isValid.errors).toBe(true);
  }
  expect(isValid({ tool_views: { a: { inlcude_all: true } } })).toBe(false);
  expect(isValid({ mcp_servers: { p: { provider: { language: 'cobol' } } } })).toBe(false);
});
