import { isHttpUrl } from '../../config/rules.ts';
import { messageOf } from '../../protocol/fault.ts';
import type { DialContext } from '../../upstream/server.ts';
import type { Hosting } from '../hosting.ts';
import { RestClient } from '../rest/client.ts';
import { fixedOf } from '../rest/credentials.ts';
import { Origins } from '../rest/origins.ts';
import { requestOf } from '../rest/request.ts';
import type { Fetched } from './openapi.entry.ts';

const MOST_ORIGINS = 5;
const MOST_FURTHER = 1000;
const AT_ONCE = 8;
const FURTHER_MS = 10_000;
const MOST_WARNINGS = 3;

/** Fetches an OpenAPI document, and those that it refers to. Together they may be as large as one message. */
export class Documents {
  readonly #hosting: Hosting;
  readonly #origins: Origins;
  readonly #context: DialContext;
  #bytesLeft: number;
  #count = 0;
  #failures = 0;

  constructor(hosting: Hosting, own: URL | undefined, context: DialContext) {
    this.#hosting = hosting;
    this.#origins = new Origins(hosting, own);
    this.#context = context;
    this.#bytesLeft = context.limits().max_server_message_bytes;
  }

  first(url: URL): Promise<Buffer> {
    return this.#fetch(url, (each) => new RestClient(each, this.#hosting.environment), this.#context.signal);
  }

  /** One that cannot be had costs the references to it, and no more. */
  async further(addresses: string[]): Promise<Fetched> {
    const fetched: Fetched = [];
    const left = addresses.values();
    const work = async (): Promise<void> => {
      for (const address of left) {
        const bytes = await this.#referred(new URL(address)).catch((error) => this.#warn(new URL(address), error));
        fetched.push([address, bytes]);
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    return fetched;
  }

  async #referred(url: URL): Promise<Buffer> {
    if (++this.#count > MOST_FURTHER) throw new Error(`there are more than ${MOST_FURTHER} documents`);
    const signal = AbortSignal.any([this.#context.signal, AbortSignal.timeout(FURTHER_MS)]);
    return this.#fetch(url, (each) => this.#origins.clientFor(each), signal);
  }

  #warn({ origin, pathname }: URL, error: unknown): undefined {
    if (++this.#failures > MOST_WARNINGS || this.#context.signal.aborted) return;
    this.#context.onWarning(
      `Cannot read ${origin}${pathname}, to which its OpenAPI document refers: ${messageOf(error)}`,
    );
  }

  async #fetch(first: URL, clientFor: (url: URL) => RestClient, signal: AbortSignal): Promise<Buffer> {
    const hosting = this.#hosting;
    let url = first;
    for (let origins = 0; origins < MOST_ORIGINS; origins++) {
      const anonymous = await fixedOf({}, url, hosting);
      // An unset key costs the calls, and not the list, when the document is public.
      const fixed = this.#origins.getsCredentials(url)
        ? await fixedOf(hosting.provider.rest ?? {}, url, hosting).catch(() => anonymous)
        : anonymous;
      const operation = { name: '', method: 'GET', path: url.pathname + url.search, parameters: [], inputSchema: {} };
      const request = requestOf(new URL(url.origin), operation, {}, fixed);
      const client = clientFor(url);
      const { status, bytes, elsewhere } = await client
        .send(request, Math.max(1, this.#bytesLeft), signal)
        .finally(() => client.close());
      this.#bytesLeft -= bytes.length;
      if (status === 200) return bytes;
      if (!elsewhere || !isHttpUrl(elsewhere.href)) throw new Error(`its server answered HTTP ${status}`);
      url = elsewhere;
    }
    throw new Error('it redirects in a loop');
  }
}
