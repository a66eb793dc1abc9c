import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { apiAt, post } from '../support/api.ts';
import { callText, connect, connectStdio, ERAS, toolNames } from '../support/clients.ts';
import { scripted } from '../support/servers.ts';
import { testYard } from '../support/yard.ts';

test('100 applies and rollbacks under 16 clients fail or misroute no call, and restart no unchanged server', async () => {
  const yard = testYard();
  const journal = join(yard.dir, 'journal');
  const configOf = (step: number) => ({
    mcp_servers: {
      a: scripted('--journal', journal, 'a'),
      b: scripted('--journal', journal, 'b'),
      restarting: { ...scripted('restarting'), env: { GENERATION: String(Math.floor(step / 20)) } },
    },
    tool_views: { default: { include_all: true, tools: { a: { echo: { name: `echo_${step}` } } } } },
  });
  const { url } = await yard.serve();
  const api = apiAt(url);
  await api('config.apply', { config: configOf(0) });
  await api('status.get', { wait_seconds: 30 });

  const clients = await Promise.all(Array.from({ length: 16 }, (_, n) => connect(`${url}/mcp`, { era: ERAS[n % 2] })));
  let isChanging = true;
  const callers = clients.map(async (client, number) => {
    const answers = { right: 0, wrong: [] };
    for (let turn = number; isChanging && turn < 5000; turn++) {
      const server = ['a', 'b', 'restarting'][turn % 3];
      const label = `${number}/${turn}`;
      const [about, waited] = await Promise.all([
        callText(client, `${server}_about`),
        callText(client, `${server}_wait`, { ms: 20, label }),
      ]).catch((error) => [error.message]);
      if (about.includes(`"args":["${server}"]`) && waited === label) answers.right++;
      else answers.wrong.push([about, waited]);
    }
    return answers;
  });
  for (let step = 1; step <= 100; step++) {
    const change =
      step % 4 === 0 ? api('config.rollback', { revision: step - 1 }) : api('config.apply', { config: configOf(step) });
    expect(await change).toMatchObject({ revision: step + 1 });
    await sleep(10);
  }
  isChanging = false;

  for (const { right, wrong } of await Promise.all(callers)) {
    expect(wrong).toEqual([]);
    expect(right).toBeGreaterThan(2);
  }
  expect(readFileSync(journal, 'utf8').match(/ start$/gm)).toHaveLength(2);
  expect(await toolNames(clients[0])).toContain('echo_98');
});

test('after kill -9 at any point of an apply, the next start serves one whole revision', async () => {
  const yard = testYard();
  const views = Array.from({ length: 200 }, (_, n) => `view_${n}`);
  const configOf = (revision: number) => ({
    tool_views: Object.fromEntries(views.map((name) => [name, { description: `${revision} ${'x'.repeat(500)}` }])),
  });
  let confirmed = 0;
  for (let round = 0; round <= 10; round++) {
    const gateway = await yard.serve();
    const api = apiAt(gateway.url);
    const { revision, config } = await api('config.get');
    expect([confirmed, confirmed + 1]).toContain(revision);
    expect(config).toEqual(revision === 0 ? {} : configOf(revision));
    expect(await api('config.history')).toHaveLength(revision);
    confirmed = revision;
    const applying = (async () => {
      for (let count = 0; count < 500; count++) {
        confirmed = (await api('config.apply', { config: configOf(confirmed + 1) })).revision;
      }
    })().catch((error) => error);
    await expect.poll(() => confirmed, { interval: 1 }).toBeGreaterThan(revision);
    await sleep(round * 1.7);
    await gateway.stop('SIGKILL');
    expect(await applying).toBeInstanceOf(TypeError);
  }
});

test('five stdio processes, a gateway and commands share a state folder, and no change is lost', async () => {
  const yard = testYard();
  const naming = (name: string) => ({ mcp_servers: { s: { ...scripted(), tools: { echo: { name }, count: {} } } } });
  const [gateway, ...clients] = await Promise.all([
    yard.serve(),
    ...Array.from({ length: 5 }, () => connectStdio(yard)),
  ]);
  await apiAt(gateway.url)('config.apply', { config: naming('first') });
  for (const client of clients) await expect.poll(() => toolNames(client)).toContain('first');

  const applies = ['a', 'b', 'c'].map((name) => yard.run('config', 'apply', yard.write(`${name}.yaml`, naming(name))));
  const calls = clients.map(async (client) => {
    for (let count = 1; count <= 100; count++) expect(await callText(client, 's_count')).toBe(String(count));
  });
  await Promise.all(calls);
  expect((await Promise.all(applies)).map(({ code }) => code)).toEqual([0, 0, 0]);

  const rivals = ['x', 'y', 'z'].map((name) =>
    post(gateway.url, 'config.apply', { config: naming(name), base_revision: 4 }),
  );
  const statuses = (await Promise.all(rivals)).map(({ status }) => status);
  expect(statuses.toSorted()).toEqual([200, 409, 409]);
  const winner = ['x', 'y', 'z'][statuses.indexOf(200)];
  for (const client of clients) await expect.poll(() => toolNames(client)).toContain(winner);
  expect(await yard.json('audit', '--tool', 's_count', '--limit', '1000')).toHaveLength(500);
  expect(gateway.stderr).not.toMatch(/locked|busy/i);
});
