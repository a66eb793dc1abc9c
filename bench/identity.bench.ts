import { apiAt } from '../test/support/api.ts';
import { startProvider } from '../test/support/openid-provider.ts';
import { Visitor } from '../test/support/visitor.ts';
import type { Yard } from '../test/support/yard.ts';
import { type Bench, medianMs, withYard } from './support/bench.ts';
import { quickServer } from './support/servers.ts';
import { mcpRate } from './support/wire.ts';

const ROUNDS = 5;
const CALL = { params: { name: 'plain_echo', arguments: { message: 'ping-pong' } }, expect: 'ping-pong' };

export async function run(bench: Bench): Promise<void> {
  const provider = await startProvider(['http://127.0.0.1:1/unused']);
  try {
    await withYard({ mcp_servers: { plain: quickServer() } }, async (yard) => {
      const { url } = await yard.serve([], provider.env);
      const api = apiAt(url);
      await api('users.add', { name: 'ann', subject: 'ann', views: ['default'] });
      const ann = await Visitor.through(url, (await api('console.link', { user: 'ann' })).url);
      bench.report('first OAuth flow, loading the server', await medianMs(1, () => ann.tokens()), 'ms');
      bench.report('OAuth flow, from registration to token', await medianMs(9, () => ann.tokens()), 'ms');
      await calls(bench, url, {
        'a key': (await api('keys.create', { name: 'bench', user: 'ann' })).key,
        "Toolyard's token": (await ann.tokens()).access_token,
        "a provider's JWT": await provider.sign('ann', { aud: url }),
      });
      bench.report('revocation in another process to end of stream', await revocationMs(yard, url), 'ms');
    });
  } finally {
    provider.close();
  }
}

/** In turns, so that a drift of the machine falls on all alike. */
async function calls({ report, seconds }: Bench, url: string, secrets: Record<string, string>): Promise<void> {
  const rates = Object.entries(secrets).map(([name, key]) => ({ name, key, each: [] as number[] }));
  await mcpRate({ url: `${url}/mcp`, seconds, ...CALL });
  for (let round = 0; round < ROUNDS; round++) {
    for (const { key, each } of rates) each.push(await mcpRate({ url: `${url}/mcp`, seconds, key, ...CALL }));
  }
  for (const { name, each } of rates) report(`call with ${name}`, each.sort((a, b) => a - b)[ROUNDS >> 1] ?? 0, '/s');
}

async function revocationMs(yard: Yard, url: string): Promise<number> {
  const elsewhere = apiAt((await yard.serve()).url);
  const { id, key } = await elsewhere('keys.create', { name: 'doomed' });
  const stream = await fetch(`${url}/sse`, { headers: { authorization: `Bearer ${key}` } });
  if (!stream.ok) throw new Error(`The stream was refused with ${stream.status}`);
  return medianMs(1, () => Promise.all([elsewhere('keys.revoke', { id }), stream.text()]));
}
