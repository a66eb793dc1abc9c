import { readFileSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { apiAt } from '../support/api.ts';
import { callText, connect, toolNames } from '../support/clients.ts';
import { isAlive } from '../support/servers.ts';
import { testYard } from '../support/yard.ts';

const PATIENT = { timeout: 20_000 };

const saying = (word: string) => `code: |
  import os
  def say(): return "${word}"
  def pid(): return os.getpid()
  def crash(): os._exit(1)
tools: [{name: say}, {name: pid}, {name: crash}]
`;

test('a file is published when it is dropped, saved and removed, and a broken save changes nothing', async () => {
  const yard = testYard({ providers_dir: 'providers' });
  const gateway = await yard.serve();
  const api = apiAt(gateway.url);
  let changes = 0;
  const prepare = (client) => client.setNotificationHandler('notifications/tools/list_changed', () => void changes++);
  const client = await connect(`${gateway.url}/mcp`, { prepare });
  const warnings = async () => (await api('status.get')).servers[0].warnings.join('\n');
  expect((await api('status.get')).warnings[0]).toContain('there is no such folder yet');

  yard.write('providers/._a.yaml', '\0');
  const file = yard.write('providers/a.yaml', saying('one'));
  await expect.poll(() => toolNames(client), PATIENT).toEqual(['a_say', 'a_pid', 'a_crash']);
  await expect.poll(() => changes).toBeGreaterThan(0);

  const broken = {
    'a.yaml:2:1': 'code: [\n',
    '(a.yaml:3)': saying('two').replace('return "two"', 'return = "two"'),
    'needs a function "say", which its code lacks. Did you mean "sayy"?': saying('two').replace('def say', 'def sayy'),
  };
  for (const [reason, text] of Object.entries(broken)) {
    yard.write('providers/a.yaml', text);
    await expect.poll(warnings, PATIENT).toContain(reason);
    expect(await warnings()).toContain('The last good version is serving');
    expect(await callText(client, 'a_say')).toBe('one');
  }
  await callText(client, 'a_crash');
  expect(await callText(client, 'a_say')).toBe('one');

  const first = Number(await callText(client, 'a_pid'));
  yard.write('providers/a.yaml', `${saying('two')}colour: red\n`);
  await expect.poll(() => callText(client, 'a_say'), PATIENT).toBe('two');
  expect(await warnings()).toMatch(/^\S+a\.yaml:7:1 {2}unknown key "colour"/);
  await expect.poll(() => isAlive(first), PATIENT).toBe(false);

  const second = Number(await callText(client, 'a_pid'));
  rmSync(file);
  await expect.poll(() => toolNames(client), PATIENT).toEqual([]);
  await expect.poll(() => isAlive(second), PATIENT).toBe(false);
}, 120_000);

test('saving a code_file publishes it', async () => {
  const yard = testYard({ mcp_servers: { a: { provider: { code_file: 'a.ts', tools: [{ name: 'say' }] } } } });
  yard.write('a.ts', 'export const say = (): string => "one";');
  const client = await connect(`${(await yard.serve()).url}/mcp`);
  expect(await callText(client, 'a_say')).toBe('one');
  yard.write('a.ts', 'export const say = (): string => "two";');
  await expect.poll(() => callText(client, 'a_say'), PATIENT).toBe('two');
});

test('an applied provider serves as soon as the apply has answered', async () => {
  const gateway = await testYard().serve();
  const api = apiAt(gateway.url);
  for (const word of ['one', 'two']) {
    const provider = { code: `def say(): return "${word}"`, tools: [{ name: 'say' }] };
    await api('config.apply', { config: { mcp_servers: { a: { provider } } } });
    expect((await api('tools.call', { name: 'a_say', wait_seconds: 30 })).content[0].text).toBe(word);
  }
});

test('each broken provider says why, and costs no other', async () => {
  const inline = { language: 'typescript', code: 'const a = 1;\nexport const = 2;\n', tools: [{ name: 'x' }] };
  const yard = testYard({ providers_dir: '.providers', mcp_servers: { inline: { provider: inline } } });
  yard.write('.providers/good.yaml', saying('one'));
  yard.write('.providers/empty.yaml', '');
  yard.write('.providers/imports.yaml', 'code: |\n  import no_such_module\ntools: [{name: x}]');
  yard.write('.providers/lost.yaml', 'code_file: lost.py\ntools: [{name: x}]');
  const { servers } = await yard.json('status', '--wait', '60');
  expect(Object.fromEntries(servers.map(({ name, reason }) => [name, reason]))).toEqual({
    good: undefined,
    inline: expect.stringMatching(/SyntaxError: .* \(toolyard\.yaml:8\)/),
    empty: expect.stringContaining('empty.yaml:1:1  a provider needs "code"'),
    imports: expect.stringContaining("No module named 'no_such_module' (imports.yaml:2)"),
    lost: expect.stringContaining('lost.py: there is no such file'),
  });
});

test('a missing Python is named', async () => {
  const yard = testYard({ providers_dir: 'providers' }, { PATH: '/nowhere' });
  // The folder of `node` is always searched, and may hold a Python. So the gateway is told that it has another.
  yard.env.NODE_OPTIONS = `--require "${yard.write('alone.cjs', "process.execPath = '/nowhere/node';")}"`;
  yard.write('providers/a.yaml', saying('one'));
  expect((await yard.json('status')).servers[0].reason).toContain('it needs Python 3.9 or later');
});

test('validate places the problems of an inline provider and of the providers folder', async () => {
  const yard = testYard('mcp_servers:\n  a:\n    provider:\n      code: x\n      tools:\n        - name: 7\n');
  const inline = await yard.exec(['validate', yard.configFile]);
  expect(inline).toMatchObject({ code: 2, stderr: expect.stringMatching(/toolyard\.yaml:6:11 .*name must be text/) });

  yard.write('toolyard.yaml', { providers_dir: 'providers' });
  yard.write('providers/a.yaml', 'code: x\ncolour: red\n');
  const warned = await yard.exec(['validate', yard.configFile]);
  expect(warned).toMatchObject({ code: 0, stdout: expect.stringContaining('a.yaml:2:1  unknown key "colour"') });
  yard.write('providers/b.yaml', 'package:\n  command: a && b\n');
  const refused = await yard.exec(['validate', yard.configFile]);
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringMatching(/b\.yaml:2:3 .*without a shell/) });
});

test('the last good version serves in a later process, but only while the saved one is broken', async () => {
  const yard = testYard({ providers_dir: 'providers' });
  const say = async () => (await yard.run('call', 'a_say')).stdout;
  const marked = (word) => saying(word).replace('import os', `import os; open("../starts.txt", "a").write("${word} ")`);
  for (const word of ['one', 'two']) {
    yard.write('providers/a.yaml', marked(word));
    expect(await say()).toContain(word);
  }
  expect(readFileSync(`${yard.dir}/starts.txt`, 'utf8')).toBe('one two ');
  yard.write('providers/a.yaml', saying('three').replace('return "', 'return = "'));
  expect(await say()).toContain('two');
  const file = yard.write('providers/a.yaml', 'code: [\n');
  const [{ state, warnings }] = (await yard.json('status')).servers;
  expect([state, warnings[0]]).toEqual(['ready', expect.stringMatching(/last good version is serving.*a.yaml:2:1/s)]);

  const client = await connect(`${(await yard.serve()).url}/mcp`);
  expect(await callText(client, 'a_say')).toBe('two');
  yard.write('providers/a.yaml', saying('four'));
  await expect.poll(() => callText(client, 'a_say'), PATIENT).toBe('four');
  rmSync(file);
  await expect.poll(() => toolNames(client), PATIENT).toEqual([]);
  yard.write('providers/a.yaml', 'code: [\n');
  expect((await yard.json('status')).servers[0].state).toBe('failed');
}, 120_000);
