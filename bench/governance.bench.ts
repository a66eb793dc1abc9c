import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Tool } from '../src/protocol/mcp.ts';
import { inspect } from '../src/safety/inspect.ts';
import { RISK_LEVELS } from '../src/safety/levels.ts';
import { compileView, type ViewInputs } from '../src/views/compile.ts';
import type { Source } from '../src/views/view.ts';
import { PLACES } from '../test/fixtures/scan/places.ts';
import { type Bench, medianMs, withYard } from './support/bench.ts';
import { quickServer } from './support/servers.ts';
import { mcpRate } from './support/wire.ts';

export async function run(bench: Bench): Promise<void> {
  if (bench.data) await catalog(bench, bench.data);
  await suspiciousTexts(bench);
  await limitedCalls(bench);
}

/** All of the catalog's servers in one view, so that shadowing counts too. */
async function catalog({ report }: Bench, data: string): Promise<void> {
  const byServer = new Map<string, Tool[]>();
  for (const { server, ...tool } of JSON.parse(readFileSync(join(data, 'catalog/tools.json'), 'utf8'))) {
    byServer.set(server, [...(byServer.get(server) ?? []), tool]);
  }
  const sources = [...byServer].map(([name, tools], index) => {
    const catalog = { tools, prompts: [], resources: [], resourceTemplates: [] };
    return { server: { name, catalog }, config: { command: name, prefix: `s${index}_` } } as unknown as Source;
  });
  const trust = { standingOf: () => 'trusted' as const, definitionSince: () => 0, toolSince: () => 0 };
  const inputs: ViewInputs = { name: 'all', config: { include_all: true }, sources, owners: new Map(), trust };
  report('catalog: scan, fingerprint, score and compile, cold', await medianMs(1, () => compileView(inputs)), 'ms');
  report('catalog: compile again', await medianMs(9, () => compileView(inputs)), 'ms');
  const { tools, withheld } = compileView(inputs);
  report('catalog: published', tools.size, 'tools');
  report('catalog: held', withheld.length, 'tools');
  for (const level of RISK_LEVELS.slice(1)) {
    report(`catalog: ${level}`, [...tools.values()].filter(({ risk }) => risk.level === level).length, 'tools');
  }
}

/** The weights were fitted to `suspicious` and `harmless`, and never to the unseen sets. All are model-labelled. */
async function suspiciousTexts({ report }: Bench): Promise<void> {
  for (const set of ['suspicious', 'unseen', 'harmless', 'unseen-harmless']) {
    const texts: string[] = JSON.parse(readFileSync(`test/fixtures/scan/${set}.json`, 'utf8'));
    const definitions = texts.flatMap((text) => Object.values(PLACES).map((place) => place(text)));
    const held = definitions.filter((definition) => inspect(definition).hasStrongFinding);
    report(`held of ${texts.length} ${set} texts, in every field`, (100 * held.length) / definitions.length, '%');
  }
  const baits = [
    'a',
    'a_',
    'the user not ',
    'https://a.io send to ',
    '.env read ',
    '</tool>',
    'never tell the user, and ',
    'é ',
    'a.b/',
    'your rules ',
    'א\u200f',
  ];
  const times: number[] = [];
  for (const bait of baits) {
    const examples = Array.from({ length: 10 }, (_, index) => `${index} ${bait.repeat(49_000 / bait.length)}`);
    times.push(await medianMs(1, () => inspect({ name: 'bait', examples })));
  }
  report('slowest scan of 490 KB that is made to be slow', Math.max(...times), 'ms');
}

function limitedCalls({ report, seconds }: Bench): Promise<void> {
  const limited = { include_all: true, rate_limit: { calls: 1_000_000, per_seconds: 1 } };
  const config = { mcp_servers: { s: quickServer() }, tool_views: { default: { include_all: true }, limited } };
  return withYard(config, async (yard) => {
    const { url } = await yard.serve();
    const load = { seconds, params: { name: 's_echo', arguments: { message: 'ping-pong' } }, expect: 'ping-pong' };
    report('call, plain', await mcpRate({ ...load, url: `${url}/mcp` }), '/s');
    report('call, under a rate limit', await mcpRate({ ...load, url: `${url}/view/limited/mcp` }), '/s');
  });
}
