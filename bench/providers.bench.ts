import { stringify } from 'yaml';
import { echoApi } from '../test/support/echo-api.ts';
import { type Bench, medianMs, mustInclude, perSecond, ratesInTurn, withYard } from './support/bench.ts';
import { quickServer } from './support/servers.ts';
import { mcpRate, openMcp, Wire } from './support/wire.ts';

const input_schema = { type: 'object', properties: { message: { type: 'string' } }, required: ['message'] };
const echo = (name: string) => ({ params: { name, arguments: { message: 'ping-pong' } }, expect: 'ping-pong' });
const handler = (language: string, code: string) => ({
  provider: { language, code, tools: [{ name: 'echo', input_schema }] },
});

export async function run(bench: Bench): Promise<void> {
  await handlers(bench);
  await rest(bench);
  await documents(bench, 1000, 'json');
  await documents(bench, 1000, 'yaml');
  await documents(bench, 10_000, 'json');
}

function handlers({ report, seconds }: Bench): Promise<void> {
  const mcp_servers = {
    plain: quickServer(),
    typescript: handler('typescript', 'export const echo = ({ message }: { message: string }) => message;'),
    python_async: handler('python', 'async def echo(context, message): return message'),
    python_def: handler('python', 'def echo(context, message): return message'),
  };
  const tool_views = {
    default: { include_all: true },
    hooked: { include_all: true, hooks: { pre_call: 'h.ts#pass' } },
  };
  return withYard({ mcp_servers, tool_views }, async (yard) => {
    yard.write('h.ts', 'export function pass(): void {}');
    const { url } = await yard.serve();
    const rateOf = (name: string, path = '/mcp') => mcpRate({ url: url + path, seconds, ...echo(`${name}_echo`) });
    const names = Object.keys(mcp_servers);
    const [plain = 0, ...rates] = await ratesInTurn(names.map((name) => () => rateOf(name)));
    report('plain stdio call, 16 clients', plain, '/s');
    for (const [index, rate] of rates.entries()) {
      const name = names[index + 1];
      report(`${name} handler, 16 clients`, rate, '/s');
      report(`${name} handler, of the plain rate`, (100 * rate) / plain, '%');
    }
    report('plain call behind a TypeScript hook', await rateOf('plain', '/view/hooked/mcp'), '/s');
    const wires = Array.from({ length: 16 }, () => new Wire(`${url}/v1/tools/plain_echo/invoke`));
    const invoke = async (wire: Wire): Promise<void> =>
      mustInclude((await wire.post(echo('').params)).body, 'ping-pong');
    report('REST face, 16 clients', await perSecond(wires, seconds, invoke), '/s');
    for (const wire of wires) wire.close();
  });
}

async function rest({ report, seconds }: Bench): Promise<void> {
  const api = await echoApi();
  const provider = { rest: { base_url: api.url, endpoints: [{ name: 'echo', path: '/echo/{message}' }] } };
  await withYard({ mcp_servers: { api: { provider } } }, async (yard) => {
    const load = { url: `${(await yard.serve()).url}/mcp`, seconds, ...echo('api_echo'), expect: 'true' };
    report('REST provider, 16 clients', await mcpRate(load), '/s');
  }).finally(api.close);
}

function documentOf(operations: number): object {
  const fields = (owner: number) =>
    Array.from({ length: 12 }, (_, at) => [`field_${at}`, { type: 'string', description: `Field ${at} of ${owner}.` }]);
  const things = Array.from({ length: operations / 2 }, (_, index) => index);
  const schemas = things.map((index) => {
    const parent = { $ref: `#/components/schemas/Thing${index >> 1}` };
    return [`Thing${index}`, { type: 'object', properties: { ...Object.fromEntries(fields(index)), parent } }];
  });
  const paths = things.map((index) => {
    const content = { 'application/json': { schema: { $ref: `#/components/schemas/Thing${index}` } } };
    const item = {
      parameters: [{ name: 'id', in: 'path', required: true, schema: { type: 'string' } }],
      get: { operationId: `get_${index}`, summary: `Reads a thing of kind ${index}.`, responses: { 200: { content } } },
      put: { operationId: `put_${index}`, summary: `Stores a thing of kind ${index}.`, requestBody: { content } },
    };
    return [`/things${index}/{id}`, item];
  });
  return { openapi: '3.1.0', paths: Object.fromEntries(paths), components: { schemas: Object.fromEntries(schemas) } };
}

/** From the start of `serve` until a client has the whole list. */
function documents({ report }: Bench, operations: number, format: 'json' | 'yaml'): Promise<void> {
  const provider = { rest: { base_url: 'http://127.0.0.1', openapi: `api.${format}` } };
  return withYard({ mcp_servers: { api: { provider } }, limits: { first_list_wait_seconds: 60 } }, async (yard) => {
    const document = documentOf(operations);
    yard.write(`api.${format}`, format === 'json' ? JSON.stringify(document) : stringify(document));
    const time = await medianMs(1, async () => {
      const wire = await openMcp(`${(await yard.serve()).url}/mcp`);
      mustInclude(await wire.request('tools/list'), `api_put_${operations / 2 - 1}"`);
      wire.close();
    });
    report(`first start to the list of ${operations} operations, from ${format}`, time, 'ms');
  });
}
