import type { Era } from './clients.ts';
import { KEY } from './yard.ts';

export const MODERN_META = {
  'io.modelcontextprotocol/protocolVersion': '2026-07-28',
  'io.modelcontextprotocol/clientCapabilities': {},
};

export const POST_HEADERS = {
  authorization: `Bearer ${KEY}`,
  'content-type': 'application/json',
  accept: 'application/json, text/event-stream',
};

/** Sends bytes as they are, and returns the bytes that came back beside their messages. */
export async function post(url: string, body: string | Buffer | object, headers = {}, signal?: AbortSignal) {
  const bytes = typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body);
  const response = await fetch(url, { method: 'POST', body: bytes, headers: { ...POST_HEADERS, ...headers }, signal });
  const text = await response.text();
  const isStream = response.headers.get('content-type') === 'text/event-stream';
  const texts = isStream ? [...text.matchAll(/^data: (.*)$/gm)].map(([, data]) => data) : [text].filter(Boolean);
  const messages = texts.map((each) => JSON.parse(each));
  return { status: response.status, headers: response.headers, text, messages, reply: messages.at(-1) };
}

/** A client without the SDK, for checks on ids, headers and bytes. */
export async function rawClient(url: string, era: Era = 'legacy', protocolVersion = '2025-11-25') {
  const headers: Record<string, string> = { 'mcp-protocol-version': era === 'modern' ? '2026-07-28' : protocolVersion };
  if (era === 'legacy') {
    const params = { protocolVersion, capabilities: {}, clientInfo: { name: 'raw', version: '1' } };
    const opened = await post(url, { jsonrpc: '2.0', id: 0, method: 'initialize', params });
    headers['mcp-session-id'] = opened.headers.get('mcp-session-id');
    await post(url, { jsonrpc: '2.0', method: 'notifications/initialized' }, headers);
  }
  const request = (method: string, given = {}, { id = 1, signal = undefined } = {}) => {
    if (era === 'legacy') return post(url, { jsonrpc: '2.0', id, method, params: given }, headers, signal);
    const params = { ...given, _meta: { ...MODERN_META, ...given._meta } };
    const name = given.name ?? given.uri;
    const mirrored = { ...headers, 'mcp-method': method, ...(name && { 'mcp-name': name }) };
    return post(url, { jsonrpc: '2.0', id, method, params }, mirrored, signal);
  };
  return {
    headers,
    request,
    call: (name: string, args = {}) => request('tools/call', { name, arguments: args }),
    send: (body, more = {}) => post(url, body, { ...headers, ...more }),
  };
}
