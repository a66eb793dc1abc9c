import type { IncomingMessage } from 'node:http';
import type { Settings } from '../../config/settings.ts';

/** A browser shares cookies among the ports of a host, so gateways side by side need names of their own. */
function cookieName(purpose: string, { socket }: IncomingMessage, { publicUrl }: Settings): string {
  return publicUrl ? `toolyard_${purpose}` : `toolyard_${purpose}_${socket.localPort}`;
}

export function readCookie(purpose: string, request: IncomingMessage, settings: Settings): string | undefined {
  const start = `${cookieName(purpose, request, settings)}=`;
  const pairs = request.headers.cookie?.split(/;\s*/);
  return pairs?.find((pair) => pair.startsWith(start))?.slice(start.length);
}

/** A `Set-Cookie` value. It is Lax, not Strict, because a client's sign-in arrives by a link from another site. */
export function cookieHeader(
  { purpose, value, expiresAt }: { purpose: string; value: string; expiresAt: number },
  request: IncomingMessage,
  settings: Settings,
): string {
  const { publicUrl } = settings;
  return [
    `${cookieName(purpose, request, settings)}=${value}`,
    `Max-Age=${Math.max(0, Math.floor((expiresAt - Date.now()) / 1000))}`,
    `Path=${publicUrl?.pathname ?? '/'}`,
    'HttpOnly',
    'SameSite=Lax',
    ...(publicUrl?.protocol === 'https:' ? ['Secure'] : []),
  ].join('; ');
}

/** The guard has turned away a foreign `Origin`. A browser always sends one with a write, so none is as bad. */
export function isUnprovenWrite({ method, headers }: IncomingMessage): boolean {
  return method !== 'GET' && method !== 'HEAD' && headers.origin === undefined;
}
