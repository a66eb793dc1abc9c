import { join } from 'node:path';
import { type Bench, withYard } from './support/bench.ts';
import { mcpRate } from './support/wire.ts';

const SIZES = [
  { label: 'small', bytes: 100, clients: 16 },
  { label: '10 MB', bytes: 10e6, clients: 2 },
];

function documents(listed: number): object {
  return { command: process.execPath, args: [join(import.meta.dirname, 'support/document-server.js'), String(listed)] };
}

export function run({ report, seconds }: Bench): Promise<void> {
  // The second server's URIs collide with the first's, so its contents are rewritten.
  return withYard({ mcp_servers: { first: documents(10_000), second: documents(0) } }, async (yard) => {
    const base = { url: `${(await yard.serve()).url}/mcp`, seconds, expect: 'end"' };
    for (const { label, bytes, clients } of SIZES) {
      const read = { ...base, clients, method: 'resources/read', params: { uri: `doc://bytes/${bytes}` } };
      const qualified = { uri: `toolyard://servers/second/${read.params.uri}` };
      const prompt = { method: 'prompts/get', params: { name: 'first_long', arguments: { bytes: String(bytes) } } };
      report(`read, ${label}, ${clients} legacy clients`, await mcpRate(read), '/s');
      report(`read, ${label}, ${clients} modern clients`, await mcpRate({ ...read, era: 'modern' }), '/s');
      report(`read under a qualified URI, ${label}`, await mcpRate({ ...read, params: qualified }), '/s');
      report(`prompt, ${label}, ${clients} legacy clients`, await mcpRate({ ...read, ...prompt }), '/s');
    }
    const list = { ...base, clients: 2, method: 'resources/list', expect: 'doc://listed/9999' };
    report('list of 10,000 resources', await mcpRate(list), '/s');
  });
}
