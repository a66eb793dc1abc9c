import { apiAt } from '../test/support/api.ts';
import { startProvider } from '../test/support/openid-provider.ts';
import { Visitor } from '../test/support/visitor.ts';
import type { Yard } from '../test/support/yard.ts';
import { type Bench, medianMs, ratesInTurn, withYard } from './support/bench.ts';
import { quickServer } from './support/servers.ts';
import { mcpRate } from './support/wire.ts';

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

async function calls({ report, seconds }: Bench, url: string, secrets: Record<string, string>): Promise<void> {
  const loads = Object.values(secrets).map((key) => () => mcpRate({ url: `${url}/mcp`, seconds, key, ...CALL }));
  const names = Object.keys(secrets);
  for (const [index, rate] of (await ratesInTurn(loads)).entries()) report(`call with ${names[index]}`, rate, '/s');
}

async function revocationMs(yard: Yard, url: string): Promise<number> {
  const elsewhere = apiAt((await yard.serve()).url);
  const { id, key } = await elsewhere('keys.create', { name: 'doomed' });
  const stream = await fetch(`${url}/sse`, { headers: { authorization: `Bearer ${key}` } });
  if (!stream.ok) throw new Error(`The stream was refused with ${stream.status}`);
  return medianMs(1, () => Promise.all([elsewhere('keys.revoke', { id }), stream.text()]));
}
