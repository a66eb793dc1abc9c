import type { IncomingMessage } from 'node:http';

const LOOPBACK = /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i;

export function isLoopback(host: string): boolean {
  return LOOPBACK.test(host);
}

/**
 * Why a request must be turned away, if it must. A web page can reach a local port through a name that it
 * controls, or by a cross-site request, and these two headers are what give it away.
 */
export function guard(boundHost: string, publicUrl: URL | undefined): (request: IncomingMessage) => string | undefined {
  let lastAllowed: string | undefined;
  const isOurs = (host: string, { socket }: IncomingMessage): boolean => {
    const name = host.replace(/:\d+$/, '').toLowerCase();
    if (isLoopback(name) || name === boundHost || name === publicUrl?.hostname) {
      lastAllowed = host;
      return true;
    }
    return name.replace(/^\[|\]$/g, '') === socket.localAddress?.replace(/^::ffff:/, '');
  };
  return (request) => {
    const { host = '', origin } = request.headers;
    if (host !== lastAllowed && !isOurs(host, request)) {
      return 'This Host is not allowed. To serve another name, set TOOLYARD_PUBLIC_URL';
    }
    if (origin === undefined || origin === publicUrl?.origin) return undefined;
    const from = URL.parse(origin);
    const isSameSite =
      from?.protocol === 'http:' && from.host === host.toLowerCase() && from.hostname !== publicUrl?.hostname;
    const isLocal = from && isLoopback(from.hostname) && Number(from.port) === request.socket.localPort;
    return isSameSite || isLocal ? undefined : 'This Origin is not allowed';
  };
}
