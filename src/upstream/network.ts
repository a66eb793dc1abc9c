import { type Dispatcher, EnvHttpProxyAgent, Pool } from 'undici';
import { isLoopbackUrl } from '../config/hosts.ts';

// Silence is judged per call, where progress and a person's answer can be taken into account.
const NO_TIMEOUTS = { bodyTimeout: 0, headersTimeout: 0 };
// Over HTTP/2 all calls would share one connection, and each would fail with it.
export const HTTP_1 = { allowH2: false };
const OPTIONS = { ...NO_TIMEOUTS, ...HTTP_1 };
// Plain HTTP is tunnelled too: undici's other way of reaching it ignores the options above.
const PROXY_OPTIONS = { ...OPTIONS, proxyTunnel: true };

/** Connections to one origin, through the proxy that the environment names. */
export function dispatcherFor(url: URL, environment: NodeJS.ProcessEnv): Dispatcher {
  const read = (name: string): string => environment[name.toLowerCase()] ?? environment[name] ?? '';
  const proxies = { httpProxy: read('HTTP_PROXY'), httpsProxy: read('HTTPS_PROXY'), noProxy: read('NO_PROXY') };
  const isDirect = isLoopbackUrl(url) || !(proxies.httpProxy || proxies.httpsProxy);
  return isDirect ? new Pool(url.origin, OPTIONS) : new EnvHttpProxyAgent({ ...proxies, ...PROXY_OPTIONS });
}
