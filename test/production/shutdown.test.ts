import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { connect } from '../support/clients.ts';
import { POST_HEADERS, rawClient } from '../support/raw.ts';
import { scripted } from '../support/servers.ts';
import { testYard } from '../support/yard.ts';

async function stopDuring(ms, limits) {
  const yard = testYard({ mcp_servers: { s: scripted() }, limits });
  const gateway = await yard.serve();
  const client = await connect(`${gateway.url}/mcp`);
  let stopped: Promise<number>;
  const onprogress = () => {
    stopped ??= gateway.stop();
  };
  const result = await client.callTool({ name: 's_wait', arguments: { ms, steps: ms / 100 } }, { onprogress });
  return { result, code: await stopped, rows: await yard.json('audit') };
}

test('SIGTERM lets a call in flight finish, and records it', async () => {
  expect(await stopDuring(1500, {})).toMatchObject({
    result: { content: [{ text: 'done' }] },
    code: 0,
    rows: [{ outcome: 'ok' }],
  });
});

test('a call that outlasts drain_seconds is answered with the reason', async () => {
  const { result, code, rows } = await stopDuring(60_000, { drain_seconds: 0.3 });
  expect([result.content[0].text, code, rows[0].outcome]).toEqual([
    expect.stringContaining('was stopped'),
    0,
    'failed',
  ]);
});

test('SIGTERM lets a large reply reach a client that reads slowly', async () => {
  const bytes = 30_000_000;
  const yard = testYard({ mcp_servers: { s: scripted() }, output_cache: { enabled: false } });
  const gateway = await yard.serve();
  const { headers } = await rawClient(`${gateway.url}/mcp`);
  const call = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 's_large', arguments: { bytes } } };
  const sent = request(`${gateway.url}/mcp`, { method: 'POST', headers: { ...POST_HEADERS, ...headers } });
  const [response] = await once(sent.end(JSON.stringify(call)), 'response');
  await Promise.race([gateway.stop(), sleep(1500)]);
  expect(JSON.parse(await text(response)).result.content[0].text.length).toBe(bytes);
  expect(await gateway.exited).toBe(0);
});

test('a rejection that nothing handles is logged, and stops nothing', async () => {
  const yard = testYard({ mcp_servers: { s: scripted() } });
  const fault = yard.write('fault.cjs', "process.on('SIGUSR2', () => Promise.reject(new Error('stray')));");
  const gateway = await yard.serve([], { NODE_OPTIONS: `--require ${fault}` });
  gateway.child.kill('SIGUSR2');
  await expect.poll(() => gateway.stderr).toContain('stray');
  expect(await gateway.stop()).toBe(0);
});
