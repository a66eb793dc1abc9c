import { renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { apiAt, post } from '../support/api.ts';
import { callText, connect, connectStdio, toolNames } from '../support/clients.ts';
import { scripted } from '../support/servers.ts';
import { testYard } from '../support/yard.ts';

const naming = (name: string) => ({
  mcp_servers: { s: scripted() },
  tool_views: { default: { tools: { s: { count: { name } } } } },
});

test('each save applies to every process as one revision, however it is written, and a broken one does not', async () => {
  const yard = testYard(naming('first'));
  const gateway = await yard.serve();
  const api = apiAt(gateway.url);
  const clients = [await connect(`${gateway.url}/mcp`), await connectStdio(yard)];
  const shown = async () => (await Promise.all(clients.map(toolNames))).flat();
  expect(await callText(clients[0], 'first')).toBe('1');

  yard.write('toolyard.yaml', naming('in_place'));
  await expect.poll(shown).toEqual(['in_place', 'in_place']);
  renameSync(yard.write('.toolyard.yaml.swp', naming('renamed')), yard.configFile);
  await expect.poll(shown).toEqual(['renamed', 'renamed']);

  const breaks = [
    [() => yard.write('toolyard.yaml', 'tool_views:\n  a: { inlcude_all: true }'), 'toolyard.yaml:2:8'],
    [() => yard.write('toolyard.yaml', ''), 'is empty'],
    [() => rmSync(yard.configFile), 'no such file'],
  ] as const;
  for (const [save, cause] of breaks) {
    save();
    await expect.poll(async () => (await api('config.get')).file_error).toContain(cause);
    expect(await shown()).toEqual(['renamed', 'renamed']);
  }
  yard.write('toolyard.yaml', naming('mended'));
  await expect.poll(shown).toEqual(['mended', 'mended']);
  await expect.poll(async () => (await api('config.get')).file_error).toBe(null);
  expect(await callText(clients[0], 'mended')).toBe('2');
  expect((await api('config.history')).map(({ revision, face }) => [revision, face])).toEqual(
    [4, 3, 2, 1].map((revision) => [revision, 'file']),
  );
});

test('a link is followed when its target is saved and when it is pointed elsewhere', async () => {
  const yard = testYard();
  const link = join(yard.dir, 'link.yaml');
  symlinkSync(yard.write('a/real.yaml', naming('first')), link);
  const client = await connect(`${(await yard.serve(['--config', link])).url}/mcp`);
  yard.write('a/real.yaml', naming('saved'));
  await expect.poll(() => toolNames(client)).toEqual(['saved']);
  symlinkSync(yard.write('b/real.yaml', naming('moved')), `${link}.new`);
  renameSync(`${link}.new`, link);
  await expect.poll(() => toolNames(client)).toEqual(['moved']);
});

test("other faces refuse to edit a file's workspace, and a command without --config points it out", async () => {
  const yard = testYard(naming('first'));
  const { url } = await yard.serve();
  const { status, body } = await post(url, 'config.apply', { config: {} });
  expect([status, body.error.message]).toEqual([409, expect.stringContaining(yard.configFile)]);
  expect(await yard.run('config', 'rollback', '1')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/ruled by .*toolyard.yaml/),
  });

  const stored = await yard.exec(['config', 'apply', yard.write('other.yaml', naming('stored'))]);
  expect(stored).toMatchObject({ code: 0, stderr: expect.stringContaining(`--config ${yard.configFile}`) });
  expect(await toolNames(await connect(`${url}/mcp`))).toEqual(['first']);
});
