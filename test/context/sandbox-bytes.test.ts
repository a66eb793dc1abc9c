import { hash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../support/clients.ts';
import { testYard } from '../support/yard.ts';
import { call, value } from './support.ts';

const BODIES = {
  empty: Buffer.alloc(0),
  marked: Buffer.from('\uFEFFh\0é'),
  latin: Buffer.from('café', 'latin1'),
  large: Buffer.alloc(6_000_000, hash('sha256', 'seed', 'buffer')),
};
const code = `
export async function copy({ url }) {
  const bytes = await (await fetch(url)).bytes();
  return (await fetch(url, { method: 'POST', body: bytes.subarray(1) })).json();
}
export const picture = async ({ url }, { image }) => image(await (await fetch(url)).arrayBuffer());
export const texts = async ({ url }) => ({
  usual: await (await fetch(url)).text(),
  latin: new TextDecoder('latin1').decode(await (await fetch(url)).arrayBuffer()),
});`;

test('fetch receives and sends bytes as they are', async () => {
  const server = createServer(async (request, response) => {
    const sent = await buffer(request);
    response.end(request.method === 'GET' ? BODIES[request.url.slice(1)] : `{"sum":"${hash('sha256', sent)}"}`);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const host = `127.0.0.1:${server.address().port}`;
  const tools = ['copy', 'picture', 'texts'].map((name) => ({ name }));
  const provider = { sandbox: { hosts: [host], timeout_seconds: 40, memory_mb: 128 }, code, tools };
  const yard = testYard({ limits: { first_list_wait_seconds: 40 }, mcp_servers: { b: { provider } } });
  const client = await connect(`${(await yard.serve()).url}/mcp`);
  const of = (name) => ({ url: `http://${host}/${name}` });
  for (const [name, body] of Object.entries(BODIES)) {
    expect(await value(client, 'b_copy', of(name))).toEqual({ sum: hash('sha256', body.subarray(1)) });
  }
  expect((await call(client, 'b_picture', of('latin'))).content[0].data).toBe(BODIES.latin.toString('base64'));
  expect(await value(client, 'b_texts', of('latin'))).toEqual({ usual: 'caf\uFFFD', latin: 'café' });
  expect((await value(client, 'b_texts', of('marked'))).usual).toBe('h\0é');
});
