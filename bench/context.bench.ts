import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { exposedName, prefixOf } from '../src/config/names.ts';
import type { Tool } from '../src/protocol/mcp.ts';
import { Ranking } from '../src/tools/search/ranking.ts';
import { official, scripted } from '../test/support/servers.ts';
import { type Bench, medianMs, mustInclude, withYard } from './support/bench.ts';
import { quickServer } from './support/servers.ts';
import { type McpWire, mcpRate, openMcp } from './support/wire.ts';

interface DataTool extends Tool {
  server: string;
}

interface Query {
  query: string;
  relevant: string[];
}

export async function run(bench: Bench): Promise<void> {
  if (bench.data) {
    await searchSpeed(bench, bench.data);
    for (const set of ['metatool', 'livemcp']) await searchQuality(bench, join(bench.data, set), set);
    await searchView(bench, bench.data);
  }
  await boundedOutput(bench);
  await scripts(bench);
}

const toolsIn = (folder: string): DataTool[] => JSON.parse(readFileSync(join(folder, 'tools.json'), 'utf8'));

function queriesIn(folder: string): Query[] {
  const lines = readFileSync(join(folder, 'queries.jsonl'), 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

/** A tool as a view would hold it. */
function entryOf({ server, ...tool }: DataTool): { id: string; server: string; tool: Tool } {
  const name = exposedName(prefixOf(server, {}), tool.name);
  return { id: `${server}/${tool.name}`, server, tool: { ...tool, name, inputSchema: tool.inputSchema ?? {} } };
}

async function searchQuality({ report }: Bench, folder: string, set: string): Promise<void> {
  const ranking = await Ranking.of(toolsIn(folder).map(entryOf));
  const queries = queriesIn(folder);
  let hits = 0;
  for (const { query, relevant } of queries) {
    if ((await ranking.search(query, 5)).best.some(({ id }) => relevant.includes(id))) hits++;
  }
  report(`search, hit@5 on ${set}`, (100 * hits) / queries.length, '%');
}

async function searchSpeed({ report }: Bench, data: string): Promise<void> {
  const catalog = toolsIn(join(data, 'catalog'));
  const queries = [...queriesIn(join(data, 'livemcp')), ...queriesIn(join(data, 'metatool'))];
  for (const copies of [1, 10]) {
    const copyOf = (_: unknown, n: number) =>
      catalog.map((tool) => entryOf({ ...tool, server: tool.server + (n || '') }));
    const entries = Array.from({ length: copies }, copyOf).flat();
    const start = performance.now();
    const ranking = await Ranking.of(entries);
    report(`search, building the index of ${entries.length} tools`, performance.now() - start, 'ms');
    const ms = await medianMs(500, (n) => ranking.search(queries[n]?.query ?? '', 10));
    report(`search, one query over ${entries.length} tools`, ms, 'ms');
  }
}

async function call(wire: McpWire, name: string, args: object, expected: string): Promise<Buffer> {
  const reply = await wire.request('tools/call', { name, arguments: args });
  mustInclude(reply, expected);
  return reply;
}

function searchView({ report }: Bench, data: string): Promise<void> {
  const config = {
    limits: { first_list_wait_seconds: 30 },
    mcp_servers: { all: scripted('--tools', 'tools.json') },
    tool_views: { default: { include_all: true, exposure_mode: 'search' } },
  };
  return withYard(config, async (yard) => {
    yard.write('tools.json', JSON.stringify(toolsIn(join(data, 'catalog')).map((tool) => entryOf(tool).tool)));
    const wire = await openMcp(`${(await yard.serve()).url}/mcp`);
    report('search view of the catalog, its whole list', String(await wire.request('tools/list')).length / 4, 'tokens');
    const search = () => call(wire, 'default_search_tools', { query: 'weather forecast for a city' }, 'original_name');
    report('search view, first search', await medianMs(1, search), 'ms');
    report('search view, a search over HTTP', await medianMs(200, search), 'ms');
    wire.close();
  });
}

function boundedOutput({ report }: Bench): Promise<void> {
  return withYard({ mcp_servers: { quick: quickServer(), files: official('filesystem', '.') } }, async (yard) => {
    const wire = await openMcp(`${(await yard.serve()).url}/mcp`);
    let token = '';
    for (const megabytes of [1, 50]) {
      const ms = await medianMs(3, async () => {
        const reply = await call(wire, 'quick_large', { bytes: megabytes * 1e6 }, '"cached":true');
        token = JSON.parse(String(reply)).result.structuredContent.token;
      });
      report(`${megabytes} MB result, to its preview`, ms, 'ms');
    }
    const time = (runs: number, tool: string, args: object, expected = 'Zürich'): Promise<number> =>
      medianMs(runs, () => call(wire, `${tool}_cached_output`, { token, ...args }, expected));
    await time(100, 'preview', {});
    for (const [place, share] of [
      ['start', 0],
      ['end', 1],
    ] as const) {
      report(
        `50 MB result, 500 lines at its ${place}`,
        await time(100, 'preview', { line_offset: share * 940_000, line_count: 500 }),
        'ms',
      );
      report(
        `50 MB result, a range at its ${place}`,
        await time(100, 'range', { char_offset: share * 49_900_000 }),
        'ms',
      );
    }
    report('50 MB result, a search', await time(1, 'search', { text: 'end' }, '"total_matches":1'), 'ms');
    const rows = Array.from({ length: 30_000 }, (_, id) => ({ id, city: 'Zürich', rain_mm: id / 8, tags: ['a', 'b'] }));
    const path = yard.write('rows.json', JSON.stringify(rows));
    const reply = await call(wire, 'files_read_text_file', { path }, '30000 items in all');
    token = JSON.parse(String(reply)).result.structuredContent.token;
    report('2 MB of JSON, a JMESPath query', await time(9, 'query', { jmespath_expression: '[?id == `7`]' }), 'ms');
    wire.close();
  });
}

function scripts({ report, seconds }: Bench): Promise<void> {
  const provider = {
    sandbox: true,
    code: 'export const echo = (args: any) => args.message;',
    tools: [{ name: 'echo' }],
  };
  const step = { tool: 'quick.echo', args: { message: '{inputs.message}' } };
  const both = { inputs: { message: {} }, parallel: { a: step, b: step } };
  const config = {
    mcp_servers: { quick: quickServer(), boxed: { provider } },
    tool_views: {
      default: { include_all: true, composite_tools: { both } },
      code: { include_all: true, exposure_mode: 'code' },
      find: { include_all: true, exposure_mode: 'search' },
    },
  };
  return withYard(config, async (yard) => {
    const { url } = await yard.serve();
    const message = 'ping-pong';
    const cases: [string, string, string, object][] = [
      ['a trivial script', 'code', 'code_run_code', { code: `return "${message}"` }],
      [
        'a script with one call',
        'code',
        'code_run_code',
        { code: `return tools.quick_echo({ message: "${message}" })` },
      ],
      ['a sandboxed call', 'default', 'boxed_echo', { message }],
      ['a composite of two steps', 'default', 'both', { message }],
      ['a call through search mode', 'find', 'find_call_tool', { tool_name: 'quick_echo', arguments: { message } }],
    ];
    for (const [label, view, name, args] of cases) {
      const wire = await openMcp(`${url}/view/${view}/mcp`);
      await medianMs(200, () => call(wire, name, args, message));
      report(`${label}, warm`, await medianMs(200, () => call(wire, name, args, message)), 'ms');
      wire.close();
    }
    const params = { name: 'boxed_echo', arguments: { message } };
    report('sandboxed calls, 16 clients', await mcpRate({ url: `${url}/mcp`, seconds, params, expect: message }), '/s');
  });
}
