import { once } from 'node:events';
import { existsSync, linkSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { callText, connect } from '../support/clients.ts';
import { scripted } from '../support/servers.ts';
import { Yard } from '../support/yard.ts';
import { failure, value } from './support.ts';

const code = `let calls = 0;
export const count = () => String(++calls);
export function broken() {
  throw new RangeError('boom');
}
export const spin = () => { for (;;); };
export const eat = () => { const all = []; for (;;) all.push(new Float64Array(1e5)); };
export const secret = ({ token }, context) => ({ length: token.length, token, tool: context.tool_name });
export const files = async ({ method, args }, context) => ({ value: await context.files[method](...args) });
export async function fetch_url({ url, init }) {
  const response = await fetch(url, init);
  return { status: response.status, ...(await response.json()) };
}
export async function relay(_args, context) {
  await context.progress(1, 2);
  const { content } = await context.ask('Your name?');
  return context.call_tool('s.echo', { message: content.answer });
}
`;
const tools = [
  ...['count', 'broken', 'spin', 'eat', 'files', 'fetch_url', 'relay'].map((name) => ({
    name,
    description: `The ${name} tool of a test provider.`,
  })),
  { name: 'secret', secrets: { env: { token: 'SHOP_TOKEN' } } },
];

const visits = { listed: [], other: [] };
const listen = async (name) => {
  const server = createServer((request, response) => {
    visits[name].push(request.url);
    const location = new URL(request.url, 'http://localhost').searchParams.get('to');
    if (location) return response.writeHead(302, { location }).end();
    response.end(JSON.stringify({ method: request.method, key: request.headers['x-key'] ?? null }));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, host: `127.0.0.1:${server.address().port}` };
};

let yard: Yard;
let url: string;
let listed: Awaited<ReturnType<typeof listen>>;
let other: typeof listed;

beforeAll(async () => {
  [listed, other] = [await listen('listed'), await listen('other')];
  const limits = { first_list_wait_seconds: 40 };
  yard = new Yard(
    { limits, providers_dir: 'providers', mcp_servers: { s: scripted() } },
    { SHOP_TOKEN: 'canary-0123456789' },
  );
  const sandboxes = {
    bare: { timeout_seconds: 1, memory_mb: 24 },
    net: { hosts: [listed.host] },
    both: { hosts: [listed.host, other.host], folder: '../box' },
    reader: { folder: '../box' },
    writer: { folder: '../box', access: 'write' },
  };
  for (const [name, sandbox] of Object.entries(sandboxes))
    yard.write(`providers/${name}.yaml`, { code, sandbox, tools });
  yard.write('providers/typo.yaml', { code: 'export const a = 1;\nexport const = ;\n', sandbox: true, tools });
  yard.write('providers/imports.yaml', {
    code: 'import fs from "node:fs";\nexport const count = fs.x;',
    sandbox: true,
    tools,
  });
  yard.write('box/notes/a.txt', 'héllo');
  yard.write('box-outside/private.txt', 'private');
  symlinkSync('../box-outside', join(yard.dir, 'box/out'));
  symlinkSync('../box-outside/new.txt', join(yard.dir, 'box/dangling'));
  symlinkSync('notes/a.txt', join(yard.dir, 'box/inside'));
  url = (await yard.serve()).url;
});
afterAll(async () => {
  await yard.close();
  for (const { server } of [listed, other]) server.close();
});

const open = (options = {}) => connect(`${url}/mcp`, options);

test('each call starts afresh, gets its secrets, and has no powers by default', async () => {
  const client = await open();
  expect([await callText(client, 'bare_count'), await callText(client, 'bare_count')]).toEqual(['1', '1']);
  expect(await value(client, 'bare_secret', { token: 'mine' })).toEqual({
    length: 17,
    token: '[masked]',
    tool: 'secret',
  });
  expect(await failure(client, 'bare_fetch_url', { url: `http://${listed.host}/` })).toContain('needs sandbox.hosts');
  expect(await failure(client, 'bare_files', { method: 'list', args: [] })).toContain('need sandbox.folder');
  expect(visits.listed).toEqual([]);
});

test('an error names its line, and a loop or a leak costs that call alone', async () => {
  const client = await open();
  expect(await failure(client, 'bare_broken')).toBe('RangeError: boom (bare.yaml:5)');
  const spinning = failure(client, 'bare_spin');
  expect(await callText(client, 'bare_count')).toBe('1');
  expect(await spinning).toContain('time limit of 1 s');
  expect(await failure(client, 'bare_eat')).toContain('out of memory (24 MB)');
  expect(await callText(client, 'bare_count')).toBe('1');
});

test('status says why a provider did not load', async () => {
  const { stdout } = await yard.run('status');
  expect(stdout).toMatch(/SyntaxError.*typo.yaml:3/);
  expect(stdout).toContain('cannot import "node:fs"');
});

test('a handler reports progress, asks the user and calls a tool', async () => {
  const answer = () => ({ action: 'accept', content: { answer: 'Ada' } });
  const prepare = (client) => client.setRequestHandler('elicitation/create', answer);
  const client = await open({ capabilities: { elicitation: { form: {} } }, prepare });
  const updates = [];
  const result = await client.callTool(
    { name: 'bare_relay', arguments: {} },
    { onprogress: (each) => updates.push(each) },
  );
  expect([result.content[0].text, updates]).toEqual(['Ada', [{ progress: 1, total: 2 }]]);
});

test('fetch reaches listed hosts only, also after a redirect, and credentials stay with their origin', async () => {
  const client = await open();
  const init = { method: 'POST', body: 'x', headers: { 'x-key': 'k' } };
  expect(await value(client, 'net_fetch_url', { url: `http://${listed.host}/`, init })).toEqual({
    status: 200,
    method: 'POST',
    key: 'k',
  });
  expect(await value(client, 'net_fetch_url', { url: `http://${listed.host}/?to=/b`, init })).toMatchObject({
    method: 'GET',
    key: 'k',
  });
  const away = `http://${listed.host}/?to=http://${other.host}/`;
  for (const target of [
    `http://${other.host}/`,
    away,
    `http://${listed.host}@${other.host}/`,
    `file://${yard.configFile}`,
  ]) {
    expect(await failure(client, 'net_fetch_url', { url: target })).toMatch(/not among sandbox.hosts|not http/);
  }
  expect(visits.other).toEqual([]);
  expect(await value(client, 'both_fetch_url', { url: away, init })).toMatchObject({ key: null });
});

test('files are read and written in the folder, and no path or link leads out', async () => {
  const client = await open();
  const files = async (provider, method, ...args) => (await value(client, `${provider}_files`, { method, args })).value;
  const refusal = (provider, method, ...args) => failure(client, `${provider}_files`, { method, args });
  expect((await files('reader', 'list')).map(({ name, type }) => `${name} ${type}`)).toEqual([
    'inside file',
    'notes folder',
  ]);
  expect(await files('reader', 'read', 'inside')).toBe('héllo');
  expect(await refusal('reader', 'read', 'none')).toMatch(/^Error: "none" does not exist/);
  expect(await refusal('reader', 'write', 'new.txt', 'x')).toContain('sandbox.access: write');
  await files('writer', 'write', 'a/b/new.txt', 'new');
  expect(readFileSync(join(yard.dir, 'box/a/b/new.txt'), 'utf8')).toBe('new');
  await files('writer', 'remove', 'a/b/new.txt');
  expect(await files('writer', 'list', 'a/b')).toEqual([]);

  const outside = join(yard.dir, 'box-outside/private.txt');
  for (const path of [
    '../box-outside/private.txt',
    outside,
    'out/private.txt',
    'out/x/new.txt',
    'out',
    'dangling',
    '..',
  ]) {
    for (const method of ['read', 'list', 'write', 'remove']) {
      expect(await refusal('writer', method, path, 'x')).toContain('is outside the folder');
    }
  }
  linkSync(outside, join(yard.dir, 'box/hard'));
  await files('writer', 'write', 'hard', 'changed');
  expect(readFileSync(outside, 'utf8')).toBe('private');
  expect(existsSync(join(yard.dir, 'box-outside/new.txt'))).toBe(false);
});

test('powers set the risk', async () => {
  const { tools: all } = await (await open()).listTools();
  const levelOf = (provider) => all.find(({ name }) => name === `${provider}_count`)._meta['toolyard/risk'].level;
  expect(['net', 'writer', 'both'].map(levelOf)).toEqual(['L3', 'L3', 'L4']);
  expect(levelOf('bare') < 'L3').toBe(true);
});
