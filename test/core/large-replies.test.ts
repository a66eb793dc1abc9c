import { once } from 'node:events';
import { get } from 'node:http';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { POST_HEADERS, post } from '../support/raw.ts';
import { scripted } from '../support/servers.ts';
import { testYard } from '../support/yard.ts';

test('an HTTP+SSE client that is still reading one large reply gets the next too', async () => {
  const bytes = 20_000_000;
  const yard = testYard({ mcp_servers: { s: scripted() }, output_cache: { enabled: false } });
  const { url } = await yard.serve();
  const [stream] = await once(get(`${url}/sse`, { headers: POST_HEADERS }), 'response');
  await once(stream, 'readable');
  const address = `${url}/${/data: (.*)/.exec(stream.read())[1]}`;
  const send = (id, method, params) => post(address, { jsonrpc: '2.0', id, method, params });
  await send(0, 'initialize', { protocolVersion: '2024-11-05' });
  for (const id of [1, 2]) await send(id, 'tools/call', { name: 's_large', arguments: { bytes } });
  await expect.poll(() => yard.json('audit')).toHaveLength(2);
  const sizes = [];
  for await (const line of createInterface({ input: stream })) {
    if (line.length > bytes && sizes.push(JSON.parse(line.slice(6)).result.content[0].text.length) === 2) break;
  }
  stream.destroy();
  expect(sizes).toEqual([bytes, bytes]);
});
