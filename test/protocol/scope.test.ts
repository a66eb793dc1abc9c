import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { callText, connect, textOf } from '../support/clients.ts';
import { rawClient } from '../support/raw.ts';
import { sdkServer } from '../support/sdk-servers.ts';
import { isAlive, official, scripted } from '../support/servers.ts';
import { KEY, testYard } from '../support/yard.ts';

async function serve(mcp_servers, limits = {}) {
  const yard = testYard({ mcp_servers, limits });
  const running = await yard.serve();
  return { yard, running, url: `${running.url}/mcp` };
}

const said = async (client, tool, args?) => textOf((await client.call(tool, args)).reply.result);
const pidOf = async (client) => JSON.parse(await said(client, 's_about')).pid;

test('clients A, A and B count 1, 2, 1 on their own connections, and 1, 2, 3 on a shared one', async () => {
  const scopes = ['session', 'user', 'shared'];
  const { yard, url } = await serve(Object.fromEntries(scopes.map((scope) => [scope, { ...scripted(), scope }])));
  const [a, b] = [await connect(url), await connect(url)];
  const counts = async (tool) => [await callText(a, tool), await callText(a, tool), await callText(b, tool)].join();
  expect(await Promise.all(scopes.map((scope) => counts(`${scope}_count`)))).toEqual(['1,2,1', '1,2,3', '1,2,3']);

  await yard.run('users', 'add', 'grace');
  await yard.run('users', 'grant', 'grace', '--view', 'default');
  const { key } = await yard.json('keys', 'create', '--name', 'hers', '--view', 'default', '--user', 'grace');
  const grace = await connect(url, { key, era: 'modern' });
  expect([await callText(grace, 'user_count'), await callText(grace, 'shared_count')]).toEqual(['1', '4']);
  // A modern client has no session, so its key stands for one.
  expect([await callText(grace, 'session_count'), await callText(grace, 'session_count')]).toEqual(['1', '2']);
});

test("a session's process ends with the session, when it is unused, and with the gateway", async () => {
  const { url, running } = await serve({ s: { ...scripted(), scope: 'session' } }, { scope_idle_seconds: 2 });
  const [leaving, idle] = [await rawClient(url), await rawClient(url)];
  const pids = [await pidOf(leaving), await pidOf(idle)];
  await fetch(url, { method: 'DELETE', headers: { ...leaving.headers, authorization: `Bearer ${KEY}` } });
  await expect.poll(() => pids.filter(isAlive)).toEqual([]);
  const last = await pidOf(idle);
  await running.stop();
  expect(isAlive(last)).toBe(false);
});

test('abandoned sessions make room, and only busy ones are a reason to refuse', async () => {
  const { url } = await serve({ s: { ...scripted(), scope: 'session' } }, { max_scoped_connections: 2 });
  const pids = [];
  for (let count = 0; count < 6; count++) {
    pids.push(await pidOf(await rawClient(url)));
    expect(pids.filter(isAlive).length).toBeLessThanOrEqual(2);
  }
  const clients = await Promise.all([1, 2, 3].map(() => rawClient(url)));
  const results = await Promise.all(clients.map((client) => said(client, 's_wait', { ms: 1000 })));
  expect(results.sort()).toEqual([expect.stringContaining('max_scoped_connections'), 'done', 'done']);
});

test('two callers of a legacy process each get their own question, when each has a process', async () => {
  const { url } = await serve({ s: { ...sdkServer('protocol', 'legacy'), scope: 'session' } });
  const ask = async (name) => {
    const answer = ({ params }) => ({ action: 'accept', content: { name: `${name} on ${params.message}` } });
    const prepare = (client) => client.setRequestHandler('elicitation/create', answer);
    const client = await connect(url, { capabilities: { elicitation: {} }, prepare });
    return JSON.parse(await callText(client, 's_ask', { message: name, after: 300 })).content.name;
  };
  expect(await Promise.all(['Ada', 'Grace'].map(ask))).toEqual(['Ada on [s] Ada', 'Grace on [s] Grace']);
});

test("a filesystem server takes its session's roots under forward_roots, and otherwise keeps its folder", async () => {
  const folders = testYard();
  const [confined, first, second] = ['confined', 'first', 'second'].map((name) =>
    dirname(folders.write(`${name}/a`, '')),
  );
  const kept = { ...official('filesystem', confined), scope: 'session' };
  const { url } = await serve({ kept, open: { ...kept, forward_roots: true } });
  let root = first;
  const prepare = (client) =>
    client.setRequestHandler('roots/list', () => ({ roots: [{ uri: pathToFileURL(root).href }] }));
  const client = await connect(url, { capabilities: { roots: { listChanged: true } }, prepare });
  const allowed = (server) => callText(client, `${server}_list_allowed_directories`);
  await expect.poll(() => allowed('open')).toContain(first);
  root = second;
  await client.sendRootsListChanged();
  await expect.poll(() => allowed('open')).toContain(second);
  expect(await allowed('kept')).toContain(confined);
});
