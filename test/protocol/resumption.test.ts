import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { callText, connect } from '../support/clients.ts';
import { testYard } from '../support/yard.ts';

/** A legacy server that breaks off each call's stream in the way that the tool's name says. */
async function interruptingServer() {
  const seen = { calls: 0, resumedFrom: [] };
  let call: { id: number; name: string };
  const server = createServer(async (request, response) => {
    const stream = () => response.writeHead(200, { 'content-type': 'text/event-stream' });
    const lastEventId = request.headers['last-event-id'];
    if (request.method !== 'POST') {
      if (!lastEventId) return response.writeHead(405).end();
      seen.resumedFrom.push(lastEventId);
      if (call.name === 'forgets') return response.writeHead(404).end();
      const result = { content: [{ type: 'text', text: 'resumed' }] };
      return stream().write(`id: e2\ndata: ${JSON.stringify({ jsonrpc: '2.0', id: call.id, result })}\n\n`);
    }
    const { id, method, params } = JSON.parse(Buffer.concat(await request.toArray()).toString());
    if (method === 'tools/call') {
      seen.calls++;
      call = { id, name: params.name };
      return stream().write('id: e1\nretry: 20\ndata: \n\n', () =>
        params.name === 'drops' ? response.destroy() : response.end(),
      );
    }
    const tools = ['ends', 'drops', 'forgets'].map((name) => ({ name, inputSchema: { type: 'object' } }));
    const result = method === 'initialize' ? { protocolVersion: '2025-11-25', capabilities: { tools: {} } } : { tools };
    if (id === undefined) return response.writeHead(202).end();
    response.writeHead(200, { 'content-type': 'application/json', 'mcp-session-id': 's' });
    return response.end(JSON.stringify({ jsonrpc: '2.0', id, result }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { seen, url: `http://127.0.0.1:${server.address().port}/mcp` };
}

test('a stream that ends or breaks is taken up from its last event, and its call is never sent again', async () => {
  const { seen, url } = await interruptingServer();
  const client = await connect(
    `${(await testYard({ mcp_servers: { s: { url, protocol: 'legacy' } } }).serve()).url}/mcp`,
  );
  expect(await callText(client, 's_ends')).toBe('resumed');
  expect(await callText(client, 's_drops')).toBe('resumed');
  expect(await callText(client, 's_forgets')).toContain('may have run');
  expect(seen).toEqual({ calls: 3, resumedFrom: ['e1', 'e1', 'e1'] });
});
