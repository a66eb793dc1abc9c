import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { callText, connect, ERAS, textOf, toolNames } from '../support/clients.ts';
import { MODERN_META, rawClient } from '../support/raw.ts';
import { scripted, startScripted } from '../support/servers.ts';
import { Yard } from '../support/yard.ts';

let yard: Yard;
let url: string;
let remotes = [];

beforeAll(async () => {
  remotes = await Promise.all(ERAS.map((era) => startScripted(['--era', era])));
  yard = new Yard({
    limits: { first_list_wait_seconds: 40 },
    mcp_servers: {
      legacy_stdio: { ...scripted('--page-size', '4'), on_change: 'accept' },
      modern_stdio: { ...scripted('--era', 'modern', '--page-size', '4'), on_change: 'accept' },
      legacy_http: { url: remotes[0].url, on_change: 'accept' },
      modern_http: { url: remotes[1].url, on_change: 'accept' },
    },
  });
  url = `${(await yard.serve()).url}/mcp`;
});
afterAll(() => Promise.all([yard.close(), ...remotes.map((remote) => remote.stop())]));

const SERVERS = ['legacy_stdio', 'modern_stdio', 'legacy_http', 'modern_http'];

describe.each(ERAS.flatMap((era) => SERVERS.map((server) => [era, server])))(
  'a %s client and a %s server',
  (era, server) => {
    test('every page is listed, and a call is answered', async () => {
      const client = await connect(url, { era });
      expect(await toolNames(client)).toEqual(expect.arrayContaining([`${server}_echo`, `${server}_grow`]));
      expect(await callText(client, `${server}_echo`, { message: 'hi 🌍' })).toBe('hi 🌍');
    });

    test('a result arrives as the bytes that were sent', async () => {
      const members = [
        '"content":[{"type":"image","data":"AAEC","mimeType":"image/png","x-new":1.50},{"type":"text","text":"\\u00e9"}]',
        '"structuredContent":{"id":9007199254740993,"tiny":1e-400,"2":0,"1":-0.0}',
        '"unheardOf":[{"a":null}]',
      ];
      const { text, reply } = await (await rawClient(url, era)).call(`${server}_verbatim`, {
        result: `{${members},"_meta":{"vendor/key":1}}`,
      });
      for (const member of members) expect(text).toContain(member);
      expect(reply.result._meta['vendor/key']).toBe(1);
      expect(reply.result.resultType).toBe(era === 'modern' ? 'complete' : undefined);
    });

    test('arguments, unknown fields and a long id keep their digits', async () => {
      const meta = JSON.stringify({ traceparent: 'kept', ...(era === 'modern' && MODERN_META) });
      const params = `{"name":"${server}_request","arguments":{"n":9007199254740993,"f":1.0},"extra":2.50,"_meta":${meta}}`;
      const body = `{"jsonrpc":"2.0","id":18446744073709551615,"method":"tools/call","params":${params}}`;
      const client = await rawClient(url, era);
      const { text, reply } = await client.send(body, { 'mcp-method': 'tools/call', 'mcp-name': `${server}_request` });
      const { line } = JSON.parse(textOf(reply.result));
      expect(text).toContain('"id":18446744073709551615');
      expect(line).toContain('"name":"request","arguments":{"n":9007199254740993,"f":1.0},"extra":2.50');
      expect(line).toContain('"traceparent":"kept"');
      expect(line.includes('protocolVersion')).toBe(server.startsWith('modern'));
    });

    test("a server's error arrives whole", async () => {
      const error = { code: 1234, message: 'No luck', data: { why: [1] } };
      expect((await (await rawClient(url, era)).call(`${server}_fail`, { error })).reply.error).toEqual(error);
    });

    test('two clients with one id and one progress token each get their own', async () => {
      const call = async (label) => {
        const params = { name: `${server}_wait`, arguments: { ms: 90, steps: 3, label }, _meta: { progressToken: 1 } };
        const { messages } = await (await rawClient(url, era)).request('tools/call', params, { id: 1 });
        const progress = [1, 2, 3].map((step) => ({ params: { progressToken: 1, progress: step, message: label } }));
        expect(messages).toMatchObject([...progress, { id: 1, result: { content: [{ text: label }] } }]);
      };
      await Promise.all([call('first'), call('second')]);
    });

    test('cancelling reaches the server', async () => {
      const client = await connect(url, { era });
      const cancelled = async () => JSON.parse(await callText(client, `${server}_cancelled`)).length;
      const before = await cancelled();
      const abort = new AbortController();
      const params = { name: `${server}_wait`, arguments: { ms: 20_000, steps: 200 } };
      await expect(
        client.callTool(params, { signal: abort.signal, onprogress: () => abort.abort() }),
      ).rejects.toThrow();
      await expect.poll(cancelled).toBe(before + 1);
    });

    test('a changed list reaches the client', async () => {
      let names = [];
      const onChanged = (_error, tools) => {
        names = tools?.map((tool) => tool.name) ?? names;
      };
      const client = await connect(url, { era, listChanged: { tools: { debounceMs: 0, onChanged } } });
      await callText(client, `${server}_grow`, { name: era });
      await expect.poll(() => names).toContain(`${server}_${era}`);
    });
  },
);

test.each(['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25'])('a client of %s is served', async (revision) => {
  const client = await rawClient(url, 'legacy', revision);
  expect(textOf((await client.call('modern_stdio_echo', { message: revision })).reply.result)).toBe(revision);
  const batch = await client.send([1, 2].map((id) => ({ jsonrpc: '2.0', id, method: 'ping' })));
  if (revision === '2025-03-26') expect(batch.reply.map(({ id }) => id)).toEqual([1, 2]);
  else expect(batch.reply.error.code).toBe(-32600);
});
