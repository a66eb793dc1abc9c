/** One entry of a sandbox's `hosts`. */
export interface HostRule {
  /** As a URL spells it. With `isWildcard`, what follows the `*`. */
  hostname: string;
  isWildcard: boolean;
  port: string | undefined;
}

const RULE = /^(\*\.)?(\[[\da-f:.]+\]|[^\s:/?#@*\\[\]]+)(?::(\d{1,5}))?$/i;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export function isLoopbackUrl({ hostname }: URL): boolean {
  return LOOPBACK.test(hostname);
}

/** Reads `example.com`, `*.example.com` or `127.0.0.1:8080`. Returns nothing for any other text. */
export function hostRuleOf(entry: string): HostRule | undefined {
  const [, star, host, port] = RULE.exec(entry) ?? [];
  if (host === undefined || !URL.canParse(`http://${host}`)) return undefined;
  const { hostname } = new URL(`http://${host}`);
  return { hostname: star ? `.${hostname}` : hostname, isWildcard: star !== undefined, port };
}

export function allowsUrl({ hostname, isWildcard, port }: HostRule, url: URL): boolean {
  const asked = url.port || (url.protocol === 'https:' ? '443' : '80');
  const isHost = isWildcard ? url.hostname.endsWith(hostname) : url.hostname === hostname;
  return isHost && (port ?? asked) === asked;
}
