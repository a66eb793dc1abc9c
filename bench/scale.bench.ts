import { setTimeout as sleep } from 'node:timers/promises';
import { ADMIN_KEY } from '../test/support/yard.ts';
import { type Bench, medianMs, mustInclude, withYard } from './support/bench.ts';
import { residentMiB } from './support/process.ts';
import { quickServer } from './support/servers.ts';
import { mcpRate, openMcp, Wire } from './support/wire.ts';

const ECHO = { params: { name: 's0_echo', arguments: { message: 'ping-pong' } }, expect: 'ping-pong' };
const range = (length: number): number[] => [...Array(length).keys()];

export async function run(bench: Bench): Promise<void> {
  await manyTools(bench, 10);
  await manyTools(bench, 100);
  await manySecrets(bench);
  await manySessions(bench);
  await manyWorkspaces(bench);
}

async function perform(url: string, operation: string, input: object, key = ADMIN_KEY): Promise<string> {
  const headers = { authorization: `Bearer ${key}`, 'content-type': 'application/json' };
  const response = await fetch(`${url}/api/${operation}`, { method: 'POST', headers, body: JSON.stringify(input) });
  const text = await response.text();
  if (!response.ok) throw new Error(`${operation}: ${text}`);
  return text;
}

function manyTools({ report, seconds }: Bench, servers: number): Promise<void> {
  const size = `${servers} servers, ${(servers * 300).toLocaleString('en')} tools:`;
  const mcp_servers = Object.fromEntries(range(servers).map((n) => [`s${n}`, quickServer(298)]));
  const last = `s${servers - 1}_find_item_297`;
  return withYard(undefined, async (yard) => {
    const first = await yard.serve();
    const start = performance.now();
    await perform(first.url, 'config.apply', { config: { mcp_servers } });
    mustInclude(await perform(first.url, 'tools.list', { wait_seconds: 120 }), last);
    report(`${size} first start of all`, performance.now() - start, 'ms');
    await first.stop();

    const restart = performance.now();
    const { url, child } = await yard.serve();
    const wire = await openMcp(`${url}/mcp`);
    mustInclude(await wire.request('tools/list'), last);
    report(`${size} second start to a full list`, performance.now() - restart, 'ms');
    await perform(url, 'status.get', { wait_seconds: 120 });
    report(`${size} list`, await medianMs(5, () => wire.request('tools/list')), 'ms');
    report(`${size} call, 16 clients`, await mcpRate({ url: `${url}/mcp`, seconds, ...ECHO }), '/s');
    const change = async (n: number): Promise<void> => {
      await perform(url, 'config.apply', {
        config: { mcp_servers: { ...mcp_servers, s1: { ...quickServer(298), prefix: `p${n}_` } } },
      });
      mustInclude(await wire.request('tools/list'), `p${n}_echo`);
    };
    report(`${size} apply, and the new list`, await medianMs(3, change), 'ms');
    report(`${size} status through the API`, await medianMs(3, () => perform(url, 'status.get', {})), 'ms');
    report(`${size} \`toolyard audit\``, await medianMs(3, () => yard.json('audit')), 'ms');
    report(`${size} memory`, residentMiB(child.pid), 'MiB');
    wire.close();
  });
}

function manySecrets({ report, seconds }: Bench): Promise<void> {
  return withYard({ mcp_servers: { s0: quickServer() }, output_cache: { enabled: false } }, async (yard) => {
    const { url } = await yard.serve();
    for (const n of range(200))
      await perform(url, 'secrets.set', { name: `SECRET_${n}`, value: `sk-live/${crypto.randomUUID()}` });
    const load = { url: `${url}/mcp`, seconds };
    report('200 secrets: call, 16 clients', await mcpRate({ ...load, ...ECHO }), '/s');
    const params = { name: 's0_large', arguments: { bytes: 1e6 } };
    report('200 secrets: 1 MB result, 4 clients', await mcpRate({ ...load, clients: 4, params, expect: 'end"' }), '/s');
  });
}

/** Each session holds its event stream open, as a real client's does. */
function manySessions({ report, seconds }: Bench): Promise<void> {
  return withYard({ mcp_servers: { s0: quickServer() }, limits: { max_sessions: 10_016 } }, async (yard) => {
    const { url, child } = await yard.serve();
    const params = { protocolVersion: '2025-11-25', capabilities: {} };
    const wires: Wire[] = [];
    for (const _ of range(10_000)) {
      const wire = new Wire(`${url}/mcp`);
      const { head } = await wire.post({ jsonrpc: '2.0', id: 1, method: 'initialize', params });
      await wire.openStream(`${/mcp-session-id: \S+/i.exec(head)?.[0]}\r\n`);
      wires.push(wire);
    }
    await sleep(500);
    report('10,000 sessions with open streams: memory', residentMiB(child.pid), 'MiB');
    report(
      '10,000 sessions with open streams: call, 16 clients',
      await mcpRate({ url: `${url}/mcp`, seconds, ...ECHO }),
      '/s',
    );
    for (const wire of wires) wire.close();
  });
}

function manyWorkspaces({ report, seconds }: Bench): Promise<void> {
  return withYard({ mcp_servers: { s0: quickServer() } }, async (yard) => {
    const { url, child } = await yard.serve();
    const keys: string[] = [];
    for (const n of range(1000)) {
      await perform(url, 'users.add', { name: `user${n}`, own_workspace: true });
      keys.push(await keyInOwnWorkspace(url, `user${n}`));
    }
    const open = async (n: number): Promise<void> => mustInclude(await perform(url, 'tools.list', {}, keys[n]), '[');
    report('1,000 workspaces: first request to one', await medianMs(1000, open), 'ms');
    report('1,000 workspaces: memory with all open', residentMiB(child.pid), 'MiB');
    report('1,000 workspaces: call, 16 clients', await mcpRate({ url: `${url}/mcp`, seconds, ...ECHO }), '/s');
  });
}

/** As a person would: the invitation opens a console session, which makes a key. */
async function keyInOwnWorkspace(url: string, user: string): Promise<string> {
  const body = new URLSearchParams({ code: JSON.parse(await perform(url, 'console.link', { user })).url });
  const signedIn = await fetch(`${url}/signin`, { method: 'POST', headers: { origin: url }, body, redirect: 'manual' });
  const [cookie = ''] = signedIn.headers.getSetCookie()[0]?.split(';') ?? [];
  const headers = { cookie, origin: url, 'content-type': 'application/json' };
  const text = await (
    await fetch(`${url}/api/keys.create`, { method: 'POST', headers, body: '{"name":"bench"}' })
  ).text();
  mustInclude(text, '"key"');
  return JSON.parse(text).key;
}
