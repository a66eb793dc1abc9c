import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client as OldClient } from '@modelcontextprotocol/sdk/client/index.js';
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { apiAt } from '../support/api.ts';
import { callText, connect, ERAS, textOf } from '../support/clients.ts';
import { startNginx } from '../support/nginx.ts';
import { newStore, Postgres } from '../support/postgres.ts';
import { POST_HEADERS, post, rawClient } from '../support/raw.ts';
import { sdkServer } from '../support/sdk-servers.ts';
import { freePort, scripted } from '../support/servers.ts';
import { KEY, type Running, Yard } from '../support/yard.ts';

let postgres: Postgres;
let yard: Yard;
let replicas: Running[];
let stopNginx: () => Promise<void>;
let base: string;
let config: object;

const ledgerFile = () => join(yard.dir, 'ledger');
const view = (name, url = base) => `${url}/view/${name}/mcp`;

beforeAll(async () => {
  postgres = await Postgres.start();
  yard = new Yard(undefined, newStore(postgres.url));
  replicas = await Promise.all([1, 2, 3].map(() => yard.serve()));
  const port = await freePort();
  base = `http://127.0.0.1:${port}`;
  stopNginx = await startNginx({ port, gateways: replicas.map(({ url }) => Number(new URL(url).port)) });
  config = {
    mcp_servers: {
      s: scripted(),
      own: { ...scripted(), scope: 'session' },
      asks: sdkServer('protocol', 'legacy'),
      ledger: { command: process.execPath, args: [resolve('test/fixtures/unruly-server.js'), ledgerFile()] },
    },
    tool_views: {
      default: { include_all_servers: ['s', 'asks', 'ledger'] },
      own: { include_all_servers: ['own'] },
      gated: { include_all_servers: ['s'], require_approval: true, approve_in: 'console' },
    },
  };
  await apiAt(base)('config.apply', { config });
  for (const { url } of replicas) {
    const states = async () => (await apiAt(url)('status.get')).servers.map(({ state }) => state);
    await vi.waitFor(async () => expect(await states()).toEqual(Array(4).fill('ready')), { timeout: 40_000 });
  }
});

afterAll(async () => {
  await stopNginx?.();
  await yard?.close();
  await postgres?.close();
});

test('any replica serves a legacy session, until it is deleted at any', async () => {
  const { headers } = await rawClient(view('default', replicas[0].url));
  const ping = async ({ url }) =>
    (await post(view('default', url), { jsonrpc: '2.0', id: 1, method: 'ping' }, headers)).status;
  expect(await Promise.all(replicas.map(ping))).toEqual([200, 200, 200]);
  expect((await post(view('own', replicas[1].url), { jsonrpc: '2.0', id: 1, method: 'ping' }, headers)).status).toBe(
    404,
  );
  await fetch(view('default', replicas[2].url), { method: 'DELETE', headers: { ...POST_HEADERS, ...headers } });
  await expect.poll(() => Promise.all(replicas.map(ping))).toEqual([404, 404, 404]);
});

test('a subscription to something that is no URI is refused', async () => {
  const client = await rawClient(view('default', replicas[0].url));
  expect((await client.request('resources/subscribe', { uri: { toString: 1 } })).reply.error.code).toBe(-32602);
});

test.each(ERAS)("a %s client's answer reaches the replica whose server asked", async (era) => {
  const prepare = (client) =>
    client.setRequestHandler('elicitation/create', ({ params }) => ({
      action: 'accept',
      content: { name: params.message },
    }));
  const client = await connect(view('default'), { era, capabilities: { elicitation: { form: {} } }, prepare });
  for (const message of ['one', 'two', 'three', 'four']) {
    expect(JSON.parse(await callText(client, 'asks_ask', { message })).content.name).toBe(`[asks] ${message}`);
  }
});

test('a cancellation reaches the replica that has the call', async () => {
  const client = await rawClient(view('default', replicas[0].url));
  const waiting = client.request('tools/call', { name: 's_wait', arguments: { ms: 50_000 } }, { id: 7 });
  const cancel = { jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 7 } };
  const cancelled = async () => {
    await post(view('default', replicas[1].url), cancel, client.headers);
    return textOf((await client.call('s_cancelled')).reply.result);
  };
  await expect.poll(cancelled).not.toBe('[]');
  expect((await waiting).reply?.result).toBeUndefined();
});

test("a session's own server gets all of its calls, and HTTP+SSE works through the balancer", async () => {
  const client = await connect(view('own'));
  const old = new OldClient({ name: 'old', version: '1' });
  await old.connect(
    new SSEClientTransport(new URL(`${base}/view/own/sse`), {
      requestInit: { headers: { authorization: `Bearer ${KEY}` } },
    }),
  );
  onTestFinished(() => old.close());
  for (const count of ['1', '2', '3', '4']) {
    expect([await callText(client, 'own_count'), await callText(old, 'own_count')]).toEqual([count, count]);
  }
});

test('cached output and approvals are served by a replica that did not make them', async () => {
  const [first, second] = await Promise.all(replicas.map(({ url }) => rawClient(view('default', url), 'modern')));
  const { token } = (await first.call('ledger_large')).reply.result.structuredContent;
  const page = await second.call('range_cached_output', { token, char_offset: 24, char_count: 6 });
  expect(page.reply.result.structuredContent.content).toBe('a line');

  const gated = (await rawClient(view('gated', replicas[0].url))).call('s_echo', { message: 'allowed' });
  const admin = apiAt(replicas[1].url);
  await expect.poll(() => admin('approvals.list')).toHaveLength(1);
  await admin('approvals.approve', { id: (await admin('approvals.list'))[0].id });
  expect(textOf((await gated).reply.result)).toBe('allowed');
});

test('under load a replica is killed, PostgreSQL restarts, a change is applied and a replica drains', async () => {
  const CLIENTS = 8;
  const [answered, failed, wrong] = [[], [], []];
  let isOver = false;
  const work = async (worker) => {
    const client = await rawClient(view('default'), ERAS[worker % 2]);
    for (let n = 0; !isOver; n++) {
      const text = `${worker}-${n}`;
      const { reply, error } = await client.call('ledger_note', { text }).catch((error) => ({ error }));
      if (!reply?.result || reply.result.isError) failed.push(reply ?? String(error));
      else (textOf(reply.result) === text ? answered : wrong).push(text);
    }
  };
  const moreCalls = (before = answered.length) => expect.poll(() => answered.length).toBeGreaterThan(before + 150);
  const workers = Array.from({ length: CLIENTS }, (_, worker) => work(worker));

  await moreCalls();
  await replicas[0].stop('SIGKILL');
  await moreCalls();
  const failedOnKill = failed.length;

  await postgres.halt();
  await sleep(500);
  await postgres.resume();
  await moreCalls();

  const { revision } = await apiAt(replicas[1].url)('config.apply', {
    config: { ...config, gateway: { name: 'changed' } },
  });
  await expect.poll(async () => (await apiAt(replicas[2].url)('status.get')).workspace.revision).toBe(revision);
  expect(await replicas[1].stop()).toBe(0);
  await moreCalls();
  isOver = true;
  await Promise.all(workers);

  const ran = readFileSync(ledgerFile(), 'utf8').trim().split('\n');
  expect(wrong).toEqual([]);
  expect(failedOnKill).toBeLessThanOrEqual(CLIENTS);
  expect(failed.slice(failedOnKill)).toEqual([]);
  expect(new Set(ran).size).toBe(ran.length);
  const rows = await yard.json('audit', '--tool', 'ledger_note', '--limit', '100000');
  expect(rows.length).toBeGreaterThanOrEqual(answered.length);
});
