import { promisify } from 'node:util';
import { brotliDecompress, unzip } from 'node:zlib';
import type { Dispatcher } from 'undici';
import { codeOf, messageOf } from '../../protocol/fault.ts';
import { own } from '../../protocol/json.ts';
import { readBounded } from '../../upstream/bounded-body.ts';
import { ServerFailure } from '../../upstream/failure.ts';
import type { ResponseHeaders } from '../../upstream/http-client.ts';
import { dispatcherFor } from '../../upstream/network.ts';
import { PrivateAddress } from '../../upstream/public-network.ts';
import type { RestRequest } from './request.ts';

export interface RestResponse {
  status: number;
  headers: ResponseHeaders;
  bytes: Buffer;
  wasRedirected?: boolean;
  /** Where a redirect that was not followed leads. */
  elsewhere?: URL;
}

/** Some APIs compress their answers unasked. */
const DECODERS = { gzip: promisify(unzip), deflate: promisify(unzip), br: promisify(brotliDecompress) };

const MOST_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const NEVER_SENT =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_(CONNECT|INVALID_ARG))|CERT|_SSL_|_TLS_/;

/** Requests to one origin. A redirect is followed only within it, so neither credentials nor arguments leave it. */
export class RestClient {
  readonly #dispatcher: Dispatcher;

  constructor(url: URL, environment: NodeJS.ProcessEnv, dispatcher = dispatcherFor(url, environment)) {
    this.#dispatcher = dispatcher;
  }

  /** `keptQuery` is put back into an address that a redirect leaves without it. */
  async send(first: RestRequest, maxBytes: number, signal: AbortSignal, keptQuery = {}): Promise<RestResponse> {
    let request = first;
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      const response = await this.#once(request, maxBytes, signal);
      const { status, headers } = response;
      const isRedirect = REDIRECTS.has(status) && typeof headers.location === 'string';
      const target = isRedirect ? URL.parse(String(headers.location), request.origin + request.path) : null;
      if (!target) return { ...response, wasRedirected: redirects > 0 };
      if (target.origin !== request.origin) return { ...response, elsewhere: target };
      for (const [name, value] of Object.entries(keptQuery)) target.searchParams.set(name, String(value));
      const becomesGet = (status === 303 && request.method !== 'HEAD') || (status < 303 && request.method === 'POST');
      const { 'content-type': _type, ...others } = request.headers;
      if (becomesGet) request = { ...request, method: 'GET', headers: others, body: undefined };
      request = { ...request, path: target.pathname + target.search };
    }
    throw new ServerFailure('lost', 'redirects in a loop');
  }

  close(): Promise<void> {
    return this.#dispatcher.destroy();
  }

  async #once(request: RestRequest, maxBytes: number, signal: AbortSignal): Promise<RestResponse> {
    try {
      const { statusCode: status, headers, body } = await this.#dispatcher.request({ ...request, signal });
      const tooLarge = () =>
        new ServerFailure('malformed', `sent over ${maxBytes} bytes (see max_server_message_bytes)`);
      const sent = await readBounded(body, maxBytes, tooLarge);
      const decode = own(DECODERS, String(headers['content-encoding']).toLowerCase());
      if (!decode || sent.length === 0) return { status, headers, bytes: sent };
      const bytes = await decode(sent, { maxOutputLength: maxBytes }).catch((error) => {
        if (codeOf(error) === 'ERR_BUFFER_TOO_LARGE') throw tooLarge();
        throw new ServerFailure('malformed', `sent a body that cannot be decompressed (${messageOf(error)})`);
      });
      return { status, headers, bytes };
    } catch (error) {
      if (error instanceof ServerFailure || signal.aborted) throw error;
      const cause = messageOf(error) || codeOf(error);
      if (error instanceof PrivateAddress || NEVER_SENT.test(codeOf(error) ?? ''))
        throw new ServerFailure('unreachable', `cannot be reached (${cause})`);
      throw new ServerFailure('lost', `dropped the connection (${cause})`);
    }
  }
}
