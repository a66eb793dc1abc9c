import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { apiAt } from '../support/api.ts';
import { callText, connect, textOf, toolNames } from '../support/clients.ts';
import { official } from '../support/servers.ts';
import { testYard, type Yard } from '../support/yard.ts';

const PATIENT = { timeout: 60_000 };
const EVERYTHING = `node '${official('everything').args[0]}'`;
const note = (word: string) => `node -e 'fs.appendFileSync(process.env.HOME + "/ran", "${word} ")'`;
const ran = (yard: Yard) => readFileSync(join(yard.dir, 'ran'), 'utf8');

const MAKE_WHEEL = `
import zipfile
with zipfile.ZipFile("greet-1.0-py3-none-any.whl", "w") as wheel:
    wheel.writestr("greet.py", "WORD = 'from a wheel'")
    wheel.writestr("greet-1.0.dist-info/METADATA", "Metadata-Version: 2.1\\nName: greet\\nVersion: 1.0\\n")
    wheel.writestr("greet-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n")
    wheel.writestr("greet-1.0.dist-info/RECORD", "")
`;

test('a package runs without a shell, with its variables and only its listed tools', async () => {
  const yard = testYard({ providers_dir: 'providers' }, { PASSED: 'yes', KEPT: 'no', WORD: 'a secret word' });
  yard.write('providers/all.yaml', { npx: { command: EVERYTHING } });
  yard.write('providers/some.yaml', {
    package: { command: EVERYTHING, env_keys: ['PASSED', 'UNSET'] },
    tools: [
      { name: 'get-env' },
      { name: 'echo', secrets: { env: { message: 'WORD' } } },
      { name: 'get-sum', enabled: false },
    ],
  });
  const gateway = await yard.serve();
  const { servers } = await apiAt(gateway.url)('status.get', { wait_seconds: 60 });
  expect(servers[1].warnings).toEqual(['UNSET is not set. Run: toolyard secrets set UNSET']);
  const client = await connect(`${gateway.url}/mcp`);
  expect((await toolNames(client)).filter((name) => name.startsWith('some_'))).toEqual(['some_echo', 'some_get-env']);
  expect(await callText(client, 'all_get-sum', { a: 2, b: 3 })).toContain('5');
  expect(await callText(client, 'some_echo', { message: 'mine' })).toBe('Echo: [masked]');
  const env = JSON.parse(await callText(client, 'some_get-env'));
  expect([env.PASSED, env.KEPT]).toEqual(['yes', undefined]);
}, 90_000);

test('a repository is cloned and built once per ref, also by two processes at once', async () => {
  const yard = testYard({ providers_dir: 'providers' });
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], {
      cwd: join(yard.dir, 'repo'),
      stdio: 'pipe',
    });
  for (const version of ['v1', 'v2']) {
    yard.write(
      'repo/source.mjs',
      `process.env.VERSION = '${version}'; await import('${official('everything').args[0]}');`,
    );
    git('init');
    git('add', '.');
    git('commit', '-m', version);
    git('tag', version);
  }
  const publish = (ref: string) =>
    yard.write('providers/built.yaml', {
      repository: { url: '../repo', ref, build_commands: ['cp source.mjs server.mjs', note('build')] },
      package: { command: 'node server.mjs' },
    });
  const version = async () => JSON.parse(textOf(await yard.json('call', 'built_get-env', '--wait', '60'))).VERSION;
  publish('v1');
  expect(await Promise.all([version(), version()])).toEqual(['v1', 'v1']);
  expect(ran(yard)).toBe('build ');
  publish('v2');
  expect(await version()).toBe('v2');
  expect(ran(yard)).toBe('build build ');
}, 120_000);

test('set-up runs in the background, once per change, and status tells its state and its failure', async () => {
  const yard = testYard({ providers_dir: 'providers', limits: { start_timeout_seconds: 20 } });
  const waitForGo = `node -e 'console.log("waiting"); setInterval(() => fs.existsSync("../go") && process.exit(), 20)'`;
  const provider = (word: string, setup_commands: string[]) => ({
    code: `def say(): return "${word}"`,
    tools: [{ name: 'say' }],
    setup_commands,
  });
  yard.write('providers/a.yaml', provider('one', [waitForGo, note('first')]));
  yard.write('providers/b.yaml', provider('never', [`node -e 'console.error("no compiler"); process.exit(4)'`]));
  const gateway = await yard.serve();
  const reasons = async () => (await apiAt(gateway.url)('status.get')).servers.map(({ reason }) => reason);
  await expect
    .poll(reasons, PATIENT)
    .toEqual([expect.stringContaining('is being set up: node -e'), expect.stringMatching(/code 4.*\nno compiler$/)]);
  await expect.poll(() => gateway.stderr, PATIENT).toContain('"message":"waiting"');

  yard.write('go', '');
  const client = await connect(`${gateway.url}/mcp`);
  expect(await callText(client, 'a_say')).toBe('one');
  yard.write('providers/a.yaml', provider('two', [waitForGo, note('first')]));
  await expect.poll(() => callText(client, 'a_say'), PATIENT).toBe('two');
  yard.write('providers/a.yaml', provider('three', [note('second')]));
  await expect.poll(() => callText(client, 'a_say'), PATIENT).toBe('three');
  expect(ran(yard)).toBe('first second ');
}, 120_000);

test("requirements go into the provider's own virtual environment or folder", async () => {
  const tools = [{ name: 'say' }];
  const python = 'import greet\ndef say(): return greet.WORD';
  const yard = testYard({
    mcp_servers: {
      py: { provider: { requirements: ['--no-index', './greet-1.0-py3-none-any.whl'], code: python, tools } },
      without: { provider: { code: python, tools } },
      ts: {
        provider: {
          language: 'typescript',
          requirements: ['--offline', './js/greet'],
          code: 'import word from "greet"; import more from "#near"; export const say = () => word + more;',
          tools,
        },
      },
    },
  });
  execFileSync('python3', ['-c', MAKE_WHEEL], { cwd: yard.dir });
  yard.write('js/greet/package.json', '{"name": "greet", "version": "1.0.0"}');
  yard.write('js/greet/index.js', 'module.exports = "from a folder";');
  yard.write('node_modules/greet/index.js', 'module.exports = "hidden by the requirement";');
  yard.write('package.json', '{"imports": {"#near": "./near.ts"}}');
  yard.write('near.ts', 'export default ", and from nearby";');
  const client = await connect(`${(await yard.serve()).url}/mcp`);
  expect(await callText(client, 'ts_say')).toBe('from a folder, and from nearby');
  expect(await callText(client, 'py_say')).toBe('from a wheel');
  expect(await callText(client, 'without_say')).toContain("No module named 'greet'");
}, 120_000);
