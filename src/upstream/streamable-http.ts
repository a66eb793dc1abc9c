import { setTimeout as sleep } from 'node:timers/promises';
import { encodeHeaderValue, mirroredName } from '../protocol/headers.ts';
import { decode } from '../protocol/jsonrpc.ts';
import { eraOf, MODERN, type Revision } from '../protocol/revisions.ts';
import { HttpFailure, ServerFailure, SessionLost } from './failure.ts';
import { HttpClient, type HttpHandler, type HttpRequest, type Remote } from './http-client.ts';
import { StreamPosition } from './resumption.ts';
import type { DialContext } from './server.ts';
import type { Outgoing, Receiver, Transport } from './transport.ts';

const NOTHING = Buffer.alloc(0);
const REOPEN_MS = 500;
const LONGEST_REOPEN_MS = 30_000;
const GOODBYE_MS = 500;

/** Streamable HTTP in both eras: a POST for each message, answered with JSON or an event stream. */
export class StreamableHttpTransport implements Transport {
  readonly name = 'http';
  readonly #client: HttpClient;
  readonly #context: DialContext;
  readonly #receiver: Receiver;
  #session: string | undefined;
  #stopListening: (() => void) | undefined;

  constructor(remote: Remote, context: DialContext, receiver: Receiver) {
    this.#client = new HttpClient(remote);
    this.#context = context;
    this.#receiver = receiver;
  }

  send(message: Outgoing): () => void {
    const { id, method, revision } = message;
    const receiver = this.#receiver;
    const session = method === 'initialize' ? undefined : this.#session;
    const position = new StreamPosition();
    let isResumed = false;
    /** A stream that ends unanswered is taken up where it stopped, if its server allows. The request is not sent again. */
    const interrupted = (failure: ServerFailure): void => {
      if (id === undefined || !receiver.isWaitingFor(id)) return;
      if (revision === MODERN || !position.mayResume()) return receiver.fail(id, failure);
      const headers = streamHeaders(revision, session ?? this.#session, position);
      const resume = (): void => {
        isResumed = true;
        if (receiver.isWaitingFor(id)) drop = this.#client.send(this.#request('GET', headers), handler);
      };
      setTimeout(resume, position.retryMs).unref();
    };
    const handler: HttpHandler = {
      start: (status, headers) => {
        message.delivered?.();
        if (method === 'initialize' && status === 200 && !isResumed)
          this.#session = headers['mcp-session-id']?.toString();
      },
      event: (event) => {
        position.saw(event);
        if (event.data !== '') receiver.receive(Buffer.from(event.data), id);
        // Some servers never end a resumed stream.
        if (isResumed && id !== undefined && !receiver.isWaitingFor(id)) drop();
      },
      retry: (milliseconds) => position.retryAfter(milliseconds),
      end: (status, body) => {
        if (status < 300 && body.length > 0 && id !== undefined) receiver.receive(body, id);
        if (id === undefined || !receiver.isWaitingFor(id)) return;
        if (status < 300) interrupted(new ServerFailure('lost', 'ended its response without an answer'));
        else if (isResumed)
          receiver.fail(id, new ServerFailure('lost', `would not resume its stream (HTTP ${status})`));
        else receiver.fail(id, this.#refusal(id, status, body, session));
      },
      overflow: () => receiver.overflow(NOTHING, id),
      fail: (failure) => {
        message.delivered?.();
        if (failure.kind === 'lost') return interrupted(failure);
        const lost = new ServerFailure('lost', failure.message);
        if (id !== undefined) receiver.fail(id, isResumed ? lost : failure);
        if (failure.kind === 'unreachable') receiver.closed(lost);
      },
    };
    let drop = this.#client.send(this.#request('POST', postHeaders(message, session), message.text), handler);
    return () => drop();
  }

  listen(revision: Revision, delay = REOPEN_MS, earlier?: StreamPosition): void {
    this.#stopListening?.();
    const opened = performance.now();
    const position = earlier ?? new StreamPosition();
    const reopen = (from = position): void => {
      const next = performance.now() - opened > REOPEN_MS * 2 ? REOPEN_MS : Math.min(delay * 2, LONGEST_REOPEN_MS);
      const timer = setTimeout(() => this.listen(revision, next, from), next).unref();
      this.#stopListening = () => clearTimeout(timer);
    };
    this.#stopListening = this.#client.send(this.#request('GET', streamHeaders(revision, this.#session, position)), {
      event: (event) => {
        position.saw(event);
        if (event.data !== '') this.#receiver.receive(Buffer.from(event.data));
      },
      end: (status) => {
        if (status === 200) reopen();
        else if (status === 409 || status >= 500) reopen(new StreamPosition());
        // The first time, any other refusal means that the server offers no such stream.
        else if (earlier && (status === 400 || status === 404)) this.#receiver.sessionLost?.();
      },
      overflow: () => reopen(new StreamPosition()),
      fail: (failure) => (failure.kind === 'unreachable' ? this.#receiver.closed(failure) : reopen()),
    });
  }

  async close(): Promise<void> {
    this.#stopListening?.();
    if (this.#session !== undefined) await Promise.race([this.#endSession(), sleep(GOODBYE_MS, null, { ref: false })]);
    await this.#client.close();
  }

  #endSession(): Promise<unknown> {
    return new Promise((done) => {
      const handler: HttpHandler = { end: done, overflow: () => done(null), fail: done };
      this.#client.send(this.#request('DELETE', sessionHeaders(undefined, this.#session)), handler);
    });
  }

  #request(method: HttpRequest['method'], headers: Record<string, string>, body?: string): HttpRequest {
    return { method, headers, body, maxBytes: this.#context.limits().max_server_message_bytes };
  }

  /** An HTTP error that carries a JSON-RPC answer to the request is that answer. */
  #refusal(id: number, status: number, body: Buffer, session: string | undefined): Parameters<Receiver['fail']>[1] {
    const message = decode(body, this.#context.limits().max_json_depth);
    const error = !Array.isArray(message) && message.kind === 'error' ? message : undefined;
    const isAnswer = error?.id === id && status !== 401 && status !== 403;
    const detail = this.#context.output.excerpt(error?.error.message ?? body.toString());
    const isForgotten = status === 404 || (status === 400 && (!isAnswer || /session|initializ/i.test(detail)));
    if (session !== undefined && isForgotten) return new SessionLost(status, detail);
    return isAnswer ? error.error : new HttpFailure(status, detail);
  }
}

function sessionHeaders(revision: Revision | undefined, session: string | undefined): Record<string, string> {
  const headers: Record<string, string> = {};
  if (revision !== undefined) headers['mcp-protocol-version'] = revision;
  if (session !== undefined) headers['mcp-session-id'] = session;
  return headers;
}

function streamHeaders(
  revision: Revision | undefined,
  session: string | undefined,
  position: StreamPosition,
): Record<string, string> {
  return { accept: 'text/event-stream', ...sessionHeaders(revision, session), ...position.headers };
}

function postHeaders(
  { revision, method, params, headers: mirrored }: Outgoing,
  session: string | undefined,
): Record<string, string> {
  const headers = sessionHeaders(revision, session);
  headers['content-type'] = 'application/json';
  headers.accept = 'application/json, text/event-stream';
  if (revision === undefined || eraOf(revision) === 'legacy' || method === undefined) return headers;
  headers['mcp-method'] = method;
  const name = params && mirroredName(method, params);
  if (name !== undefined) headers['mcp-name'] = encodeHeaderValue(name);
  return Object.assign(headers, mirrored);
}
