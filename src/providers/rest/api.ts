import type { Limits } from '../../config/limits.ts';
import type { JsonObject } from '../../protocol/json.ts';
import type { Payload } from '../../protocol/payload.ts';
import type { Caller } from '../../upstream/caller.ts';
import { Pending } from '../../upstream/pending.ts';
import type { Hosting } from '../hosting.ts';
import { RestClient, type RestResponse } from './client.ts';
import { fixedOf } from './credentials.ts';
import type { Operation } from './operation.ts';
import { requestOf } from './request.ts';
import { resultOfResponse } from './response.ts';

/** Makes the calls of one REST provider, with its credentials and under the limits of any call. */
export class RestApi {
  readonly #base: URL;
  readonly #hosting: Hosting;
  readonly #limits: () => Limits;
  readonly #client: RestClient;

  constructor(base: URL, hosting: Hosting, limits: () => Limits) {
    this.#base = base;
    this.#hosting = hosting;
    this.#limits = limits;
    this.#client = new RestClient(base, hosting.environment);
  }

  call(operation: Operation, args: JsonObject, caller: Caller): Promise<Payload> {
    const abort = new AbortController();
    const pending: Pending = new Pending(caller, (error) => {
      pending.reject(error);
      abort.abort(error);
    });
    pending.start(this.#limits());
    this.#exchange(operation, args, caller, abort.signal)
      .then((response) => pending.resolve(resultOfResponse(response, this.#base.origin + encodeURI(operation.path))))
      .catch((error) => pending.reject(error));
    return pending.answer;
  }

  close(): Promise<void> {
    return this.#client.close();
  }

  async #exchange(operation: Operation, args: JsonObject, caller: Caller, signal: AbortSignal): Promise<RestResponse> {
    const fixed = await fixedOf(this.#hosting.provider.rest ?? {}, this.#base, this.#hosting);
    const request = requestOf(this.#base, operation, args, fixed);
    const send = (token?: string): Promise<RestResponse> => {
      const headers = token ? { ...request.headers, authorization: `Bearer ${token}` } : request.headers;
      return this.#client.send({ ...request, headers }, this.#limits().max_server_message_bytes, signal, fixed.query);
    };
    const tokens = this.#hosting.tokensFor?.(caller.principal.user);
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
