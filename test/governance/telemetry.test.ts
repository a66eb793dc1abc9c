import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { apiAt } from '../support/api.ts';
import { callText, connect } from '../support/clients.ts';
import { rawClient } from '../support/raw.ts';
import { scripted } from '../support/servers.ts';
import { ADMIN_KEY, KEY, testYard } from '../support/yard.ts';
import { runSql } from './support.ts';

const SECRET = 'canary-0123456789';
const [TRACE, PARENT] = ['4bf92f3577b34da6a3ce929d0e0e4736', '00f067aa0ba902b7'];
const traceparent = `00-${TRACE}-${PARENT}-01`;

async function receiver() {
  const exports = [];
  const server = createServer(async (request, response) => {
    exports.push({ path: request.url, headers: request.headers, body: await buffer(request) });
    response.end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close());
  return { exports, OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${server.address().port}` };
}

test("spans continue the caller's trace, reach the server, and are sent before the gateway ends", async () => {
  const { exports, ...endpoint } = await receiver();
  const env = { ...endpoint, OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json', OTEL_SERVICE_NAME: 'gate' };
  const serving = await testYard({ mcp_servers: { s: scripted() } }, env).serve();
  const client = await rawClient(`${serving.url}/mcp`);
  const { text } = await client.request('tools/call', {
    name: 's_request',
    arguments: { a: SECRET },
    _meta: { traceparent },
  });
  await client.send({ jsonrpc: '2.0', id: 2, method: 'tools/call', params: { name: 's_crash' } }, { traceparent });
  const headers = { authorization: `Bearer ${KEY}`, traceparent };
  await fetch(`${serving.url}/v1/tools/s_count/invoke`, { method: 'POST', headers });
  await serving.stop();
  const resources = exports.flatMap(({ body }) => JSON.parse(body).resourceSpans);
  const spans = resources.flatMap(({ scopeSpans }) => scopeSpans[0].spans);
  const continued = { traceId: TRACE, parentSpanId: PARENT };
  expect(spans).toMatchObject([
    { ...continued, name: 'tools/call s_request', events: [{ name: 'mcp.tool.start' }, { name: 'mcp.tool.done' }] },
    { ...continued, status: { code: 2 }, events: [{ name: 'mcp.tool.start' }, { name: 'mcp.tool.crash' }] },
    { ...continued, name: 'tools/call s_count' },
  ]);
  const tagsOf = ({ attributes }) => Object.fromEntries(attributes.map(({ key, value }) => [key, value.stringValue]));
  expect(tagsOf(spans[0])).toMatchObject({ 'toolyard.server': 's', 'toolyard.view': 'default', 'toolyard.risk': 'L3' });
  expect(tagsOf(resources[0].resource)['service.name']).toBe('gate');
  expect(text).toContain(`00-${TRACE}-${spans[0].spanId}-01`);
  expect(JSON.stringify(spans)).not.toContain(SECRET);
});

test('protobuf is the default, headers are sent, and OTEL_SDK_DISABLED sends nothing', async () => {
  const { exports, ...endpoint } = await receiver();
  const yard = testYard({ mcp_servers: { s: scripted() } }, { ...endpoint, OTEL_EXPORTER_OTLP_HEADERS: 'x-team=red' });
  await yard.exec(['call', 's_count', ...yard.workspaceArgs], { env: { OTEL_SDK_DISABLED: 'true' } });
  await yard.run('call', 's_count');
  expect(exports).toMatchObject([
    { path: '/v1/traces', headers: { 'content-type': 'application/x-protobuf', 'x-team': 'red' } },
  ]);
  expect(exports[0].body.includes('mcp.tool.done')).toBe(true);
});

test('metrics need a key and keep text in labels, and readiness follows the servers', async () => {
  const servers = { 'a"b\\': { ...scripted(), prefix: '' }, gone: { command: 'no-such-program' } };
  const yard = testYard({ mcp_servers: servers });
  const { url } = await yard.serve();
  const client = await rawClient(`${url}/mcp`);
  for (const name of ['count', 'count', 'x"} 1\nfake_metric 1']) await client.call(name);
  const scrape = (key) => fetch(`${url}/metrics`, { headers: key && { authorization: `Bearer ${key}` } });
  expect((await scrape()).status).toBe(401);
  const [all, own] = await Promise.all([ADMIN_KEY, KEY].map(async (key) => (await scrape(key)).text()));
  expect(own).toContain('toolyard_calls_total{view="default",server="a\\"b\\\\",tool="count",outcome="ok"} 2\n');
  expect(own).toContain('tool="count",le="+Inf"} 2\n');
  expect(own).not.toContain('gone');
  expect(all).toContain('toolyard_server_up{server="gone"} 0\n');
  expect(all).not.toContain('fake_metric');
  const readiness = async () => {
    const response = await fetch(`${url}/readyz`);
    return [response.status, (await response.json()).status];
  };
  expect(await readiness()).toEqual([200, 'degraded']);
  yard.write('toolyard.yaml', { mcp_servers: { gone: servers.gone } });
  await expect.poll(readiness).toEqual([503, 'unavailable']);
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
});

test('the audit log pages, filters, keeps content on request, draws series and forgets', async () => {
  const mcp_servers = { s: { ...scripted(), env: { API_TOKEN: SECRET } } };
  const yard = testYard({ mcp_servers, audit: { arguments: true, results: true, retention_days: 2 } });
  await yard.run('call', 's_count');
  await runSql(yard, `update audit set time = time - ${3 * 86_400_000}`);
  const { url } = await yard.serve();
  const [client, admin] = [await connect(`${url}/mcp`), apiAt(url)];
  await callText(client, 's_echo', { message: `plain-words ${SECRET}` });
  await callText(client, 's_fail', { error: { code: 1, message: 'no' } }).catch(() => {});
  await admin('secrets.set', { name: 'NEW', value: 'another-canary' });
  const [failed, echoed] = await admin('audit.list', { since: '1h' });
  expect(echoed).toMatchObject({
    arguments: { message: 'plain-words [masked]' },
    result: { content: [{ text: 'plain-words [masked]' }] },
  });
  expect(await admin('audit.list', { limit: 1, before: failed.id })).toEqual([echoed]);
  expect(await admin('audit.list', { after: echoed.id, server: 's' })).toEqual([failed]);
  expect(await admin('audit.list', { kind: 'admin' })).toMatchObject([{ tool: 'secrets.set', reason: 'name: NEW' }]);
  const { points } = await admin('audit.series', { since: '1h', buckets: 2 });
  expect(points).toMatchObject([
    { calls: 0, mean_ms: null },
    { calls: 2, errors: 1, refused: 0 },
  ]);
  expect(readFileSync(join(yard.stateDir, 'toolyard.db-wal')).includes('plain-words')).toBe(false);
  await expect.poll(() => admin('audit.list', {})).toHaveLength(2);
});

test('the standard settings for sampling and batching apply', async () => {
  const { exports, ...endpoint } = await receiver();
  const sampling = { OTEL_TRACES_SAMPLER: 'parentbased_traceidratio', OTEL_TRACES_SAMPLER_ARG: '0' };
  const batching = { OTEL_BSP_MAX_EXPORT_BATCH_SIZE: '1', OTEL_BSP_SCHEDULE_DELAY: '600000' };
  const env = { ...endpoint, ...sampling, ...batching, OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json' };
  const serving = await testYard({ mcp_servers: { s: scripted() } }, env).serve();
  const client = await rawClient(`${serving.url}/mcp`);
  await client.call('s_count');
  for (const name of ['s_echo', 's_about']) await client.request('tools/call', { name, _meta: { traceparent } });
  await serving.stop();
  const namesIn = ({ body }) => JSON.parse(body).resourceSpans[0].scopeSpans[0].spans.map(({ name }) => name);
  expect(exports.map(namesIn).sort()).toEqual([['tools/call s_about'], ['tools/call s_echo']]);
});
