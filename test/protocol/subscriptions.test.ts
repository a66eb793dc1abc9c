import { describe, expect, onTestFinished, test } from 'vitest';
import { callText, connect, ERAS } from '../support/clients.ts';
import { rawClient } from '../support/raw.ts';
import { sdkServer, sdkServerOverHttp } from '../support/sdk-servers.ts';
import { testYard } from '../support/yard.ts';

const README = 'doc://readme';

/** A client that has subscribed in its own era's way, and all that it has heard since. */
async function subscriber(url, era, uri = README) {
  const heard = [];
  const prepare = (client) => {
    client.setNotificationHandler('notifications/resources/updated', ({ params }) => void heard.push(params.uri));
    for (const list of ['prompts', 'resources']) {
      client.setNotificationHandler(`notifications/${list}/list_changed`, () => void heard.push(list));
    }
  };
  const client = await connect(url, { era, prepare });
  const filter = { resourceSubscriptions: [uri], promptsListChanged: true, resourcesListChanged: true };
  const stream = era === 'modern' ? await client.listen(filter) : void (await client.subscribeResource({ uri }));
  return { client, heard, stop: () => stream?.close() ?? client.unsubscribeResource({ uri }) };
}

/** Touches a resource until every one of the subscribers has newly heard of it. */
async function expectUpdates(subscribers, tool, shown = README) {
  for (const { heard } of subscribers) heard.length = 0;
  const touch = async () => {
    await callText(subscribers[0].client, tool, { uri: README });
    return subscribers.every(({ heard }) => heard.includes(shown));
  };
  await expect.poll(touch, { interval: 100 }).toBe(true);
}

/** As above, once the update that stands for a gap has come, which would prove nothing. */
async function expectRestored(subscribers, tool) {
  await expectUpdates(subscribers, tool);
  await expectUpdates(subscribers, tool);
}

describe.each(ERAS)('subscriptions to a %s server', (serverEra) => {
  test('hold for a URI that is listed with a secret masked', async () => {
    const entry = { ...sdkServer('protocol', serverEra), env: { DB_PASSWORD: '//readme' } };
    const url = `${(await testYard({ mcp_servers: { s: entry } }).serve()).url}/mcp`;
    await (await rawClient(url)).call('s_pid');
    await expectUpdates([await subscriber(url, 'legacy', 'doc:[masked]')], 's_touch', 'doc:[masked]');
  });

  test('and so does the completion of such a template', async () => {
    const entry = { ...sdkServer('protocol', serverEra), env: { DB_PASSWORD: 'te://{id}' } };
    const client = await connect(`${(await testYard({ mcp_servers: { s: entry } }).serve()).url}/mcp`);
    const request = { ref: { type: 'ref/resource', uri: 'no[masked]' }, argument: { name: 'id', value: 'x' } };
    expect((await client.complete(request)).completion.values).toEqual([expect.stringMatching(/^x/)]);
  });

  test('reach clients of both eras, and outlast a crash, a changed entry and each other', async () => {
    const entry = sdkServer('protocol', serverEra);
    const yard = testYard({ mcp_servers: { s: entry } });
    const url = `${(await yard.serve()).url}/mcp`;
    await (await rawClient(url)).call('s_pid');
    const both = await Promise.all(ERAS.map((era) => subscriber(url, era)));
    const bystander = await subscriber(url, 'modern', 'doc://token');
    const { client } = both[0];
    await expectUpdates(both, 's_touch');
    expect(bystander.heard).not.toContain(README);

    await callText(client, 's_crash');
    await expectRestored(both, 's_touch');

    const pid = await callText(client, 's_pid');
    yard.write('toolyard.yaml', { mcp_servers: { s: { ...entry, env: { CHANGED: 'yes' } } } });
    await expect.poll(() => callText(client, 's_pid')).not.toBe(pid);
    await expectRestored(both, 's_touch');

    await both[0].stop();
    await expectUpdates([both[1]], 's_touch');
    both[0].heard.length = 0;
    await expectUpdates([both[1]], 's_touch');
    expect(both[0].heard).toEqual([]);

    await callText(client, 's_grow', { name: 'more' });
    for (const { heard } of both)
      await expect.poll(() => heard).toEqual(expect.arrayContaining(['prompts', 'resources']));
  });

  test('come back after it restarts on its port, without a call to prompt that', async () => {
    const remote = await sdkServerOverHttp('protocol', serverEra);
    onTestFinished(remote.stop);
    const url = `${(await testYard({ mcp_servers: { s: { url: remote.url } } }).serve()).url}/mcp`;
    const both = await Promise.all(ERAS.map((era) => subscriber(url, era)));
    await expectUpdates(both, 's_touch');
    await remote.stop();
    for (const { heard } of both) heard.length = 0;
    onTestFinished((await sdkServerOverHttp('protocol', serverEra, remote.port)).stop);
    await expect.poll(() => both.every(({ heard }) => heard.includes(README))).toBe(true);
    await expectUpdates(both, 's_touch');
  });
});

test('an update comes under the URI that was subscribed to, and subscriptions are bounded', async () => {
  const mcp_servers = { a: sdkServer('protocol', 'legacy'), b: sdkServer('protocol', 'modern') };
  const url = `${(await testYard({ mcp_servers, limits: { max_subscriptions: 2, max_sessions: 2 } }).serve()).url}/mcp`;
  const raw = await rawClient(url, 'modern');
  await Promise.all([raw.call('a_pid'), raw.call('b_pid')]);
  const qualified = `toolyard://servers/b/${README}`;
  const both = await Promise.all(ERAS.map((era) => subscriber(url, era, qualified)));
  await expectUpdates(both, 'b_touch', qualified);

  await both[0].client.subscribeResource({ uri: 'note://1' });
  await expect(both[0].client.subscribeResource({ uri: 'note://2' })).rejects.toThrow('max_subscriptions');
  const notifications = { resourceSubscriptions: ['note://1', 'note://2', 'note://3'] };
  expect((await raw.request('subscriptions/listen', { notifications })).reply.error.code).toBe(-32602);
  const stream = await both[1].client.listen({ resourceSubscriptions: [README, 'none://here'] });
  expect(stream.honoredFilter).toEqual({ resourceSubscriptions: [README] });
  const oneMore = await raw.request('subscriptions/listen', { notifications: {} });
  expect(oneMore.reply.error.message).toContain('max_sessions');
});
