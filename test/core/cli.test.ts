import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freePort, scripted } from '../support/servers.ts';
import { testYard } from '../support/yard.ts';

const oneLine = (cause: string) => expect.stringMatching(new RegExp(`^[^\\n]*${cause}[^\\n]*\\n$`));

test('tools, call and audit print tables for people and JSON for programs', async () => {
  const yard = testYard({ mcp_servers: { s: scripted() } });
  expect(await yard.json('tools', '--wait', '40')).toContainEqual(expect.objectContaining({ name: 's_echo' }));
  expect((await yard.run('tools')).stdout).toMatch(/^TOOL +.*DESCRIPTION\ns_echo +/);
  expect(await yard.run('call', 's_echo', '{"message":"a\\u001b[2Jb"}')).toMatchObject({
    code: 0,
    stdout: 'a\\u{1b}[2Jb\n',
  });
  const failed = JSON.stringify({ result: '{"content":[],"isError":true,"n":9007199254740993}' });
  expect(await yard.run('call', 's_verbatim', failed, '--json')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('"n": 9007199254740993'),
  });
  expect(await yard.run('call', 's_ecko')).toMatchObject({ code: 1, stderr: oneLine('Did you mean "s_echo"') });
  const outcomes = (await yard.json('audit', '--since', '1h', '--user', 'owner')).map(({ outcome }) => outcome);
  expect(outcomes).toEqual(['refused', 'error', 'ok']);
  expect(await yard.json('audit', '--since', '2999-01-01')).toEqual([]);
});

test('wrong usage exits with 2', async () => {
  const yard = testYard({});
  const usages = [['serve', '--port', '70000'], ['call', 'x', '[1]'], ['audit', '--since', 'lately'], ['nonsense']];
  for (const args of usages) expect((await yard.run(...args)).code).toBe(2);
});

test('a wrong configuration starts nothing, and one saved on Windows is valid', async () => {
  const yard = testYard('mcp_servers:\n  a:\n    comand: x\n');
  expect(await yard.run('serve')).toMatchObject({
    code: 2,
    stderr: oneLine('toolyard.yaml:3:5 .*Did you mean "command"'),
  });
  expect(existsSync(yard.stateDir)).toBe(false);
  const saved = yard.write('windows.yaml', '\uFEFF# mine\r\nmcp_servers:\r\n  a:\r\n    command: x\r\n');
  expect((await yard.exec(['validate', saved])).code).toBe(0);
  expect(await yard.exec(['validate', 'absent.yaml'])).toMatchObject({ code: 2, stderr: oneLine('no such file') });
});

test('a port in use, an unusable state folder and a wrong master key each get one line', async () => {
  const yard = testYard({});
  const { port } = new URL((await yard.serve()).url);
  expect(await yard.run('serve', '--port', port)).toMatchObject({ code: 1, stderr: oneLine('already in use') });
  const underAFile = join(yard.configFile, 'state');
  expect(await yard.run('serve', '--state-dir', underAFile)).toMatchObject({
    code: 1,
    stderr: oneLine('state folder'),
  });
  const env = { TOOLYARD_MASTER_KEY: Buffer.alloc(32).toString('base64') };
  expect(await yard.exec(['serve'], { env })).toMatchObject({ code: 2, stderr: oneLine('master key') });
});

test('a command that reaches no address does not load the HTTP client, which would be a third of its time', async () => {
  const yard = testYard({ mcp_servers: { remote: { url: `http://127.0.0.1:${await freePort()}/mcp` } } });
  const probe = `process.on('exit', () => console.error(Symbol.for('undici.globalDispatcher.1') in globalThis));`;
  yard.write('probe.cjs', probe);
  const env = { NODE_OPTIONS: `--require "${join(yard.dir, 'probe.cjs')}"` };
  const loads = async (command) => (await yard.exec([command, ...yard.workspaceArgs], { env })).stderr.trim();
  expect(await loads('audit')).toMatch(/false$/);
  expect(await loads('status')).toMatch(/true$/);
});
