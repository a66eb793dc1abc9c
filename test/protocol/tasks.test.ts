import { resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { callText, connect, ERAS, textOf } from '../support/clients.ts';
import { MODERN_META, post, rawClient } from '../support/raw.ts';
import { official } from '../support/servers.ts';
import { KEY, Yard } from '../support/yard.ts';

const TOKEN = 'canary-0123456789';
const ACCEPT = { action: 'accept', content: { name: 'Ada' } };
const WITH_TASKS = { elicitation: {}, extensions: { 'io.modelcontextprotocol/tasks': {} } };

let yard: Yard;
let url: string;

beforeAll(async () => {
  const jobs = {
    command: process.execPath,
    args: [resolve('test/fixtures/task-server.js')],
    env: { API_TOKEN: TOKEN },
  };
  yard = new Yard({ mcp_servers: { jobs, old: { ...official('everything'), timeout_seconds: 2 } } });
  url = `${(await yard.serve()).url}/mcp`;
});

afterAll(() => yard.close());

async function send(method, params, { key = KEY, capabilities = WITH_TASKS } = {}) {
  const _meta = { ...MODERN_META, 'io.modelcontextprotocol/clientCapabilities': capabilities };
  const headers = {
    authorization: `Bearer ${key}`,
    'mcp-protocol-version': '2026-07-28',
    'mcp-method': method,
    'mcp-name': params.name ?? params.taskId,
  };
  const { reply } = await post(url, { jsonrpc: '2.0', id: 1, method, params: { ...params, _meta } }, headers);
  return reply.result ?? reply.error;
}

async function reach(status, { taskId }) {
  await expect.poll(async () => (await send('tasks/get', { taskId })).status).toBe(status);
  return send('tasks/get', { taskId });
}

test('a client with tasks gets an id of its own, and a masked result that is recorded once', async () => {
  const task = await send('tools/call', { name: 'jobs_slow' });
  expect(task).toMatchObject({ resultType: 'task', status: 'working', pollIntervalMs: 50 });
  expect(task.taskId).not.toContain('upstream');
  expect(textOf((await reach('completed', task)).result)).toBe('Done with [masked]');
  expect(await yard.json('audit', '--tool', 'jobs_slow')).toMatchObject([{ outcome: 'ok' }]);
});

test("another principal can neither see, answer nor cancel one's task", async () => {
  const { taskId } = await send('tools/call', { name: 'jobs_asking' });
  const { key } = await yard.json('keys', 'create', '--name', 'other', '--view', 'default');
  for (const method of ['tasks/get', 'tasks/update', 'tasks/cancel']) {
    expect((await send(method, { taskId }, { key })).code).toBe(-32602);
  }
  expect((await send('tasks/get', { taskId }, { capabilities: {} })).code).toBe(-32021);
  expect((await reach('input_required', { taskId })).inputRequests.who.params.message).toBe('[jobs] Who?');
  await send('tasks/update', { taskId, inputResponses: { who: ACCEPT } });
  expect(textOf((await reach('completed', { taskId })).result)).toBe('Hello Ada');
});

test("a task's failure is its server's error, and cancelling one reaches its server", async () => {
  const failed = await reach('failed', await send('tools/call', { name: 'jobs_failing' }));
  expect(failed.error).toEqual({ code: -32603, message: 'It broke', data: { at: 3 } });
  const cancelled = async () => Number(textOf(await send('tools/call', { name: 'jobs_cancelled' })));
  const before = await cancelled();
  const { taskId } = await send('tools/call', { name: 'jobs_endless' });
  await send('tasks/cancel', { taskId });
  await reach('cancelled', { taskId });
  await expect.poll(cancelled).toBe(before + 1);
});

test.each(ERAS)('a %s client without tasks gets progress, questions and the result', async (era) => {
  const params = { name: 'jobs_slow', _meta: { progressToken: 'p' } };
  const { messages, reply } = await (await rawClient(url, era)).request('tools/call', params);
  expect(textOf(reply.result)).toBe('Done with [masked]');
  expect(messages.map((message) => message.params?.message)).toContain('Poll 1 with [masked]');
  const prepare = (client) => client.setRequestHandler('elicitation/create', () => ACCEPT);
  const client = await connect(url, { era, capabilities: { elicitation: {} }, prepare });
  expect(await callText(client, 'jobs_asking')).toBe('Hello Ada');
});

test('a legacy tool that runs only as a task works for clients with tasks and without', async () => {
  const params = { name: 'old_simulate-research-query', arguments: { topic: 'moss' } };
  const client = await connect(url);
  expect((await client.listTools()).tools.filter((tool) => tool.execution)).toEqual([]);
  const [plain, task] = await Promise.all([client.callTool(params), send('tools/call', params)]);
  expect(textOf(plain)).toContain('moss');
  expect(JSON.stringify(plain)).not.toContain('related-task');
  expect(textOf((await reach('completed', task)).result)).toContain('moss');
});
