import { join } from 'node:path';
import { Client as OldClient } from '@modelcontextprotocol/sdk/client/index.js';
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { callText, connect, connectStdio, toolNames } from './support/clients.ts';
import { official } from './support/servers.ts';
import { KEY, Yard } from './support/yard.ts';

let yard: Yard;
let url: string;

beforeAll(async () => {
  yard = new Yard({
    limits: { first_list_wait_seconds: 40 },
    mcp_servers: {
      'MCP-Everything': official('everything'),
      files: official('filesystem', './notes'),
      memory: { ...official('memory'), env: { MEMORY_FILE_PATH: '${HOME}/memory.jsonl' } },
    },
  });
  yard.write('notes/a.txt', 'héllo 🌍\r\n');
  url = (await yard.serve()).url;
});
afterAll(() => yard.close());

async function oldClient(Transport, path: string) {
  const client = new OldClient({ name: 'old', version: '1' });
  const requestInit = { headers: { authorization: `Bearer ${KEY}` } };
  await client.connect(new Transport(new URL(url + path), { requestInit }));
  onTestFinished(() => client.close());
  return client;
}

test.each([
  ['2.6, legacy, over HTTP', () => connect(`${url}/mcp`)],
  ['2.6, modern, over HTTP', () => connect(`${url}/mcp`, { era: 'modern' })],
  ['2.6, legacy, over stdio', () => connectStdio(yard)],
  ['2.6, modern, over stdio', () => connectStdio(yard, [], { era: 'modern' })],
  ['1.x over HTTP', () => oldClient(StreamableHTTPClientTransport, '/view/default/mcp')],
  ['1.x over SSE', () => oldClient(SSEClientTransport, '/view/default/sse')],
])('the official client %s uses three real servers at once', async (name, open) => {
  const client = await open();
  expect(await toolNames(client)).toEqual(
    expect.arrayContaining(['mcp_everything_get-sum', 'files_read_text_file', 'memory_create_entities']),
  );
  expect(await callText(client, 'mcp_everything_get-sum', { a: 2, b: 40 })).toContain('42');
  expect(await callText(client, 'files_read_text_file', { path: join(yard.dir, 'notes/a.txt') })).toBe('héllo 🌍\r\n');
  await callText(client, 'memory_create_entities', { entities: [{ name, entityType: 'client', observations: [] }] });
  expect(await callText(client, 'memory_open_nodes', { names: [name] })).toContain(name);
  const image = await client.callTool({ name: 'mcp_everything_get-tiny-image', arguments: {} });
  expect(image.content).toContainEqual(expect.objectContaining({ type: 'image', mimeType: 'image/png' }));
});

test('nothing that the reference servers list or say is held', async () => {
  expect((await connect(`${url}/mcp`)).getInstructions()).toContain('Everything Server');
  expect(await yard.json('review', 'list')).toEqual([]);
});
