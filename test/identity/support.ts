import { onTestFinished } from 'vitest';
import { apiAt } from '../support/api.ts';
import { MODERN_META, POST_HEADERS, post } from '../support/raw.ts';
import { scripted } from '../support/servers.ts';
import { Visitor } from '../support/visitor.ts';

export const TWO_VIEWS = {
  mcp_servers: { s: scripted() },
  tool_views: {
    default: { description: 'Everyday tools', tools: { s: { echo: {}, wait: {} } } },
    other: { include_all: true },
  },
};

export const bearer = (secret: string) => ({ authorization: `Bearer ${secret}` });

function modern(method: string, params = {}) {
  const body = { jsonrpc: '2.0', id: 1, method, params: { ...params, _meta: MODERN_META } };
  const mirrored = { 'mcp-method': method, ...(params.name && { 'mcp-name': params.name }) };
  return { body, headers: { 'mcp-protocol-version': '2026-07-28', ...mirrored } };
}

export function request(url: string, secret: string, method = 'tools/list', params = {}) {
  const { body, headers } = modern(method, params);
  return post(url, body, { ...headers, ...bearer(secret) });
}

export const statusAt = async (url: string, secret: string) => (await request(url, secret)).status;

/** Opens a stream and keeps reading it. */
export async function hold(url: string, init: RequestInit) {
  const abort = new AbortController();
  onTestFinished(() => abort.abort());
  const response = await fetch(url, { ...init, signal: abort.signal });
  if (response.status !== 200) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  const stream = { isOpen: true, text: '' };
  const read = async () => {
    for await (const text of response.body.pipeThrough(new TextDecoderStream())) stream.text += text;
  };
  const end = () => Object.assign(stream, { isOpen: false });
  read().then(end, end);
  return stream;
}

export function listen(url: string, secret: string) {
  const { body, headers } = modern('subscriptions/listen', { notifications: { toolsListChanged: true } });
  const all = { ...POST_HEADERS, ...headers, ...bearer(secret) };
  return hold(url, { method: 'POST', body: JSON.stringify(body), headers: all });
}

export async function openSession(url: string, secret: string) {
  const params = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'raw', version: '1' } };
  const opened = await post(url, { jsonrpc: '2.0', id: 0, method: 'initialize', params }, bearer(secret));
  return { ...POST_HEADERS, ...bearer(secret), 'mcp-session-id': opened.headers.get('mcp-session-id') };
}

/** One of each kind of stream that a credential can hold on the default view. */
export async function everyStream(url: string, secret: string) {
  return [
    await hold(`${url}/mcp`, { headers: await openSession(`${url}/mcp`, secret) }),
    await listen(`${url}/mcp`, secret),
    await hold(`${url}/sse`, { headers: bearer(secret) }),
  ];
}

export const openCount = (streams) => streams.filter(({ isOpen }) => isOpen).length;

/** Adds a user and signs them in. */
export async function member(url: string, name: string, grant = { views: ['default'] }) {
  const api = apiAt(url);
  await api('users.add', { name, ...grant });
  return Visitor.through(url, (await api('console.link', { user: name })).url);
}
