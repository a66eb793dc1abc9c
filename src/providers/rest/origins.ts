import { isHttpUrl } from '../../config/rules.ts';
import { Fault } from '../../protocol/fault.ts';
import { publicDispatcher } from '../../upstream/public-network.ts';
import type { Hosting } from '../hosting.ts';
import { RestClient } from './client.ts';

/** What a provider may do at each origin that its OpenAPI document leads to. */
export class Origins {
  readonly #hosting: Hosting;
  readonly #trusted: URL[];
  readonly #document: URL | undefined;

  /** `own` is the API's address, where that is known. */
  constructor(hosting: Hosting, own: URL | undefined) {
    const { trusted_origins: listed = [], openapi = '' } = hosting.provider.rest ?? {};
    const place = hosting.expand(openapi);
    this.#hosting = hosting;
    this.#trusted = [...(own ? [own] : []), ...listed.map(hosting.expand).map(originOf)];
    this.#document = isHttpUrl(place) ? new URL(place) : undefined;
  }

  getsCredentials(url: URL): boolean {
    return this.#trusted.some(({ origin }) => origin === url.origin);
  }

  /** Whoever serves a document can change it, so it does not lead into a private network unasked. */
  clientFor(url: URL): RestClient {
    const isKnown =
      !this.#document || [this.#document, ...this.#trusted].some((each) => each.hostname === url.hostname);
    return new RestClient(url, this.#hosting.environment, isKnown ? undefined : publicDispatcher());
  }
}

function originOf(text: string): URL {
  if (isHttpUrl(text)) return new URL(text);
  throw new Fault('invalid', `"${text}" in its "trusted_origins" does not start with http:// or https://`);
}

/**
 * Where an operation with a server of its own goes. `usual` is the document's first server, and `base` stands in for
 * that, so a server on the same origin moves with it.
 */
export function addressOfServer(server: string, usual: string, base: URL): URL | undefined {
  const replaced = URL.parse(usual, base.href) ?? base;
  const url = server.includes('{') ? null : URL.parse(server, replaced.href);
  if (!url || !isHttpUrl(url.href)) return undefined;
  if (url.origin !== replaced.origin || (isHttpUrl(server) && !isHttpUrl(usual))) return url;
  const stem = ({ pathname }: URL): string => pathname.replace(/\/*$/, '/');
  const isBelow = stem(url).startsWith(stem(replaced));
  const pathname = isBelow ? stem(base) + stem(url).slice(stem(replaced).length) : url.pathname;
  return Object.assign(new URL(base), { pathname });
}
