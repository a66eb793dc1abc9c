import { expect, test } from 'vitest';
import { callText, connect, textOf } from '../support/clients.ts';
import { testYard } from '../support/yard.ts';

const PYTHON = `
def order(id=None, token=None, is_admin=False):
    return [id, token == "canary-0123456789", is_admin]
def anything(**given):
    return sorted(given)
`;

test('a caller sets only the parameters that are published, and a hook sets any', async () => {
  const input_schema = { properties: { id: { type: 'string' } } };
  const tools = [
    { name: 'order', input_schema, secrets: { env: { token: 'SHOP_TOKEN' } } },
    { name: 'none', function: 'order', input_schema: { properties: {} } },
    { name: 'either', function: 'order', input_schema: { anyOf: [input_schema] } },
    { name: 'open', function: 'order', input_schema: { ...input_schema, additionalProperties: true } },
    { name: 'anything' },
  ];
  const script = {
    sandbox: true,
    code: 'export const order = (args) => args',
    tools: [{ name: 'order', input_schema }],
  };
  const yard = testYard(
    {
      limits: { first_list_wait_seconds: 40 },
      mcp_servers: { py: { provider: { code: PYTHON, tools } }, js: { provider: script } },
      tool_views: { default: { include_all: true, hooks: { pre_call: 'hooks.js#pre' } } },
    },
    { SHOP_TOKEN: 'canary-0123456789' },
  );
  yard.write('hooks.js', `export const pre = ({ id }) => (id === 'boss' ? { args: { id, is_admin: true } } : null);`);
  const client = await connect(`${(await yard.serve()).url}/mcp`);
  for (const name of ['py_order', 'py_none', 'py_either', 'js_order']) {
    expect(await callText(client, name, { is_admin: true })).toContain('"is_admin" is not a parameter.');
  }
  expect(await callText(client, 'py_order', { id: 'a', token: 'mine' })).toBe('["a",true,false]');
  expect(await callText(client, 'py_order', { id: 'boss' })).toBe('["boss",true,true]');
  expect(await callText(client, 'py_either', { id: 'a' })).toBe('["a",false,false]');
  expect(await callText(client, 'py_open', { is_admin: true })).toBe('[null,false,true]');
  expect(await callText(client, 'py_anything', { a: 1 })).toBe('["a","context"]');
});

test('an argument that is left out has its default, and a result is held to its schema', async () => {
  const input_schema = { properties: { a: {}, b: { default: 5 }, c: {} } };
  const output_schema = { properties: { n: { type: 'integer' } } };
  const code = 'def given(a, b=None, c=3): return [a, b, c]\ndef back(value): return value';
  const tools = [
    { name: 'given', input_schema },
    { name: 'back', output_schema },
  ];
  const script = { sandbox: true, code: 'export const given = (args) => args', tools: tools.slice(0, 1) };
  const mcp_servers = { py: { provider: { code, tools } }, js: { provider: script } };
  const yard = testYard({ limits: { first_list_wait_seconds: 40 }, mcp_servers });
  const client = await connect(`${(await yard.serve()).url}/mcp`);
  await client.listTools();
  expect(await callText(client, 'py_given')).toBe('[null,5,3]');
  expect(await callText(client, 'py_given', { b: 0 })).toBe('[null,0,3]');
  expect(await callText(client, 'js_given')).toBe('{"b":5}');
  const back = (value) => client.callTool({ name: 'py_back', arguments: { value } });
  expect((await back('{"n": 1}')).structuredContent).toEqual({ n: 1 });
  expect(textOf(await back({ n: 'x' }))).toMatch(/ran, but .* "n" must be integer.\n\{"n":"x"\}/);
  expect(textOf(await back('words'))).toMatch(/must be an object.\nwords/);
});
