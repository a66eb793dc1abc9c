import type { Limits } from '../../config/limits.ts';
import type { JsonObject } from '../../protocol/json.ts';
import type { Payload } from '../../protocol/payload.ts';
import type { Caller } from '../../upstream/caller.ts';
import { Pending } from '../../upstream/pending.ts';
import type { Hosting } from '../hosting.ts';
import type { RestClient, RestResponse } from './client.ts';
import { fixedOf } from './credentials.ts';
import type { Operation } from './operation.ts';
import type { Origins } from './origins.ts';
import { requestOf } from './request.ts';
import { resultOfResponse } from './response.ts';

/** Makes the calls of one REST provider, with its credentials and under the limits of any call. */
export class RestApi {
  readonly #hosting: Hosting;
  readonly #origins: Origins;
  readonly #limits: () => Limits;
  /** By origin. */
  readonly #clients = new Map<string, RestClient>();

  constructor(hosting: Hosting, origins: Origins, limits: () => Limits) {
    this.#hosting = hosting;
    this.#origins = origins;
    this.#limits = limits;
  }

  call(base: URL, operation: Operation, args: JsonObject, caller: Caller): Promise<Payload> {
    const abort = new AbortController();
    const pending: Pending = new Pending(caller, (error) => {
      pending.reject(error);
      abort.abort(error);
    });
    pending.start(this.#limits());
    this.#exchange(base, operation, args, caller, abort.signal)
      .then((response) => pending.resolve(resultOfResponse(response, base.origin + encodeURI(operation.path))))
      .catch((error) => pending.reject(error));
    return pending.answer;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#clients.values()].map((client) => client.close()));
  }

  async #exchange(
    base: URL,
    operation: Operation,
    args: JsonObject,
    caller: Caller,
    signal: AbortSignal,
  ): Promise<RestResponse> {
    const client = this.#clients.getOrInsertComputed(base.origin, () => this.#origins.clientFor(base));
    const isTrusted = this.#origins.getsCredentials(base);
    const fixed = await fixedOf((isTrusted && this.#hosting.provider.rest) || {}, base, this.#hosting);
    const request = requestOf(base, operation, args, fixed);
    const send = (token?: string): Promise<RestResponse> => {
      const headers = token ? { ...request.headers, authorization: `Bearer ${token}` } : request.headers;
      return client.send({ ...request, headers }, this.#limits().max_server_message_bytes, signal, fixed.query);
    };
    const tokens = isTrusted ? this.#hosting.tokensFor?.(caller.principal.user) : undefined;
    for (let earlier = 0; ; earlier++) {
      const token = await tokens?.current();
      const response = await send(token);
      const { status, headers, wasRedirected } = response;
      // After a redirect the first request has been acted on, so it is not sent again.
      if (!tokens || (status !== 401 && status !== 403) || wasRedirected) return response;
      const challenge = headers['www-authenticate']?.toString();
      if (!(await tokens.refused({ status, challenge, token, earlier }))) return response;
    }
  }
}
