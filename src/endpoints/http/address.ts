import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import type { Settings } from '../../config/settings.ts';

/**
 * The gateway's address as this request's sender knows it, ending in `/`. The guard has checked `Host`. A proxy may
 * replace that header, so a public URL wins whenever there is one.
 */
export function baseOf({ headers }: IncomingMessage, { publicUrl }: Settings): URL {
  return publicUrl ?? new URL(`http://${headers.host}/`);
}

/** Every address that a token's audience may call this gateway by. `local` is where it listens. */
export function addressesOf(local: URL, { publicUrl }: Settings): URL[] {
  if (publicUrl) return [publicUrl];
  return [local, ...['127.0.0.1', 'localhost'].map((host) => new URL(`http://${host}:${local.port || 80}/`))];
}

/** Whom a request counts against in a flood. A public URL means a proxy, which adds the address that it saw last. */
export function senderOf({ headers, socket }: IncomingMessage, { publicUrl }: Settings): string {
  const forwarded = publicUrl ? String(headers['x-forwarded-for']).split(',').at(-1)?.trim() : undefined;
  return forwarded && isIP(forwarded) ? forwarded : (socket.remoteAddress ?? '');
}
