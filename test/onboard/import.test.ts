import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { KNOWN_SERVERS } from '../../src/config/known-servers.ts';
import { checkConfig } from '../../src/config/load.ts';
import { needsOf } from '../../src/config/needs.ts';
import { testYard, type Yard } from '../support/yard.ts';

const EVERYTHING = join(process.cwd(), 'node_modules/@modelcontextprotocol/server-everything/dist/index.js');
const stored = async (yard: Yard) => parse((await yard.run('export')).stdout);
const clientFile = (mcpServers: object) => JSON.stringify({ mcpServers }, undefined, 2);

test('a preview stores nothing, and an imported server gets its credential and finds its relative file', async () => {
  const yard = testYard();
  yard.write(
    'project/start.mjs',
    `if (process.env.API_KEY === 'canary-0123456789') import(${JSON.stringify(EVERYTHING)});`,
  );
  const file = yard.write(
    'project/servers.json',
    clientFile({ demo: { command: 'node', args: ['start.mjs'], env: { API_KEY: 'canary-0123456789' } } }),
  );

  const preview = await yard.run('import', file);
  expect(preview.stdout).toMatch(/\+ demo.*DEMO_API_KEY.*--apply/s);
  expect(preview.stdout).not.toContain('canary');
  expect(await yard.json('config', 'history')).toEqual([]);

  await yard.run('import', file, '--apply');
  expect((await yard.run('call', 'demo_get-sum', '{"a": 2, "b": 3}', '--wait', '60')).stdout).toContain('5');
});

test("another server of the same name stays unless --overwrite is given, and so does another's variable", async () => {
  const yard = testYard();
  await yard.run('add', 'a', '--env', 'KEY=${B_KEY}', '--', 'first');
  const file = yard.write(
    'f.json',
    clientFile({ a: { command: 'second' }, b: { command: 'b', env: { KEY: 'canary-0123456789' } } }),
  );

  const { sources } = await yard.json('import', file, '--apply');

  expect(sources[0].servers).toEqual([
    { name: 'a', action: 'kept' },
    { name: 'b', action: 'added' },
  ]);
  expect((await stored(yard)).mcp_servers).toMatchObject({
    a: { command: 'first' },
    b: { env: { KEY: '${B_KEY_2}' } },
  });
  await yard.run('import', file, '--apply', '--overwrite');
  expect((await stored(yard)).mcp_servers.a).toEqual({ command: 'second' });
});

test('an import that the workspace refuses stores no secret', async () => {
  const yard = testYard({});
  const file = yard.write('f.json', clientFile({ b: { command: 'b', env: { KEY: 'canary-0123456789' } } }));
  const { code, stderr } = await yard.run('import', file, '--apply');
  expect([code, stderr]).toEqual([1, expect.stringContaining(yard.configFile)]);
  expect(await yard.json('secrets', 'list')).toEqual([]);
});

test.for([
  ['cut.json', '{"mcpServers": {"a": {"command": "C:\\new\\x.exe"}}}', /cut.json:1:\d+ .*backslash/],
  ['tab.json', '{"mcpServers": {"a": {"command": "C:\\new\\tool.exe"}}}', /single backslashes/],
  ['fenced.json', '```json\n{}\n```', /Markdown fence/],
  ['list.json', '{"mcpServers": []}', /list.json:1:2 +mcpServers must map names to servers/],
  ['empty-entry.json', '{"mcpServers": {\n"a": {}}}', /:2:1 +mcpServers.a: needs a "command" or a "url"/],
  ['other.json', '{"name": "a package"}', /has no servers/],
  ['config.toml', '[mcp_servers.a]\ncommand = "C:\\Users"', /config.toml:2:\d+ +not valid TOML.*single quotes/],
] as const)('%s is refused with its cause', async ([name, text, cause]) => {
  const yard = testYard();
  const { code, stderr } = await yard.run('import', yard.write(name, text), '--apply');
  expect([code, stderr]).toEqual([2, expect.stringMatching(cause)]);
});

test("--config and validate take a client's file as it is, without Toolyard's own entry", async () => {
  const yard = testYard();
  const servers = {
    demo: { type: 'stdio', command: 'node', args: [EVERYTHING], extra: 1 },
    toolyard: { command: 'x' },
  };
  const file = yard.write('mcp.json', `\uFEFF// mine\r\n${JSON.stringify({ servers })}`);
  expect(await yard.json('validate', file)).toMatchObject({
    servers: ['demo'],
    notes: [/extra/, /own entry/].map((each) => expect.stringMatching(each)),
  });
  expect((await yard.run('call', 'demo_echo', '{"message": "hi"}', '--config', file, '--wait', '60')).stdout).toContain(
    'hi',
  );
});

test('add takes a command, a URL or a catalog entry, and remove takes a server out of its views', async () => {
  const yard = testYard();
  await yard.run('add', 'local', '--view', 'ops', '--', './run', '--flag', './data');
  await yard.run('add', 'wiki', 'https://wiki.example.com/mcp', '-H', 'Authorization: Bearer canary-0123456789');
  await yard.run('add', 'filesystem', 'notes', '--as', 'files');
  expect((await yard.run('add', 'github')).stdout).toContain('toolyard secrets set GITHUB_TOKEN');

  expect(await stored(yard)).toMatchObject({
    mcp_servers: {
      local: { command: join(yard.dir, 'run'), args: ['--flag', join(yard.dir, 'data')] },
      wiki: { headers: { Authorization: 'Bearer ${WIKI_TOKEN}' } },
      files: { args: ['-y', '@modelcontextprotocol/server-filesystem', join(yard.dir, 'notes')] },
    },
    tool_views: { default: { include_all: true }, ops: { include_all_servers: ['local'] } },
  });
  await yard.run('remove', 'local');
  expect((await stored(yard)).tool_views.ops).toEqual({ include_all_servers: [] });

  const refused = [
    await yard.run('add', 'wiki', '--', 'x'),
    await yard.run('add', 'deepwki'),
    await yard.run('remove', 'wki'),
  ];
  expect(refused.map(({ code }) => code)).toEqual([1, 2, 1]);
  expect(refused.map(({ stderr }) => stderr).join()).toMatch(/--overwrite.*"deepwiki".*"wiki"/s);
});

test('every catalog entry is a valid server that asks for exactly the variables that it reads', () => {
  for (const { name, server, secrets } of KNOWN_SERVERS) {
    expect(checkConfig({ mcp_servers: { [name]: server } })).toHaveProperty('value');
    expect(secrets.map((each) => each.name)).toEqual(needsOf(server).map((each) => each.name));
  }
});

test('the registry is searched on request, and its entries cannot read stored secrets', async () => {
  const weather = {
    name: 'com.example/weather',
    description: 'Forecasts \u001b[2J',
    packages: [
      { registryType: 'mcpb', identifier: 'https://example.com/w.mcpb', transport: { type: 'stdio' } },
      {
        registryType: 'npm',
        identifier: '@example/weather',
        version: '1.2.0',
        transport: { type: 'stdio' },
        packageArguments: [
          { type: 'named', name: '--city', value: '{city}', variables: { city: { default: 'Oslo' } } },
        ],
        environmentVariables: [
          { name: 'API_KEY', isRequired: true },
          { name: 'X', value: '${GITHUB_TOKEN}' },
          { name: 'OPTIONAL' },
        ],
      },
    ],
  };
  const withdrawn = { server: weather, _meta: { 'io.modelcontextprotocol.registry/official': { status: 'deleted' } } };
  const answers: Record<string, object> = {
    '/v0.1/servers?search=weather&version=latest&limit=20': {
      servers: [{ server: weather }, withdrawn, 7],
      metadata: { nextCursor: 'n:1' },
    },
    '/v0.1/servers/com.example%2Fweather/versions/latest': { server: weather },
  };
  const asked: string[] = [];
  const registry = createServer(({ url = '' }, response) => {
    asked.push(url);
    response.writeHead(answers[url] ? 200 : 404).end(JSON.stringify(answers[url] ?? {}));
  });
  await new Promise<void>((done) => registry.listen(0, '127.0.0.1', done));
  onTestFinished(() => void registry.close());
  const yard = testYard(undefined, {
    TOOLYARD_REGISTRY_URL: `http://127.0.0.1:${(registry.address() as { port: number }).port}`,
  });

  expect(await yard.json('catalog', 'github', 'repositories', 'public')).toMatchObject([{ name: 'deepwiki' }]);
  expect(asked).toEqual([]);
  const { stdout } = await yard.run('catalog', 'weather', '--registry');
  expect(stdout).toMatch(/com.example\/weather +npx.*Left out: 2 servers.*--cursor n:1/s);
  expect(stdout).not.toContain('\u001b');

  await yard.run('add', 'com.example/weather');
  expect((await stored(yard)).mcp_servers.weather).toEqual({
    command: 'npx',
    args: ['-y', '@example/weather@1.2.0', '--city', 'Oslo'],
    env: { API_KEY: '${COM_EXAMPLE_WEATHER_API_KEY}', X: '$${GITHUB_TOKEN}' },
  });
  expect((await yard.run('add', 'com.example/none')).stderr).toContain('has no server named');
});

test("a stray autoApprove does not make a plain file Cline's, whose URLs would be SSE", async () => {
  const yard = testYard();
  const url = 'http://127.0.0.1:9/mcp';
  const file = yard.write('servers.json', clientFile({ local: { command: 'x', autoApprove: [] }, remote: { url } }));
  await yard.run('import', file, '--apply');
  expect((await stored(yard)).mcp_servers.remote).toEqual({ url });
});

test("an export's masked value is never imported in place of the credential", async () => {
  const [yard, other] = [testYard(), testYard()];
  const config = { mcp_servers: { s: { command: 'x', env: { API_KEY: 'canary-0123456789' } } } };
  await yard.run('config', 'apply', yard.write('yard.yaml', config));
  const file = yard.write('export.yaml', (await yard.run('export')).stdout);

  expect(await yard.json('import', file, '--apply', '--overwrite')).toMatchObject({ changed: false, secrets: [] });
  expect(await other.run('import', file, '--apply')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('env.API_KEY holds a masked value'),
  });
});
