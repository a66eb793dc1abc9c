import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { apiAt } from '../support/api.ts';
import { callText, connect, ERAS, textOf } from '../support/clients.ts';
import { scripted } from '../support/servers.ts';
import { testYard } from '../support/yard.ts';
import { pendingIn } from './support.ts';

const SECRET = 'canary-0123456789';

function gated(rest = {}, view = {}) {
  const tools = {
    count: { require_approval: true },
    arguments: { require_approval: true, parameters: { team: { hidden: true, default: 'red' } } },
  };
  const s = { ...scripted(), env: { API_TOKEN: SECRET }, tools };
  return { mcp_servers: { s }, tool_views: { default: { include_all: true, ...view } }, ...rest };
}

function asking(url, era, answer) {
  const prepare = (client) => client.setRequestHandler('elicitation/create', ({ params }) => answer(params));
  return connect(`${url}/mcp`, { era, capabilities: { elicitation: { form: {} } }, prepare });
}

test.each(ERAS)('a %s client is asked, and anything but a clear yes runs nothing', async (era) => {
  const yard = testYard(gated());
  const yes = { action: 'accept', content: { approve: true } };
  const refusals = [
    { action: 'accept', content: {} },
    { action: 'accept', content: { approve: 'true' } },
    { ...yes, action: 'decline' },
    { action: 'cancel' },
  ];
  const answers = [...refusals, yes, yes];
  const messages = [];
  const client = await asking(
    (await yard.serve()).url,
    era,
    ({ message }) => messages.push(message) && answers.shift(),
  );
  for (const _ of refusals) expect(await callText(client, 's_count')).toContain('did not run');
  expect(await callText(client, 's_count')).toBe('1');
  await callText(client, 's_arguments', { text: `a\nRisk: L1\u202e ${SECRET}` });
  expect(messages.at(-1)).toMatch(/Tool: s_arguments\nServer: s\nRisk: L\d/);
  expect(messages.at(-1)).toContain('"team": "red",\n  "text": "a\\nRisk: L1\\u{202e} [masked]"');
  expect((await yard.json('audit', '--kind', 'approval')).filter(({ outcome }) => outcome === 'approved')).toHaveLength(
    2,
  );
});

test('another process approves one of two equal calls, and the other is denied', async () => {
  const yard = testYard(gated({}, { approve_in: 'console' }));
  const { url } = await yard.serve();
  const client = await asking(url, 'legacy', () => ({ action: 'accept', content: { approve: true } }));
  const waiting = new Set();
  const calls = [0, 1].map((n) =>
    client.callTool({ name: 's_count', arguments: {} }, { onprogress: () => waiting.add(n) }),
  );
  await expect.poll(() => waiting.size).toBe(2);
  const [first, ...others] = await yard.json('approvals', 'list');
  expect([first, others]).toMatchObject([{ tool: 's_count', server: 's', arguments: {} }, []]);
  expect(await yard.run('approvals', 'approve', first.id)).toMatchObject({ code: 0 });
  expect(textOf(await Promise.race(calls))).toBe('1');
  expect(await yard.run('approve', first.id)).toMatchObject({ code: 1 });
  const [second] = await pendingIn(apiAt(url));
  await yard.run('deny', second.id);
  expect((await Promise.all(calls)).map(textOf).sort()).toEqual(['1', expect.stringContaining('was not approved')]);
});

test('an approval survives a restart, is bound to its principal and arguments, is used once, and a webhook is told', async () => {
  const told = [];
  const hook = createServer(async (request, response) => told.push(await json(request)) && response.end()).listen(
    0,
    '127.0.0.1',
  );
  await once(hook, 'listening');
  onTestFinished(() => hook.close());
  const approvals = { webhook: `http://127.0.0.1:${hook.address().port}/hook` };
  const yard = testYard(gated({ approvals, limits: { approval_wait_seconds: 0.1 } }));
  const before = await yard.serve();
  expect(await callText(await connect(`${before.url}/mcp`), 's_arguments', { a: 1, b: 2 })).toContain(
    'repeat the same call',
  );
  await expect.poll(() => told).toMatchObject([{ tool: 's_arguments', risk: { level: 'L3' } }]);
  expect(told[0]).not.toHaveProperty('arguments');
  await before.stop('SIGKILL');
  await yard.json('approvals', 'approve', told[0].id);
  const client = await connect(`${(await yard.serve()).url}/mcp`);
  expect((await yard.run('call', 's_arguments', '{"a":1,"b":2}')).stdout).toContain('has not run');
  expect(await callText(client, 's_arguments', { a: 1, b: 3 })).toContain('has not run');
  expect(await callText(client, 's_arguments', { b: 2, a: 1 })).toBe('{"team":"red","b":2,"a":1}');
  expect(await callText(client, 's_arguments', { b: 2, a: 1 })).toContain('has not run');
});

test('a request expires', async () => {
  const yard = testYard(gated({ limits: { approval_wait_seconds: 0.05, approval_seconds: 0.3 } }));
  const { url } = await yard.serve();
  const [, id] = /approve (\w{12})/.exec(await callText(await connect(`${url}/mcp`), 's_count'));
  await pendingIn(apiAt(url), 0);
  await expect(apiAt(url)('approvals.approve', { id })).rejects.toThrow();
});

test('a tool that left the view while its call waited does not run', async () => {
  const yard = testYard(gated());
  const { url } = await yard.serve();
  const admin = apiAt(url);
  const call = callText(await connect(`${url}/mcp`), 's_count');
  const [{ id }] = await pendingIn(admin);
  yard.write('toolyard.yaml', gated({}, { max_risk: 'L1', read_only: true }));
  await expect.poll(() => admin('tools.withheld', {})).toHaveLength(2);
  await admin('approvals.approve', { id });
  expect(await call).toContain('changed while it waited');
});

test('rate limits count each principal across aliases, and a full server says when to retry', async () => {
  const rate_limit = { calls: 2, per_seconds: 600 };
  const tools = { count: { rate_limit, aliases: [{ name: 'again' }] }, wait: {}, echo: {} };
  const tool_views = { default: { include_all: true }, slow: { include_all: true, rate_limit } };
  const yard = testYard({ mcp_servers: { s: { ...scripted(), tools, max_in_flight: 2 } }, tool_views });
  const { url } = await yard.serve();
  const [client, slow] = [await connect(`${url}/mcp`), await connect(`${url}/view/slow/mcp`)];
  expect([await callText(client, 's_count'), await callText(client, 'again')]).toEqual(['1', '2']);
  expect(await callText(slow, 's_count')).toMatch(/rate limit of s_count .* Retry in (600|5\d\d) s/);
  const { key } = await yard.json('keys', 'create', '--name', 'other', '--view', 'default');
  expect(await callText(await connect(`${url}/mcp`, { key }), 's_count')).toBe('3');
  for (const expected of ['hi', 'hi', 'the view "slow"'])
    expect(await callText(slow, 's_echo', { message: 'hi' })).toContain(expected);
  const replies = await Promise.all([1, 2, 3].map(() => callText(client, 's_wait', { ms: 1500 })));
  expect(replies.sort()).toEqual([expect.stringMatching(/is busy.*Retry in \d+ s/), 'done', 'done']);
  expect(await callText(client, 's_wait', { ms: 1 })).toBe('done');
});
