import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { echoApi } from '../support/echo-api.ts';
import { KEY, type Running, Yard } from '../support/yard.ts';

const input_schema = { type: 'object', properties: { size: { type: 'integer' } }, required: ['size'] };
const provider = {
  language: 'javascript',
  code: 'export const fill = ({ size }) => "x".repeat(size); export const other = () => 1;',
  tools: [{ name: 'fill', description: 'Repeats x.', input_schema }, { name: 'other' }],
};

let yard: Yard;
let gateway: Running;

beforeAll(async () => {
  const tool_views = { default: { tools: { a: ['fill'] } }, more: { include_all: true } };
  yard = new Yard({
    mcp_servers: { a: { provider } },
    tool_views,
    limits: { max_request_bytes: 1000, first_list_wait_seconds: 30 },
  });
  gateway = await yard.serve();
});

afterAll(() => yard.close());

async function request(path: string, body?: string, key = KEY) {
  const headers = { authorization: `Bearer ${key}` };
  const response = await fetch(`${gateway.url}/v1/tools${path}`, {
    method: body === undefined ? 'GET' : 'POST',
    headers,
    body,
  });
  return { status: response.status, body: await response.json() };
}

test("lists a view's tools as functions, to a key", async () => {
  expect((await request('')).body).toEqual({
    tools: [{ type: 'function', function: { name: 'a_fill', description: 'Repeats x.', parameters: input_schema } }],
  });
  expect((await request('?view=more')).body.tools).toHaveLength(2);
  expect((await request('?view=none')).status).toBe(404);
  expect((await request('', undefined, 'wrong')).status).toBe(401);
});

test('invokes a tool through the pipeline, and never cuts its result', async () => {
  expect(await request('/a_fill/invoke', '{"arguments": {"size": 2}}')).toEqual({
    status: 200,
    body: { type: 'tool_result', content: [{ type: 'text', text: 'xx' }], is_error: false },
  });
  const large = await request('/a_fill/invoke', JSON.stringify({ arguments: '{"size": 100000}' }));
  expect(large.body.content[0].text).toHaveLength(100_000);
  expect((await request('/a_fill/invoke', '')).body.is_error).toBe(true);
  expect((await request('/a_other/invoke')).status).toBe(404);
  expect((await request('/a_other/invoke', '{}')).status).toBe(404);
  expect((await request('/a_other/invoke?view=more', '{}')).body.is_error).toBe(false);
  expect((await yard.json('audit'))[0]).toMatchObject({ client: 'rest', view: 'more', tool: 'a_other', outcome: 'ok' });
});

test('refuses a body that it cannot use, and says why', async () => {
  const reasons = { '{': 'not JSON', '{"size": 2}': '{"arguments"', '{"arguments": [1]}': 'must be an object' };
  for (const [body, reason] of Object.entries(reasons)) {
    const message = expect.stringContaining(reason);
    expect(await request('/a_fill/invoke', body)).toMatchObject({ status: 400, body: { error: { message } } });
  }
  expect((await request('/a_fill/invoke', ' '.repeat(2000))).status).toBe(413);
});

test('the example agent answers with the help of a tool', async () => {
  const model = await echoApi(({ body }, response) => {
    const { messages, tools } = JSON.parse(body);
    const call = { id: '1', function: { name: tools[0].function.name, arguments: '{"size": 3}' } };
    const message = messages.length === 1 ? { tool_calls: [call] } : { content: `It said ${messages.at(-1).content}` };
    response.end(JSON.stringify({ choices: [{ message }] }));
  });
  onTestFinished(model.close);
  const env = { TOOLYARD_URL: gateway.url, TOOLYARD_KEY: KEY, MODEL_URL: model.url, MODEL: 'scripted' };
  const { stdout } = await promisify(execFile)(process.execPath, ['examples/agent/agent.js', 'Fill three'], { env });
  expect(stdout).toBe('It said xxx\n');
});
