import { afterAll, beforeAll, expect, test } from 'vitest';
import { apiAt, post, stream } from '../support/api.ts';
import { isAlive } from '../support/servers.ts';
import { type Running, Yard } from '../support/yard.ts';

const TOKEN = 'canary-token-0123456789';
const SAVED = {
  documentation: 'Greets.',
  code: 'def greet(token): return "saved"',
  tools: [{ name: 'greet', secrets: { env: { token: 'TOKEN' } } }],
};

let yard: Yard;
let gateway: Running;
let api: ReturnType<typeof apiAt>;

beforeAll(async () => {
  yard = new Yard({ providers_dir: 'providers' }, { TOKEN });
  yard.write('providers/a.yaml', SAVED);
  gateway = await yard.serve();
  api = apiAt(gateway.url);
  await api('status.get', { wait_seconds: 60 });
}, 90_000);

afterAll(() => yard.close());

test('providers are listed, read and checked', async () => {
  const secrets = [{ name: 'TOKEN', set: true }];
  expect(await api('providers.list')).toMatchObject([
    { name: 'a', kind: 'handler', language: 'python', documentation: 'Greets.', state: 'ready', tools: 1, secrets },
  ]);
  expect((await api('providers.get', { name: 'a' })).provider).toEqual(SAVED);
  expect(await api('providers.check', { provider: SAVED })).toEqual({ problems: [], warnings: [], secrets });
  expect((await api('providers.check', { provider: { code: 1 } })).problems).toMatchObject([{ path: ['code'] }]);
});

test('a draft is tried with its output masked, and nothing is published', async () => {
  const code = 'async def greet(context, token):\n  print("given", token)\n  return await context.call_tool("a.greet")';
  const { events, done } = await stream(gateway.url, 'providers.test', { provider: { ...SAVED, code }, tool: 'greet' });
  expect((await done).result).toMatchObject({
    error: null,
    tools: [{ name: 'greet' }],
    result: { content: [{ text: 'saved' }] },
    output: ['given [masked]'],
  });
  expect(events).toEqual([{ type: 'output', text: 'given [masked]' }]);
  expect(await api('providers.list')).toHaveLength(1);
  const broken = await api('providers.test', { provider: { ...SAVED, code: '\ndef greet(:' } });
  expect(broken.error).toMatch(/SyntaxError: .* \(<draft>:2\)/);
});

test("a command runs in the provider's folder, is recorded, and can be stopped", async () => {
  const command = `node -e 'console.log(process.cwd(), process.env.TOKEN); process.exit(5)'`;
  expect(await api('providers.run', { name: 'a', command })).toMatchObject({
    exit_code: 5,
    output: [`${yard.dir}/providers undefined`],
  });
  expect(JSON.stringify(await api('audit.list', { kind: 'admin' }))).toContain('process.exit(5)');

  const endless = `node -e 'console.log(String(process.pid)); setInterval(() => {}, 1000)'`;
  const { events, stop } = await stream(gateway.url, 'providers.run', { name: 'a', command: endless });
  await expect.poll(() => events.length, { timeout: 20_000 }).toBe(1);
  expect(isAlive(Number(events[0].text))).toBe(true);
  stop();
  await expect.poll(() => isAlive(Number(events[0].text)), { timeout: 20_000 }).toBe(false);
});

test("an admin who is no operator runs nothing on the host, and reads none of the host's variables", async () => {
  const { key } = await yard.json('keys', 'create', '--name', 'k', '--user', 'bob', '--view', 'default', '--admin');
  expect((await post(gateway.url, 'providers.run', { command: 'true' }, key)).status).toBe(403);
  expect((await post(gateway.url, 'providers.test', { provider: SAVED }, key)).status).toBe(403);
  const provider = { sandbox: true, code: 'export const greet = ({ token }) => token.length;', tools: SAVED.tools };
  const { body } = await post(gateway.url, 'providers.test', { provider, tool: 'greet' }, key);
  expect(body.result.content[0].text).toContain('TOKEN is not set');
});
