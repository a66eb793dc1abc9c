import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { KEY } from '../../test/support/yard.ts';
import { mustInclude, perSecond } from './bench.ts';

export interface Answer {
  head: string;
  body: Buffer;
}

/** One keep-alive connection that reads answers with a length. An HTTP library would cost more than the gateway. */
export class Wire {
  readonly #socket: Socket;
  readonly #start: string;
  #waiter: { resolve(answer: Answer): void; reject(error: Error): void } | undefined;
  #parts: Buffer[] = [];
  #head = '';
  #missing = 0;

  constructor(address: string, key: string = KEY) {
    const { hostname, port, host, pathname, search } = new URL(address);
    const headers = `host: ${host}\r\nauthorization: Bearer ${key}\r\ncontent-type: application/json\r\n`;
    this.#start = `POST ${pathname}${search} HTTP/1.1\r\n${headers}accept: application/json\r\n`;
    this.#socket = connect({ host: hostname, port: Number(port), noDelay: true });
    this.#socket.on('data', (chunk: Buffer) => this.#take(chunk));
    this.#socket.on('error', () => {}).on('close', () => this.#waiter?.reject(new Error('The connection closed')));
  }

  /** `headers` are whole lines. */
  post(value: object, headers = ''): Promise<Answer> {
    const body = JSON.stringify(value);
    this.#socket.write(`${this.#start}${headers}content-length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
    return new Promise((resolve, reject) => {
      this.#waiter = { resolve, reject };
    });
  }

  /** Turns the connection into a session's event stream, and reads no further. */
  async openStream(headers: string): Promise<void> {
    const start = this.#start.replace('POST', 'GET').replace('accept: application/json', 'accept: text/event-stream');
    this.#socket.removeAllListeners('data').write(`${start}${headers}\r\n`);
    mustInclude((await once(this.#socket, 'data'))[0], '200 OK');
  }

  close(): void {
    this.#socket.destroy();
  }

  #take(chunk: Buffer): void {
    let part = chunk;
    if (this.#head === '') {
      const bodyStart = chunk.indexOf('\r\n\r\n') + 4;
      this.#head = chunk.toString('latin1', 0, bodyStart);
      this.#missing = Number(/content-length: (\d+)/i.exec(this.#head)?.[1]);
      part = chunk.subarray(bodyStart);
    }
    this.#parts.push(part);
    this.#missing -= part.length;
    if (this.#missing > 0) return;
    const answer = { head: this.#head, body: Buffer.concat(this.#parts) };
    this.#head = '';
    this.#parts = [];
    if (this.#missing === 0) this.#waiter?.resolve(answer);
    else this.#waiter?.reject(new Error(`An answer without a length: ${answer.head}`));
  }
}

export interface McpWire {
  /** Resolves to the bytes of the reply. */
  request(method: string, params?: Record<string, unknown>): Promise<Buffer>;
  close(): void;
}

const MODERN = '2026-07-28';
const _meta = { 'io.modelcontextprotocol/protocolVersion': MODERN, 'io.modelcontextprotocol/clientCapabilities': {} };

export async function openMcp(url: string, era: 'legacy' | 'modern' = 'legacy', key?: string): Promise<McpWire> {
  const wire = new Wire(url, key);
  let session = '';
  let id = 0;
  if (era === 'legacy') {
    const params = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'bench', version: '1' } };
    const { head } = await wire.post({ jsonrpc: '2.0', id, method: 'initialize', params });
    session = `mcp-session-id: ${/mcp-session-id: (\S+)/i.exec(head)?.[1]}\r\n`;
  }
  const request: McpWire['request'] = async (method, params = {}) => {
    const message = { jsonrpc: '2.0', id: ++id, method, params };
    if (era === 'legacy') return (await wire.post(message, session)).body;
    const mirrored = `mcp-protocol-version: ${MODERN}\r\nmcp-method: ${method}\r\nmcp-name: ${params.name ?? params.uri}\r\n`;
    return (await wire.post({ ...message, params: { ...params, _meta } }, mirrored)).body;
  };
  return { request, close: () => wire.close() };
}

export interface Load {
  url: string;
  seconds: number;
  clients?: number;
  era?: 'legacy' | 'modern';
  key?: string;
  method?: string;
  params?: Record<string, unknown>;
  /** Text that every reply must hold. */
  expect: string;
}

/** Requests per second from clients that each wait for one reply before they send the next. */
export async function mcpRate(load: Load): Promise<number> {
  const { url, seconds, clients = 16, era, key, method = 'tools/call', params, expect } = load;
  const wires = await Promise.all(Array.from({ length: clients }, () => openMcp(url, era, key)));
  try {
    return await perSecond(wires, seconds, async (wire) => mustInclude(await wire.request(method, params), expect));
  } finally {
    for (const wire of wires) wire.close();
  }
}
