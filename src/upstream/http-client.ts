import { createParser, type EventSourceMessage } from 'eventsource-parser';
import type { Dispatcher } from 'undici';
import { codeOf, messageOf } from '../protocol/fault.ts';
import { ServerFailure } from './failure.ts';
import { dispatcherFor } from './network.ts';
import type { TokenSource } from './oauth/token-source.ts';

/** A remote server's address, with every reference already resolved. */
export interface Remote {
  url: URL;
  /** With names in lower case. */
  headers: Record<string, string>;
  environment: NodeJS.ProcessEnv;
  /** Present when the server takes OAuth tokens, or may turn out to. */
  tokens?: TokenSource;
}

export type ResponseHeaders = Record<string, string | string[] | undefined>;

export interface HttpRequest {
  method: 'GET' | 'POST' | 'DELETE';
  /** Default: that of the server's URL. */
  path?: string;
  headers: Record<string, string>;
  body?: string;
  maxBytes: number;
}

/** Exactly one of `end`, `overflow` and `fail` is called, unless the request is dropped first. */
export interface HttpHandler {
  start?(status: number, headers: ResponseHeaders): void;
  /** The events of a successful event stream. Any other body comes whole, in `end`. */
  event?(event: EventSourceMessage): void;
  /** How long the server wants to be left before a stream is opened again. */
  retry?(milliseconds: number): void;
  end(status: number, body: Buffer): void;
  overflow(): void;
  fail(failure: ServerFailure): void;
}

const MOST_REDIRECTS = 3;

const isRefusal = (status: number): boolean => status === 401 || status === 403;

/** Takes a redirect or a refusal, after which the request may be sent again. */
type Follow = (status: number, headers: ResponseHeaders) => void;

/** Requests to one origin. A redirect is followed only within it, so credentials go nowhere else. */
export class HttpClient {
  readonly #remote: Remote;
  readonly #origin: string;
  readonly #dispatcher: Dispatcher;
  #path: string;
  /** The last one sent. */
  #token: string | undefined;

  constructor(remote: Remote) {
    this.#remote = remote;
    this.#origin = remote.url.origin;
    this.#path = remote.url.pathname + remote.url.search;
    this.#dispatcher = dispatcherFor(remote.url, remote.environment);
  }

  /** Returns the way to drop the request. */
  send(request: HttpRequest, handler: HttpHandler): () => void {
    const headers = { ...this.#remote.headers, ...request.headers };
    // A goodbye is not worth a new token.
    const tokens = request.method === 'DELETE' ? undefined : this.#remote.tokens;
    let path = request.path ?? this.#path;
    let token: string | undefined;
    let redirects = 0;
    let refusals = 0;
    const dispatch = (current: string | undefined | Promise<string | undefined>): void => {
      if (current instanceof Promise) return void current.then(dispatch, (error) => reader.fail(error));
      token = current;
      this.#token = current;
      if (current !== undefined) headers.authorization = `Bearer ${current}`;
      const options = { origin: this.#origin, path, method: request.method, headers, body: request.body };
      this.#dispatcher.dispatch(options, reader);
    };
    const follow = (status: number, { location, 'www-authenticate': challenge }: ResponseHeaders): void => {
      if (isRefusal(status)) {
        const refusal = { status, challenge: challenge?.toString(), token, earlier: refusals++ };
        const retry = (isWorthIt: boolean): void => (isWorthIt ? dispatch(tokens?.current()) : reader.deliver());
        return tokens ? void tokens.refused(refusal).then(retry, (error) => reader.fail(error)) : reader.deliver();
      }
      const next = this.pathOf(String(location));
      if (next === undefined || ++redirects > MOST_REDIRECTS) {
        const where = next === undefined ? 'to another origin. Put the new address in its "url"' : 'in a loop';
        return handler.fail(new ServerFailure('rejected', `redirects ${where}`));
      }
      if (request.path === undefined) this.#path = next;
      path = next;
      dispatch(token);
    };
    const reader = new ResponseReader(handler, request.maxBytes, follow);
    dispatch(tokens ? tokens.current() : this.#token);
    return () => reader.drop();
  }

  /** The path of an address that the server gave, or nothing when it leads to another origin. */
  pathOf(address: string): string | undefined {
    const url = URL.parse(address, this.#origin + this.#path);
    return url?.origin === this.#origin ? url.pathname + url.search : undefined;
  }

  close(): Promise<void> {
    return this.#dispatcher.destroy();
  }
}

class ResponseReader implements Dispatcher.DispatchHandler {
  readonly #handler: HttpHandler;
  readonly #maxBytes: number;
  readonly #follow: Follow;
  #controller: Dispatcher.DispatchController | undefined;
  #dropped = false;
  #status = 0;
  /** Those of an answer that is to be followed, and that the handler has not been told of. */
  #heldHeaders: ResponseHeaders | undefined;
  #feed: ((chunk: Buffer) => void) | undefined;
  #chunks: Buffer[] = [];
  #size = 0;

  constructor(handler: HttpHandler, maxBytes: number, follow: Follow) {
    this.#handler = handler;
    this.#maxBytes = maxBytes;
    this.#follow = follow;
  }

  drop(): void {
    this.#dropped = true;
    this.#controller?.abort(new Error('dropped'));
  }

  /** Lets a refusal stand. */
  deliver(): void {
    if (this.#dropped) return;
    this.#handler.start?.(this.#status, this.#heldHeaders ?? {});
    this.#handler.end(this.#status, Buffer.concat(this.#chunks, this.#size));
  }

  /** There is no token to send the request with. */
  fail(error: unknown): void {
    if (this.#dropped) return;
    this.#handler.fail(
      error instanceof ServerFailure ? error : new ServerFailure('rejected', `has no token: ${messageOf(error)}`),
    );
  }

  onRequestStart(controller: Dispatcher.DispatchController): void {
    this.#controller = controller;
    if (this.#dropped) this.drop();
  }

  onResponseStart(_controller: unknown, status: number, headers: ResponseHeaders): void {
    this.#status = status;
    if (this.#heldHeaders) [this.#chunks, this.#size] = [[], 0];
    const isRedirect = (status === 307 || status === 308) && headers.location !== undefined;
    this.#heldHeaders = isRedirect || isRefusal(status) ? headers : undefined;
    if (this.#heldHeaders) return;
    this.#handler.start?.(status, headers);
    const isStream = status === 200 && String(headers['content-type']).toLowerCase().startsWith('text/event-stream');
    if (isStream) this.#feed = this.#eventFeed();
  }

  onResponseData(_controller: unknown, chunk: Buffer): void {
    if (this.#dropped) return;
    if (this.#feed) return this.#feed(chunk);
    this.#chunks.push(chunk);
    this.#size += chunk.length;
    if (this.#size > this.#maxBytes) this.#overflow();
  }

  onResponseEnd(): void {
    this.#controller = undefined;
    if (this.#dropped) return;
    if (this.#heldHeaders) this.#follow(this.#status, this.#heldHeaders);
    else this.#handler.end(this.#status, Buffer.concat(this.#chunks, this.#size));
  }

  onResponseError(_controller: unknown, error: Error): void {
    if (this.#dropped) return;
    const cause = messageOf(error) || (codeOf(error) ?? 'a network error');
    if (this.#controller) this.#handler.fail(new ServerFailure('lost', `dropped the connection (${cause})`));
    else this.#handler.fail(new ServerFailure('unreachable', `cannot be reached (${cause})`));
  }

  #eventFeed(): (chunk: Buffer) => void {
    const decoder = new TextDecoder();
    const parser = createParser({
      maxBufferSize: this.#maxBytes,
      onEvent: (event) => (event.data.length > this.#maxBytes ? this.#overflow() : this.#handler.event?.(event)),
      onRetry: (milliseconds) => this.#handler.retry?.(milliseconds),
      onError: (error) => error.type === 'max-buffer-size-exceeded' && this.#overflow(),
    });
    return (chunk) => parser.feed(decoder.decode(chunk, { stream: true }));
  }

  #overflow(): void {
    this.drop();
    this.#handler.overflow();
  }
}
