// Installs the package outside the checkout, from a tarball and from a git URL, and uses it there.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { official } from '../test/support/servers.ts';
import { KEY } from '../test/support/yard.ts';

const LARGEST_INSTALL_MB = 100;
const tool = { name: 'double', description: 'Doubles a number that it is given.', input_schema: { type: 'object' } };
const typescript = 'export const double = ({ n }: { n: number }) => n * 2;';
const CONFIG = {
  mcp_servers: {
    everything: official('everything'),
    python: { provider: { code: 'def double(context, n):\n    return n * 2\n', tools: [tool] } },
    typescript: { provider: { language: 'typescript', code: typescript, tools: [tool] } },
    sandbox: { provider: { language: 'typescript', sandbox: {}, code: typescript, tools: [tool] } },
  },
};
const LIBRARY_USER = `
  import { type HandlerContext, openToolyard } from 'toolyard';
  export type Context = HandlerContext;
  const toolyard = await openToolyard({ config: 'toolyard.json', stateDir: 'state' });
  const result = await toolyard.perform<{ content: { text: string }[] }>('tools.call', { name: 'sandbox_double', arguments: { n: 4 } });
  console.log(result.content[0].text);
  await toolyard.close();`;

function run(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });
}

function megabytesIn(folder: string): number {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.reduce((sum, file) => sum + statSync(join(file.parentPath, file.name)).size, 0) / 1e6;
}

async function checkServing(folder: string): Promise<void> {
  const args = ['serve', '--config', 'toolyard.json', '--state-dir', 'state', '--port', '0'];
  const gateway = spawn(join(folder, 'node_modules/.bin/toolyard'), args, {
    cwd: folder,
    env: { ...process.env, TOOLYARD_API_KEY: KEY },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(gateway, 'exit');
  try {
    const [line] = await Promise.race([once(createInterface({ input: gateway.stdout }), 'line'), exited]);
    const url = /http:\S+/.exec(String(line))?.[0];
    const invoke = async (name: string, given: object): Promise<string> => {
      const request = {
        method: 'POST',
        headers: { authorization: `Bearer ${KEY}`, 'content-type': 'application/json' },
        body: JSON.stringify({ arguments: given }),
      };
      return (await fetch(`${url}/v1/tools/${name}/invoke`, request)).text();
    };
    assert.match(await invoke('everything_get-sum', { a: 40, b: 2 }), /is 42/);
    for (const name of ['python', 'typescript', 'sandbox'])
      assert.match(await invoke(`${name}_double`, { n: 21 }), /"42"/);
    const script = /src="([^"]+\.js)"/.exec(await (await fetch(`${url}/`)).text())?.[1];
    assert.match((await fetch(new URL(String(script), url))).headers.get('content-type') ?? '', /javascript/);
    assert.equal((await fetch(`${url}/.well-known/oauth-authorization-server`)).status, 200);
  } finally {
    gateway.kill();
    await exited;
  }
}

function checkLibrary(folder: string): void {
  writeFileSync(join(folder, 'user.mts'), LIBRARY_USER);
  const types = ['--types', 'node', '--typeRoots', resolve('node_modules/@types')];
  run(folder, resolve('node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', ...types, 'user.mts');
  assert.equal(run(folder, process.execPath, 'user.mjs').trim(), '8');
}

const scratch = mkdtempSync(join(tmpdir(), 'toolyard-install-'));
try {
  run('.', 'npm', 'pack', '--pack-destination', scratch);
  const sources = {
    tarball: join(scratch, String(readdirSync(scratch)[0])),
    git: `git+${pathToFileURL('.')}#${run('.', 'git', 'rev-parse', 'HEAD').trim()}`,
  };
  for (const [name, source] of Object.entries(sources)) {
    const folder = join(scratch, name);
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{}');
    writeFileSync(join(folder, 'toolyard.json'), JSON.stringify(CONFIG));
    run(folder, 'npm', 'install', source);
    const size = megabytesIn(join(folder, 'node_modules'));
    assert.ok(size < LARGEST_INSTALL_MB, `The install takes ${size} MB`);
    await checkServing(folder);
    checkLibrary(folder);
    console.log(`Installed from ${name} (${size.toFixed(0)} MB): tools, handlers, sandbox, console and library work.`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
