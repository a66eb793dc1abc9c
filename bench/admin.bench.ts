import { statSync } from 'node:fs';
import { join } from 'node:path';
import { apiAt } from '../test/support/api.ts';
import type { Yard } from '../test/support/yard.ts';
import { type Bench, medianMs, mustInclude, withYard } from './support/bench.ts';
import { quickServer } from './support/servers.ts';
import { mcpRate, openMcp } from './support/wire.ts';

const SERVERS = 3;
const TOOLS_EACH = 1000;

/** With `reshaped`, the configuration names every tool, as one made by ticking boxes in the console does. */
function configOf(step: number, reshaped: boolean): object {
  const names = Array.from({ length: SERVERS }, (_, index) => `s${index}`);
  const table = Array.from({ length: reshaped ? TOOLS_EACH : 0 }, (_, index) => [
    `find_item_${index}`,
    { description: `{original} Number ${index}.` },
  ]);
  const tools = Object.fromEntries(names.map((name) => [name, Object.fromEntries(table)]));
  return {
    mcp_servers: Object.fromEntries(names.map((name) => [name, quickServer(TOOLS_EACH)])),
    tool_views: {
      default: { include_all: true, tools: { ...tools, s0: { ...tools.s0, echo: { name: `say_${step}_` } } } },
    },
  };
}

async function changes({ report }: Bench, yard: Yard, url: string): Promise<void> {
  const api = apiAt(url);
  await api('config.apply', { config: configOf(0, false) });
  await api('status.get', { wait_seconds: 30 });
  const client = await openMcp(`${url}/mcp`);
  let step = 0;
  const untilListed = async (): Promise<void> => {
    while (!(await client.request('tools/list')).includes(`say_${step}_`));
  };
  for (const reshaped of [false, true]) {
    const size = `3,000 tools${reshaped ? ', each named in the configuration' : ''}`;
    const apply = async (): Promise<void> => {
      await api('config.apply', { config: configOf(++step, reshaped) });
      mustInclude(await client.request('tools/list'), `say_${step}_`);
    };
    report(`apply, until a client has the new list (${size})`, await medianMs(9, apply), 'ms');
    const preview = (): Promise<unknown> => api('config.preview', { config: configOf(0, reshaped) });
    report(`preview (${size})`, await medianMs(5, preview), 'ms');
    const command = async (): Promise<void> => {
      await yard.run('config', 'apply', yard.write('next.json', JSON.stringify(configOf(++step, reshaped))));
      await untilListed();
    };
    report(`config apply from another process, until the same (${size})`, await medianMs(3, command), 'ms');
  }
  client.close();
}

async function backups({ report, seconds }: Bench, yard: Yard, url: string): Promise<void> {
  await mcpRate({
    url: `${url}/mcp`,
    seconds,
    params: { name: 's1_echo', arguments: { message: 'hi' } },
    expect: 'hi',
  });
  const timed = async (args: string[]): Promise<{ ms: number; rows: number }> => {
    const start = performance.now();
    const { stdout } = await yard.exec([...args, '--json'], { input: 'a passphrase' });
    return { ms: performance.now() - start, rows: JSON.parse(stdout).rows.audit };
  };
  const { ms, rows } = await timed(['backup', 'b']);
  const size = `${rows.toLocaleString('en')} audit rows`;
  report(`backup (${size})`, ms, 'ms');
  report('size of that backup', statSync(join(yard.dir, 'b')).size / 2 ** 20, 'MiB');
  report(`restore (${size})`, (await timed(['restore', 'b', '--state-dir', 'restored'])).ms, 'ms');
}

export async function run(bench: Bench): Promise<void> {
  await withYard(undefined, async (yard) => {
    const { url } = await yard.serve();
    await changes(bench, yard, url);
    await backups(bench, yard, url);
  });
}
