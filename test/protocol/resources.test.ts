import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { callText, connect, connectStdio, ERAS } from '../support/clients.ts';
import { rawClient } from '../support/raw.ts';
import { sdkServer, sdkServerOverHttp } from '../support/sdk-servers.ts';
import { Yard } from '../support/yard.ts';

const TOKEN = 'canary-0123456789';
const OTHER = 'toolyard://servers/second/';

let yard: Yard;
let base: string;
let remote: Awaited<ReturnType<typeof sdkServerOverHttp>>;

beforeAll(async () => {
  remote = await sdkServerOverHttp('protocol', 'modern');
  const env = { API_TOKEN: TOKEN };
  yard = new Yard({
    mcp_servers: {
      first: { ...sdkServer('protocol', 'legacy', '--label', 'one'), env },
      second: { ...sdkServer('protocol', 'modern', '--label', 'two'), env },
      remote: { url: remote.url },
    },
    tool_views: {
      default: { include_all_servers: ['first', 'second'], description: 'For tests.' },
      legacy: { include_all_servers: ['first'] },
      modern: { include_all_servers: ['second'] },
      remote: { include_all_servers: ['remote'] },
      some: { tools: { first: ['link', 'show_app'] } },
    },
  });
  base = (await yard.serve()).url;
  const client = await rawClient(`${base}/mcp`);
  await Promise.all([client.call('first_pid'), client.call('second_pid'), (await raw('remote')).call('remote_pid')]);
});

afterAll(() => Promise.all([yard.close(), remote.stop()]));

const at = (view) => `${base}/view/${view}/mcp`;
const raw = (view, ...rest) => rawClient(at(view), ...rest);
const read = async (client, uri) => (await client.readResource({ uri })).contents[0];

describe.each(ERAS)('a %s client', (era) => {
  test('reads each listed resource from its own server, and a URI changes only where two meet', async () => {
    const client = await connect(at('default'), { era });
    const uris = (await client.listResources()).resources.map(({ uri }) => uri);
    expect(uris).toEqual(expect.arrayContaining(['doc://readme', `${OTHER}doc://readme`, 'doc://only-two']));
    expect(await read(client, 'doc://readme')).toMatchObject({ uri: 'doc://readme', text: 'readme of one' });
    expect(await read(client, `${OTHER}doc://readme`)).toMatchObject({
      uri: `${OTHER}doc://readme`,
      text: 'readme of two',
    });
    expect((await read(client, 'doc://only-two')).text).toBe('only two');
  });

  test('expands and completes the templates of both servers', async () => {
    const client = await connect(at('default'), { era });
    const templates = (await client.listResourceTemplates()).resourceTemplates.map(({ uriTemplate }) => uriTemplate);
    expect(templates).toEqual(['note://{id}', `${OTHER}note://{id}`]);
    for (const [index, label] of ['one', 'two'].entries()) {
      expect((await read(client, templates[index].replace('{id}', '7'))).text).toBe(`note 7 of ${label}`);
      const request = { ref: { type: 'ref/resource', uri: templates[index] }, argument: { name: 'id', value: 'x' } };
      expect((await client.complete(request)).completion.values).toEqual([`x${label}`]);
    }
  });

  test('follows a link to the server that gave it', async () => {
    const client = await connect(at('default'), { era });
    for (const [server, label] of [
      ['first', 'one'],
      ['second', 'two'],
    ]) {
      const { content } = await client.callTool({ name: `${server}_link`, arguments: { uri: 'note://9' } });
      expect((await read(client, content[0].uri)).text).toBe(`note 9 of ${label}`);
    }
  });

  test("finds each tool's app under a ui:// address of its own", async () => {
    const client = await connect(at('default'), { era });
    const apps = (await client.listTools()).tools.flatMap(({ _meta }) => _meta.ui?.resourceUri ?? []);
    expect(apps).toEqual(['ui://app/main', 'ui://toolyard.servers/second/app/main']);
    const mimeType = 'text/html;profile=mcp-app';
    expect(await read(client, apps[1])).toEqual({ uri: apps[1], mimeType, text: '<p>two</p>', _meta: { ui: {} } });
  });

  test('gets and completes prompts, without secrets', async () => {
    const client = await connect(at('default'), { era });
    expect((await client.listPrompts()).prompts.map(({ name }) => name)).toEqual(['first_greet', 'second_greet']);
    const { messages } = await client.getPrompt({ name: 'second_greet', arguments: { name: 'Ada' } });
    expect(messages[0].content.text).toBe('Hello Ada, from two[masked]');
    const request = { ref: { type: 'ref/prompt', name: 'first_greet' }, argument: { name: 'name', value: 'A' } };
    expect((await client.complete(request)).completion.values).toEqual(['Ada', 'Alan']);
    expect((await read(client, 'doc://token')).text).toBe('token [masked]');
    await expect(client.getPrompt({ name: 'first_gret' })).rejects.toThrow('first_greet');
  });

  test.each(ERAS)('answers the question that a read from a %s server asks', async (server) => {
    const accept = () => ({ action: 'accept', content: { name: 'Ada' } });
    const prepare = (client) => client.setRequestHandler('elicitation/create', accept);
    const client = await connect(at(server), { era, capabilities: { elicitation: {} }, prepare });
    expect((await read(client, 'doc://guarded')).text).toBe('for Ada');
  });

  test.each(['default', ...ERAS])("is told of a missing resource in %s with its own era's code", async (view) => {
    const { reply } = await (await raw(view, era)).request('resources/read', { uri: 'none://here' });
    expect(reply.error).toMatchObject({ code: era === 'modern' ? -32602 : -32002, data: { uri: 'none://here' } });
  });

  test('gets cache hints only if its era has them, and never a public one', async () => {
    const hints = async (view) => {
      const { result } = (await (await raw(view, era)).request('resources/read', { uri: 'doc://readme' })).reply;
      return [result.ttlMs, result.cacheScope];
    };
    expect(await hints('modern')).toEqual(era === 'modern' ? [5000, 'private'] : [undefined, undefined]);
    expect(await hints('legacy')).toEqual(era === 'modern' ? [0, 'private'] : [undefined, undefined]);
  });

  test("is given the view's instructions and then each server's", async () => {
    const text = (await connect(at('default'), { era })).getInstructions();
    expect(text).toMatch(
      /^For tests\..*Server "first" \(first_\*\): Use one\.\n\nServer "second" \(second_\*\): Use two\.$/s,
    );
    expect((await connect(at('some'), { era })).getInstructions() ?? '').not.toContain('Use one');
  });

  test.each(['first', 'second'])('hears the log of %s at the level that it asked for', async (server) => {
    const client = await raw('default', era);
    const levels = async (_meta) => {
      const { messages } = await client.request('tools/call', {
        name: `${server}_log`,
        arguments: { data: TOKEN },
        _meta,
      });
      return messages.flatMap(({ params }) => params?.data ?? []);
    };
    const from = async (level) => {
      if (era === 'legacy') await client.request('logging/setLevel', { level });
      return levels(era === 'modern' ? { 'io.modelcontextprotocol/logLevel': level } : undefined);
    };
    if (era === 'modern') expect(await levels(undefined)).toEqual([]);
    expect(await from('warning')).toEqual(['error [masked]']);
    expect(await from('debug')).toEqual(['debug [masked]', 'info [masked]', 'error [masked]']);
  });

  test('has a marked argument mirrored into a header for a modern server', async () => {
    const client = await connect(at('remote'), { era });
    await client.listTools();
    expect(await callText(client, 'remote_regional', { region: 'Zürich' })).toBe('=?base64?WsO8cmljaA==?=');
    expect(await callText(client, 'remote_regional')).toBe('no header');
  });
});

test('a view that picks tools lets only their links and apps be read, in any process', async () => {
  const client = await connect(at('some'));
  expect((await client.listResources()).resources).toEqual([]);
  expect((await client.listPrompts()).prompts).toEqual([]);
  for (const uri of ['doc://readme', 'note://5', 'toolyard://servers/first/note://5']) {
    await expect(read(client, uri)).rejects.toThrow('not found');
    await expect(client.subscribeResource({ uri })).rejects.toThrow('not found');
  }
  await expect(client.getPrompt({ name: 'first_greet' })).rejects.toThrow('Unknown prompt');
  expect((await read(client, 'ui://app/main')).text).toBe('<p>one</p>');
  await client.callTool({ name: 'first_link', arguments: { uri: 'note://5' } });
  expect((await read(client, 'note://5')).text).toBe('note 5 of one');
  await expect(read(client, 'note://6')).rejects.toThrow('not found');
  const elsewhere = await connectStdio(yard, ['--view', 'some']);
  expect((await read(elsewhere, 'note://5')).text).toBe('note 5 of one');
});

test('reads and prompts are recorded, and refused ones too', async () => {
  const client = await raw('default');
  await client.request('resources/read', { uri: 'doc://only-two' });
  await client.request('prompts/get', { name: 'first_greet', arguments: { name: 'Ada' } });
  await client.request('resources/read', { uri: `none://${TOKEN}` });
  expect(await yard.json('audit', '--limit', '3')).toMatchObject([
    { tool: 'resources/read none://[masked]', server: null, outcome: 'refused' },
    { tool: 'prompts/get first_greet', server: 'first', outcome: 'ok' },
    { tool: 'resources/read doc://only-two', server: 'second', outcome: 'ok' },
  ]);
});

test('a header that disagrees with its argument is refused', async () => {
  const client = await raw('remote', 'modern');
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': '2026-07-28',
    'io.modelcontextprotocol/clientCapabilities': {},
  };
  const send = async (region, header) => {
    const params = { name: 'remote_regional', arguments: { region }, _meta };
    const headers = {
      'mcp-method': 'tools/call',
      'mcp-name': params.name,
      ...(header && { 'mcp-param-region': header }),
    };
    const { status, reply } = await client.send({ jsonrpc: '2.0', id: 1, method: 'tools/call', params }, headers);
    return [status, reply.error?.code];
  };
  expect(await send('eu', 'eu')).toEqual([200, undefined]);
  expect(await send('eu', '=?base64?ZXU=?=')).toEqual([200, undefined]);
  for (const [region, header] of [
    ['eu', 'us'],
    ['eu', undefined],
    [undefined, 'eu'],
    ['eu', '=?base64?ZX!U=?='],
  ]) {
    expect(await send(region, header)).toEqual([400, -32020]);
  }
});

test('what an old revision cannot carry becomes something that it can', async () => {
  const blockFor = async (revision, tool) => {
    const client = await raw('default', 'legacy', revision);
    return (await client.call(tool, { uri: 'note://1' })).reply.result.content[0];
  };
  expect(await blockFor('2025-06-18', 'first_link')).toMatchObject({ type: 'resource_link' });
  expect(await blockFor('2025-03-26', 'first_link')).toEqual({
    type: 'text',
    text: expect.stringContaining('note://1'),
  });
  const audio = await blockFor('2025-03-26', 'second_sound');
  expect(audio.type).toBe('audio');
  expect(await blockFor('2024-11-05', 'second_sound')).toMatchObject({
    type: 'resource',
    resource: { blob: audio.data, mimeType: 'audio/wav' },
  });
});
