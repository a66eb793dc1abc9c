import type { ServerResponse } from 'node:http';
import { ErrorCode, type RpcError } from '../../protocol/errors.ts';
import type { Encoded } from '../../protocol/jsonrpc.ts';
import type { Era } from '../../protocol/revisions.ts';
import type { Outlet } from '../mcp/exchange.ts';
import { sendJson } from './reply.ts';

const STREAM_HEADERS = { 'content-type': 'text/event-stream', 'cache-control': 'no-cache', 'x-accel-buffering': 'no' };

/** A client with this much unread is cut off, so that it cannot take the gateway's memory. */
const MAX_UNREAD_BYTES = 8 * 1024 * 1024;
/** On HTTP+SSE replies share one stream, so a few large ones at once are no sign of a client that does not read. */
const LARGE_MESSAGES = 4;
const STALLED_BEATS = 8;

const MODERN_STATUS = new Map<number, number>([
  [ErrorCode.methodNotFound, 404],
  [ErrorCode.headerMismatch, 400],
  [ErrorCode.missingCapability, 400],
  [ErrorCode.unsupportedRevision, 400],
]);

/** One HTTP response. It is plain JSON unless something comes before the reply, and an event stream from then on. */
export class HttpOutlet implements Outlet {
  readonly #response: ServerResponse;
  readonly #era: Era;
  #isStream = false;
  #quietBeats = 0;
  #largestMessage = 0;

  constructor(response: ServerResponse, era: Era) {
    this.#response = response;
    this.#era = era;
  }

  get headers(): object {
    return this.#response.req.headers;
  }

  /** Whether the reply is complete, but has not all left yet. */
  get isSending(): boolean {
    return this.#response.writableEnded && !this.#response.writableFinished;
  }

  /** Turns the response into an event stream now. */
  open(): void {
    if (this.#isStream) return;
    this.#isStream = true;
    this.#response.writeHead(200, STREAM_HEADERS).flushHeaders();
  }

  send(message: Encoded, event = 'message'): boolean {
    const response = this.#response;
    if (response.writableEnded || response.destroyed || !this.#mayStream()) return false;
    const unread = response.writableLength;
    if (unread > MAX_UNREAD_BYTES + LARGE_MESSAGES * this.#largestMessage) {
      response.destroy();
      return false;
    }
    this.open();
    this.#quietBeats = 0;
    response.cork();
    // Each write is a chunk of its own, which a client may get by itself.
    const head = `event: ${event}\ndata: `;
    const parts = typeof message === 'string' ? [`${head}${message}\n\n`] : [head, ...message, '\n\n'];
    for (const part of parts) response.write(part);
    this.#largestMessage = Math.max(this.#largestMessage, response.writableLength - unread);
    response.uncork();
    return true;
  }

  end(reply?: Encoded, error?: RpcError): void {
    const response = this.#response;
    if (response.writableEnded || response.destroyed) return;
    this.#quietBeats = 0;
    if (this.#isStream) {
      if (reply !== undefined) this.send(reply);
      response.end();
    } else if (reply === undefined) {
      response.writeHead(202, { 'content-length': 0 }).end();
    } else {
      sendJson(response, (error && this.#era === 'modern' && MODERN_STATUS.get(error.code)) || 200, reply);
    }
  }

  /** Keeps proxies from cutting a quiet response, and ends one whose client has stopped reading. */
  beat(): void {
    const response = this.#response;
    this.#quietBeats++;
    if (response.writableEnded) {
      if (this.#quietBeats > STALLED_BEATS) response.destroy();
    } else if ((this.#isStream || this.#quietBeats > 1) && this.#mayStream()) {
      this.open();
      response.write(':\n\n');
    }
  }

  #mayStream(): boolean {
    return this.#isStream || /text\/event-stream|\*\/\*/.test(this.#response.req.headers.accept ?? '*/*');
  }
}
