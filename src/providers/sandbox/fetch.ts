import { isUtf8 } from 'node:buffer';
import { isIP } from 'node:net';
import { type Dispatcher, fetch, Headers, type Response } from 'undici';
import * as z from 'zod';
import { allowsUrl, type HostRule, hostRuleOf } from '../../config/hosts.ts';
import type { SandboxConfig } from '../../config/provider.ts';
import type { Cancellation } from '../../protocol/cancellation.ts';
import { Fault, messageOf } from '../../protocol/fault.ts';
import type { Json } from '../../protocol/json.ts';
import { readBounded } from '../../upstream/bounded-body.ts';
import { PrivateAddress, publicDispatcher } from '../../upstream/public-network.ts';
import type { FetchReply } from './guest-web.ts';

const LARGEST_BODY = 16 * 1024 * 1024;
const MOST_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
/** A redirect to another origin takes these along and no others, since any other may be a credential. */
const PORTABLE_HEADERS = new Set(['accept', 'accept-language', 'content-type', 'user-agent']);

const argumentsSchema = z.tuple([
  z.string(),
  z.object({
    method: z.string(),
    headers: z.array(z.tuple([z.string(), z.string()])),
    body: z.string().optional(),
    encoding: z.enum(['utf8', 'base64']).optional(),
  }),
]);

type Sent = z.output<typeof argumentsSchema>[1];

/** `fetch` for sandboxed code: to listed hosts only, which is checked again at each redirect. */
export class Fetcher {
  readonly #rules: HostRule[];
  readonly #dispatcher: Dispatcher;

  constructor({ hosts = [], private_network = false }: SandboxConfig) {
    this.#rules = hosts.flatMap((host) => hostRuleOf(host) ?? []);
    // Only listed hosts get this far. An address says where it leads, while a name could be made to lead anywhere.
    this.#dispatcher = publicDispatcher((host) => private_network || isIP(host) !== 0 || host === 'localhost');
  }

  async fetch(args: Json[], seconds: number, cancellation: Cancellation): Promise<Json> {
    const [address, sent] = argumentsSchema.parse(args);
    if (!URL.canParse(address)) throw new Fault('invalid', `fetch needs a whole URL, not "${address.slice(0, 200)}"`);
    const late = new AbortController();
    const timer = setTimeout(
      () => late.abort(new Error(`there was no whole answer within ${seconds} s`)),
      seconds * 1000,
    );
    const stopFollowing = cancellation.onCancel((reason) => late.abort(reason));
    try {
      return { ...(await this.#follow(new URL(address), sent, late.signal)) };
    } catch (error) {
      const cause = error instanceof Error ? (error.cause ?? error) : error;
      const hint = cause instanceof PrivateAddress ? ', which needs sandbox.private_network' : '';
      throw new Fault('failed', `fetch failed: ${messageOf(cause)}${hint}`);
    } finally {
      clearTimeout(timer);
      stopFollowing();
    }
  }

  close(): Promise<void> {
    return this.#dispatcher.destroy();
  }

  async #follow(url: URL, sent: Sent, signal: AbortSignal, redirects = 0): Promise<FetchReply> {
    if (!/^https?:$/.test(url.protocol)) throw new Error(`${url.protocol} is not http or https`);
    if (!this.#rules.some((rule) => allowsUrl(rule, url))) {
      throw new Error(`${url.host} is not among sandbox.hosts${redirects > 0 ? ', and a redirect led there' : ''}`);
    }
    const headers = new Headers(sent.headers);
    headers.delete('host');
    const body = sent.encoding === 'base64' ? Buffer.from(sent.body ?? '', 'base64') : sent.body;
    const response = await fetch(url, {
      method: sent.method,
      headers,
      body,
      signal,
      redirect: 'manual',
      dispatcher: this.#dispatcher,
    });
    const location = REDIRECTS.has(response.status) ? response.headers.get('location') : null;
    if (location === null) return replyOf(response, url);
    await response.body?.cancel();
    if (redirects === MOST_REDIRECTS) throw new Error(`there were more than ${MOST_REDIRECTS} redirects`);
    const next = new URL(location, url);
    const kept = sent.headers.filter(
      ([name]) => next.origin === url.origin || PORTABLE_HEADERS.has(name.toLowerCase()),
    );
    const keepsBody = response.status >= 307 || sent.method.toUpperCase() === 'HEAD';
    if (keepsBody && sent.body !== undefined && next.origin !== url.origin) {
      throw new Error(`a redirect would send the body on to ${next.host}`);
    }
    return this.#follow(next, { ...(keepsBody ? sent : { method: 'GET' }), headers: kept }, signal, redirects + 1);
  }
}

async function replyOf({ status, headers, body }: Response, url: URL): Promise<FetchReply> {
  const bytes = await readBounded(body, LARGEST_BODY);
  const encoding = isUtf8(bytes) ? 'utf8' : 'base64';
  return { status, url: url.href, headers: [...headers], body: bytes.toString(encoding), encoding };
}
