import { lookup } from 'node:dns/promises';
import { EnvHttpProxyAgent, fetch, type RequestInit as UndiciInit } from 'undici';
import { isLoopbackUrl } from '../../config/hosts.ts';
import { messageOf } from '../../protocol/fault.ts';
import { readBounded } from '../bounded-body.ts';
import { dispatcherFor } from '../network.ts';
import { isPublicAddress, PrivateAddress, publicDispatcher } from '../public-network.ts';
import type { OAuthTarget } from './token-source.ts';

export type Fetch = (url: string | URL, init?: RequestInit) => Promise<Response>;

/** Under the time for which a refresh is locked. */
const PATIENCE_MS = 12_000;
const LARGEST_ANSWER_BYTES = 1024 * 1024;

/**
 * A `fetch` for addresses that a server names. It reaches the hosts in the server's entry and public HTTPS hosts,
 * and loopback only for a server on loopback. So no remote server can aim Toolyard at a private network.
 */
export function fetchFor(target: OAuthTarget, environment: NodeJS.ProcessEnv): Fetch {
  const given = [target.url, target.issuer, target.tokenUrl].flatMap((url) => (url ? new URL(url) : []));
  return async (address, init) => {
    const url = new URL(address);
    if (!given.some(({ origin }) => origin === url.origin)) assertSecure(url);
    const isTrusted = given.some((own) => own.hostname === url.hostname || (isLoopbackUrl(own) && isLoopbackUrl(url)));
    const usual = dispatcherFor(url, environment);
    const isProxied = usual instanceof EnvHttpProxyAgent;
    const dispatcher = isTrusted || isProxied ? usual : publicDispatcher();
    try {
      if (isProxied && !isTrusted) await assertPublic(url);
      const options = { ...init, dispatcher, redirect: 'manual', signal: AbortSignal.timeout(PATIENCE_MS) };
      return await buffered(await fetch(url, options as UndiciInit));
    } catch (error) {
      const cause = (error as Error).cause ?? error;
      if (!(cause instanceof PrivateAddress)) throw new Error(`${url.origin} cannot be reached (${messageOf(cause)})`);
      throw new Error(`it names ${url.origin}, which is on a private network. If that is right, set oauth.issuer`);
    } finally {
      await Promise.all([usual.destroy(), dispatcher.destroy()]);
    }
  };
}

/** A proxy resolves names itself, so they can only be checked beforehand. */
async function assertPublic({ hostname }: URL): Promise<void> {
  const found = await lookup(hostname.replace(/^\[|\]$/g, ''), { all: true }).catch(() => []);
  if (!found.every(({ address }) => isPublicAddress(address))) throw new PrivateAddress(hostname);
}

export function assertSecure(url: URL): void {
  if (url.protocol === 'https:' || (url.protocol === 'http:' && isLoopbackUrl(url))) return;
  throw new Error(`it names ${url.protocol}//${url.host}, and OAuth needs HTTPS`);
}

async function buffered({ status, headers, body }: Awaited<ReturnType<typeof fetch>>): Promise<Response> {
  const isStream = headers.get('content-type')?.startsWith('text/event-stream');
  const bytes = await readBounded(isStream ? null : body, LARGEST_ANSWER_BYTES);
  return new Response(bytes.length > 0 ? bytes : null, { status, headers: [...headers] });
}
