import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { BIN, type Yard } from '../test/support/yard.ts';
import { type Bench, medianMs, mustInclude, perSecond, withYard } from './support/bench.ts';
import { quickServer } from './support/servers.ts';
import { mcpRate, openMcp } from './support/wire.ts';

const echo = (name: string) => ({ params: { name, arguments: { message: 'ping-pong' } }, expect: 'ping-pong' });

export async function run(bench: Bench): Promise<void> {
  await calls(bench);
  await callsToHttp(bench);
  for (const count of [1000, 10_000]) await lists(bench, count);
  await commands(bench);
}

function calls({ report, seconds }: Bench): Promise<void> {
  const reshaped = { other_tools: 'shown', tools: { echo: { parameters: { message: { description: 'Any text.' } } } } };
  const mcp_servers = { plain: quickServer(), reshaped: { ...quickServer(), ...reshaped } };
  return withYard({ mcp_servers, output_cache: { enabled: false } }, async (yard) => {
    const load = { url: `${(await yard.serve()).url}/mcp`, seconds, ...echo('plain_echo') };
    report('call, 16 legacy clients', await mcpRate(load), '/s');
    report('call, 16 modern clients', await mcpRate({ ...load, era: 'modern' }), '/s');
    report('call, 160 legacy clients', await mcpRate({ ...load, clients: 160 }), '/s');
    report('call, 1 client', await mcpRate({ ...load, clients: 1 }), '/s');
    report('call of a reshaped tool, validated', await mcpRate({ ...load, ...echo('reshaped_echo') }), '/s');
    for (const megabytes of [1, 10]) {
      const params = { name: 'plain_large', arguments: { bytes: megabytes * 1e6 } };
      report(`${megabytes} MB result, 4 clients`, await mcpRate({ ...load, clients: 4, params, expect: 'end"' }), '/s');
    }
    report('call through `stdio`, 16 at once', await stdioRate(yard, seconds), '/s');
  });
}

async function stdioRate(yard: Yard, seconds: number): Promise<number> {
  const child = spawn(process.execPath, [BIN, 'stdio', ...yard.workspaceArgs], { env: yard.env });
  const waiting: ((line: string) => void)[] = [];
  createInterface({ input: child.stdout }).on('line', (line) => waiting[JSON.parse(line).id]?.(line));
  const request = (id: number, method: string, params: object): Promise<string> =>
    new Promise((resolve) => {
      waiting[id] = resolve;
      child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`);
    });
  try {
    await request(0, 'initialize', { protocolVersion: '2025-11-25', capabilities: {} });
    const { params, expect } = echo('plain_echo');
    const ids = [...Array(16).keys()];
    return await perSecond(ids, seconds, async (id) => mustInclude(await request(id, 'tools/call', params), expect));
  } finally {
    child.stdin.end();
    await once(child, 'exit');
  }
}

async function callsToHttp({ report, seconds }: Bench): Promise<void> {
  const { command, args } = quickServer();
  const server = spawn(command, [...args, 'http']);
  try {
    const [port] = await once(server.stdout, 'data');
    await withYard({ mcp_servers: { remote: { url: `http://127.0.0.1:${Number(port)}/mcp` } } }, async (yard) => {
      const url = `${(await yard.serve()).url}/mcp`;
      report('call to an HTTP server, 16 clients', await mcpRate({ url, seconds, ...echo('remote_echo') }), '/s');
    });
  } finally {
    server.kill();
  }
}

function lists({ report, seconds }: Bench, count: number): Promise<void> {
  return withYard({ mcp_servers: { shop: quickServer(count) } }, async (yard) => {
    const load = { url: `${(await yard.serve()).url}/mcp`, seconds, clients: 4, method: 'tools/list' };
    report(`list of ${count} tools, 4 clients`, await mcpRate({ ...load, expect: 'shop_find_item_9"' }), '/s');
  });
}

function commands({ report }: Bench): Promise<void> {
  return withYard({ mcp_servers: { plain: quickServer() } }, async (yard) => {
    const start = performance.now();
    const gateway = await yard.serve();
    const wire = await openMcp(`${gateway.url}/mcp`);
    mustInclude(await wire.request('tools/call', echo('plain_echo').params), 'ping-pong');
    report('first start to first reply', performance.now() - start, 'ms');
    wire.close();
    await gateway.stop();
    const time = (args: string[], expected: string): Promise<number> =>
      medianMs(5, async () => mustInclude((await yard.exec(args)).stdout, expected));
    report('`toolyard --help`', await time(['--help'], 'serve'), 'ms');
    report('`toolyard validate`', await time(['validate', yard.configFile], 'valid'), 'ms');
    report('`toolyard audit`', await time(['audit', ...yard.workspaceArgs], 'plain_echo'), 'ms');
    report(
      '`toolyard call`, starting its server',
      await time(['call', 'plain_echo', ...yard.workspaceArgs], 'echo'),
      'ms',
    );
  });
}
