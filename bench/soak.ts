// npm run soak -- [--minutes 10]. Servers crash, hang and flood, and clients vanish or never read. Nothing may grow.
import { connect } from 'node:net';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { KEY } from '../test/support/yard.ts';
import { median, mustInclude, withYard } from './support/bench.ts';
import { openFiles, processesWith, residentMiB } from './support/process.ts';
import { type McpWire, openMcp } from './support/wire.ts';

const { values: flags } = parseArgs({ options: { minutes: { type: 'string', default: '10' } } });
const end = Date.now() + Number(flags.minutes) * 60_000;
const SAMPLES = 120;
const ALLOWED_GROWTH = 1.2;

async function every(ms: number, work: (round: number) => Promise<unknown>): Promise<void> {
  for (let round = 0; Date.now() < end; round++) await Promise.all([work(round), sleep(ms)]);
}

/** Sends calls on a connection that it never reads from, and drops it after `stayMs`. */
async function rudeClient(url: URL, tool: string, calls: number, stayMs: number): Promise<void> {
  const version = 'io.modelcontextprotocol/protocolVersion';
  const _meta = { [version]: '2026-07-28', 'io.modelcontextprotocol/clientCapabilities': {}, progressToken: 1 };
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: tool, _meta } });
  const head = [
    `POST /mcp HTTP/1.1\r\nhost: ${url.host}\r\nauthorization: Bearer ${KEY}\r\ncontent-type: application/json`,
    `mcp-protocol-version: 2026-07-28\r\nmcp-method: tools/call\r\nmcp-name: ${tool}\r\ncontent-length: ${body.length}`,
  ];
  const socket = connect(Number(url.port), url.hostname).on('error', () => {});
  socket.pause().write(`${head.join('\r\n')}\r\n\r\n${body}`.repeat(calls));
  await sleep(stayMs);
  socket.destroy();
}

const problems = await withYard({}, async (yard) => {
  const marker = join(yard.dir, 'ledger');
  const unruly = { command: process.execPath, args: [resolve('test/fixtures/unruly-server.js'), marker] };
  yard.write('toolyard.yaml', {
    limits: { session_idle_seconds: 20 },
    mcp_servers: {
      good: unruly,
      crashing: unruly,
      hanging: { ...unruly, timeout_seconds: 2 },
      flooding: unruly,
      whole: { ...unruly, cache_outputs: false },
    },
  });
  const gateway = await yard.serve([], { TOOLYARD_LOG_LEVEL: 'error' });
  const url = new URL(`${gateway.url}/mcp`);
  const { pid } = gateway.child;
  const call = (wire: McpWire, name: string, text = ''): Promise<Buffer> =>
    wire.request('tools/call', { name, arguments: { text } });
  const steadily = async (ms: number, tool: string, expected?: string): Promise<void> => {
    const wire = await openMcp(url.href);
    await every(ms, async (round) => mustInclude(await call(wire, tool, `n${round}`), expected ?? `n${round}"`));
    wire.close();
  };
  const series = { 'memory, MiB': [] as number[], 'open files': [] as number[], processes: [] as number[] };
  await Promise.all([
    ...[1, 2, 3, 4].map(() => steadily(20, 'good_note')),
    steadily(1000, 'good_large', 'cached'),
    steadily(3000, 'crashing_crash', 'isError'),
    steadily(0, 'hanging_hang', 'timed out'),
    every(100, async () => (await openMcp(url.href)).close()),
    every(0, () => rudeClient(url, 'hanging_hang', 1, 100)),
    every(0, () => rudeClient(url, 'flooding_flood', 2, 2000)),
    every(0, () => rudeClient(url, 'whole_large', 20, 5000)),
    every((end - Date.now()) / SAMPLES, async () => {
      series['memory, MiB'].push(residentMiB(pid));
      series['open files'].push(openFiles(pid));
      series.processes.push(processesWith(marker));
    }),
  ]);
  const code = await gateway.stop();
  const found: string[] = [];
  for (const [name, values] of Object.entries(series)) {
    const fifths = [0, 1, 2, 3, 4].map((n) => median(values.slice((n * SAMPLES) / 5, ((n + 1) * SAMPLES) / 5)));
    console.log(`${name.padEnd(12)} by fifths of the run: ${fifths.map((value) => value.toFixed(0)).join(', ')}`);
    if (!(Number(fifths[4]) <= Number(fifths[1]) * ALLOWED_GROWTH + 1)) found.push(`${name} grew`);
  }
  const orphans = processesWith(marker);
  console.log(`exit code ${code}, orphans ${orphans}`);
  return orphans > 0 || code !== 0 ? [...found, 'it did not stop cleanly'] : found;
});

if (problems.length > 0) throw new Error(`The soak failed: ${problems.join('; ')}`);
