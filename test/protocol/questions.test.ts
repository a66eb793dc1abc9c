import { Client as OldClient } from '@modelcontextprotocol/sdk/client/index.js';
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { callText, connect, connectStdio, ERAS, textOf } from '../support/clients.ts';
import { rawClient } from '../support/raw.ts';
import { sdkServer, sdkServerOverHttp } from '../support/sdk-servers.ts';
import { KEY, testYard, Yard } from '../support/yard.ts';

const SERVERS = ['legacy', 'modern', 'legacy_http', 'modern_http'];
const CAPABLE = { elicitation: { form: {}, url: {} }, sampling: {}, roots: {} };
const ACCEPT = { action: 'accept', content: { name: 'Ada' } };
const TOKEN = 'canary-0123456789';

let yard: Yard;
let url: string;
let remotes = [];

beforeAll(async () => {
  remotes = await Promise.all(ERAS.map((era) => sdkServerOverHttp('protocol', era)));
  const own = { env: { API_TOKEN: TOKEN }, timeout_seconds: 2 };
  yard = new Yard({
    mcp_servers: {
      legacy: { ...sdkServer('protocol', 'legacy'), ...own },
      modern: { ...sdkServer('protocol', 'modern'), ...own },
      legacy_http: { url: remotes[0].url, forward_roots: true },
      modern_http: { url: remotes[1].url, forward_roots: true },
    },
    limits: { max_input_rounds: 3 },
  });
  url = `${(await yard.serve()).url}/mcp`;
  const client = await rawClient(url);
  await Promise.all(SERVERS.map((server) => client.call(`${server}_pid`)));
});

afterAll(() => Promise.all([yard.close(), ...remotes.map((remote) => remote.stop())]));

function answering(era, answer = (_params) => ACCEPT) {
  const asked = [];
  const prepare = (client) => {
    client.setRequestHandler('elicitation/create', ({ params }) => asked.push(params) && answer(params));
    client.setRequestHandler('sampling/createMessage', ({ params }) => {
      asked.push(params);
      return { role: 'assistant', model: 'test', content: { type: 'text', text: 'That' } };
    });
    client.setRequestHandler('roots/list', () => ({ roots: [{ uri: 'file:///project' }] }));
  };
  return { asked, options: { era, capabilities: CAPABLE, prepare } };
}

describe.each(ERAS)('a %s client', (era) => {
  test.each(SERVERS)('answers the forms, links and sampling of %s, and is told who asks', async (server) => {
    const { asked, options } = answering(era, ({ mode }) => (mode === 'url' ? { action: 'accept' } : ACCEPT));
    const client = await connect(url, options);
    const answers = JSON.parse(await callText(client, `${server}_ask_all`));
    expect(answers).toMatchObject({ who: ACCEPT, what: { content: { text: 'That' } } });
    expect(await callText(client, `${server}_ask_url`)).toBe('accept');
    // The SDK's modern client drops the _meta of an embedded request.
    if (era === 'legacy') expect(asked.map(({ _meta }) => _meta['toolyard/server'])).toEqual([server, server, server]);
    expect(asked.flatMap(({ message }) => message ?? [])).toEqual([`[${server}] Who?`, `[${server}] Sign in`]);
    expect(typeof asked[2].elicitationId).toBe(era === 'legacy' ? 'string' : 'undefined');
  });

  test.each(SERVERS)('gives its roots to %s only under forward_roots', async (server) => {
    const client = await connect(url, answering(era).options);
    const said = await callText(client, `${server}_ask_roots`).catch(String);
    expect(said.includes('file:///project')).toBe(server.endsWith('_http'));
  });

  test.each(SERVERS)('gets an error at once when it cannot answer %s', async (server) => {
    const { reply, status } = await (await rawClient(url, era)).call(`${server}_ask`);
    expect(reply.error?.message ?? textOf(reply.result)).toMatch(/elicitation/);
    if (era === 'legacy') return;
    expect([status, reply.error.code]).toEqual([400, -32021]);
    expect(reply.error.data.requiredCapabilities).toHaveProperty('elicitation');
  });

  test('may think for longer than a server may be silent, and sees no secret', async () => {
    const { asked, options } = answering(era, () => new Promise((done) => setTimeout(done, 2300, ACCEPT)));
    const client = await connect(url, options);
    const calls = ERAS.map((server) => callText(client, `${server}_ask`, { message: TOKEN }));
    for (const said of await Promise.all(calls)) expect(JSON.parse(said)).toMatchObject(ACCEPT);
    expect(asked.map(({ message }) => message).sort()).toEqual(['[legacy] [masked]', '[modern] [masked]']);
  });

  test('answers over stdio', async () => {
    const own = testYard({
      mcp_servers: { legacy: sdkServer('protocol', 'legacy'), modern: sdkServer('protocol', 'modern') },
    });
    const client = await connectStdio(own, [], answering(era).options);
    for (const server of ERAS)
      expect(JSON.parse(await callText(client, `${server}_ask`))).toEqual({ ...ACCEPT, runs: 1 });
    expect((await own.json('audit')).map(({ outcome }) => outcome)).toEqual(['ok', 'ok']);
  });
});

test('a client of the old HTTP+SSE transport answers too', async () => {
  const client = new OldClient({ name: 'old', version: '1' }, { capabilities: { elicitation: {} } });
  client.setRequestHandler(ElicitRequestSchema, () => ACCEPT);
  const requestInit = { headers: { authorization: `Bearer ${KEY}` } };
  await client.connect(new SSEClientTransport(new URL(url.replace(/mcp$/, 'sse')), { requestInit }));
  onTestFinished(() => client.close());
  for (const server of ERAS) expect(JSON.parse(await callText(client, `${server}_ask`))).toMatchObject(ACCEPT);
});

describe('two callers at once', () => {
  const askBoth = async (server, era) => {
    const people = ['Ada', 'Grace'].map((name) => ({
      name,
      ...answering(era, () => ({ action: 'accept', content: { name } })),
    }));
    const clients = await Promise.all(people.map(({ options }) => connect(url, options)));
    const calls = people.map(({ name }, at) => callText(clients[at], `${server}_ask`, { message: name, after: 500 }));
    return { people, said: await Promise.all(calls) };
  };

  test.each(ERAS)('of the %s era each get their own question, where the server says whose it is', async (era) => {
    for (const server of ['modern', 'legacy_http', 'modern_http']) {
      const { people, said } = await askBoth(server, era);
      expect(said.map((each) => JSON.parse(each).content.name)).toEqual(['Ada', 'Grace']);
      for (const { name, asked } of people)
        expect(asked.map(({ message }) => message)).toEqual([`[${server}] ${name}`]);
    }
  });

  test.each(ERAS)('of the %s era are not asked by a shared legacy process, and are told the way out', async (era) => {
    const { people, said } = await askBoth('legacy', era);
    expect(said[0]).toContain('scope: session');
    for (const { name, asked } of people) for (const { message } of asked) expect(message).toBe(`[legacy] ${name}`);
  });
});

describe.each(['modern', 'legacy_http'])('a call to %s that is parked', (server) => {
  const _meta = { 'io.modelcontextprotocol/clientCapabilities': CAPABLE };
  const begin = async (tool = 'ask') => {
    const client = await rawClient(url, 'modern');
    const send = async (more = {}) =>
      (await client.request('tools/call', { name: `${server}_${tool}`, arguments: {}, _meta, ...more })).reply;
    const { inputRequests, requestState } = (await send()).result;
    return { send, requestState, inputResponses: { [Object.keys(inputRequests)[0]]: ACCEPT } };
  };

  test('resumes once, and only for the same request with its own state', async () => {
    const { send, ...retry } = await begin();
    for (const change of [
      { requestState: `${retry.requestState}x` },
      { requestState: 7 },
      { arguments: { after: 1 } },
    ]) {
      expect((await send({ ...retry, ...change })).error.code).toBe(-32602);
    }
    expect((await send({ ...retry, inputResponses: { who: 1 } })).error.code).toBe(-32602);
    const replies = await Promise.all([send(retry), send(retry)]);
    expect(replies.map((reply) => reply.error?.code ?? reply.result.resultType).sort()).toEqual([-32602, 'complete']);
  });

  test('asks again for what was not answered, but not without end', async () => {
    const { send, requestState } = await begin();
    let reply = { result: { requestState } };
    for (let round = 1; round < 3; round++) {
      reply = await send({ requestState: reply.result.requestState, inputResponses: { other: ACCEPT } });
      expect(Object.keys(reply.result.inputRequests)).toHaveLength(1);
    }
    expect((await send({ requestState: reply.result.requestState })).error.message).toContain('max_input_rounds');
  });
});

test('a modern server that only ever sends state is given up on', async () => {
  expect(await callText(await connect(url), 'modern_stall')).toContain('max_input_rounds');
});

test('a parked call expires, or makes room, and is recorded as cancelled', async () => {
  const limits = { answer_timeout_seconds: 1, max_parked_calls: 1 };
  const own = testYard({ mcp_servers: { legacy: sdkServer('protocol', 'legacy') }, limits });
  const client = await rawClient(`${(await own.serve()).url}/mcp`, 'modern');
  const params = { name: 'legacy_ask', _meta: { 'io.modelcontextprotocol/clientCapabilities': CAPABLE } };
  const send = async (more = {}) => (await client.request('tools/call', { ...params, ...more })).reply;
  const [first, second] = [(await send()).result, (await send()).result];
  expect(second.resultType).toBe('input_required');
  expect((await send({ requestState: first.requestState })).error.code).toBe(-32602);
  const outcomes = async () => (await own.json('audit')).map(({ outcome }) => outcome);
  await expect.poll(outcomes, { timeout: 20_000 }).toEqual(['cancelled', 'cancelled']);
  expect((await send({ requestState: second.requestState })).error.code).toBe(-32602);
});

test("a legacy server's demand for a visit becomes a modern client's question, and then the call is made", async () => {
  const { asked, options } = answering('modern', () => ({ action: 'accept' }));
  expect(await callText(await connect(url, options), 'legacy_need_sign_in')).toBe('signed in');
  expect(asked).toEqual([{ mode: 'url', message: '[legacy] Sign in', url: 'https://example.com/sign-in' }]);
});

test('a call that was parked and abandoned does not keep its principal from being asked again', async () => {
  const _meta = { 'io.modelcontextprotocol/clientCapabilities': CAPABLE };
  const { reply } = await (await rawClient(url, 'modern')).request('tools/call', { name: 'legacy_ask', _meta });
  expect(reply.result.resultType).toBe('input_required');
  for (const era of ERAS) {
    const client = await connect(url, answering(era).options);
    expect(JSON.parse(await callText(client, 'legacy_ask_all')).who).toEqual(ACCEPT);
  }
});
