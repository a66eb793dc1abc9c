import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { textOf } from '../support/clients.ts';
import { POST_HEADERS, rawClient } from '../support/raw.ts';
import { scripted } from '../support/servers.ts';
import { ADMIN_KEY, BIN, testYard } from '../support/yard.ts';

const MiB = 1024 * 1024;

test('a store that cannot grow gives a clear error, keeps every answered call, and opens again', async () => {
  const yard = testYard({ mcp_servers: { s: scripted() } });
  const serve = [process.execPath, BIN, 'serve', '--port', '0', ...yard.workspaceArgs];
  const gateway = spawn('sh', ['-c', 'ulimit -f 4000; exec "$@"', 'sh', ...serve], { env: yard.env });
  onTestFinished(() => void gateway.kill('SIGKILL'));
  const url = /http:\S+/.exec(String(await once(gateway.stdout, 'data')))[0];
  const client = await rawClient(`${url}/mcp`);
  let answered = 0;
  let result = {};
  for (; answered < 5000; answered++) {
    result = (await client.call('s_count')).reply.result;
    if (result.isError) break;
  }
  expect(textOf(result)).toContain('cannot be recorded');
  expect(textOf((await client.call('s_count')).reply.result)).toMatch(
    /did not run, since it cannot be recorded: .*disk/,
  );
  expect((await fetch(`${url}/readyz`)).status).toBe(503);
  gateway.kill('SIGKILL');
  await once(gateway, 'exit');
  expect(await yard.json('audit', '--limit', '10000')).toHaveLength(answered);
  expect((await yard.run('call', 's_count')).code).toBe(0);
}, 120_000);

test('input past each limit is refused on every face, within a heap of 512 MiB', async () => {
  const yard = testYard({ mcp_servers: { s: scripted() } }, { NODE_OPTIONS: '--max-old-space-size=512' });
  const { url } = await yard.serve();
  async function* endless() {
    for (let sent = 0; sent < 40; sent++) yield Buffer.alloc(MiB, ' ');
  }
  const headers = { ...POST_HEADERS, authorization: `Bearer ${ADMIN_KEY}` };
  for (const path of ['/mcp', '/admin/mcp', '/v1/tools/s_echo/invoke', '/api/tools.call']) {
    const statusOf = async (body) =>
      (await fetch(url + path, { method: 'POST', headers, body, duplex: 'half' })).status;
    const statuses = [
      await statusOf(Buffer.alloc(17 * MiB, ' ')),
      await statusOf(endless()),
      await statusOf('['.repeat(8 * MiB)),
    ];
    expect([path, ...statuses.map((status) => Math.floor(status / 100))]).toEqual([path, 4, 4, 4]);
  }
  const client = await rawClient(`${url}/mcp`);
  expect(textOf((await client.call('s_large', { bytes: 200 * MiB })).reply.result)).toContain(
    'max_server_message_bytes',
  );
  const manyNumbers = `{"jsonrpc":"2.0","id":1,"method":"ping","params":{"a":[${'1.0,'.repeat(4_000_000)}1]}}`;
  expect((await client.send(manyNumbers)).reply.id).toBe(1);
  expect(textOf((await client.call('s_echo', { message: 'alive' })).reply.result)).toBe('alive');
}, 120_000);
