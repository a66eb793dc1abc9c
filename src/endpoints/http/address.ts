import type { IncomingMessage } from 'node:http';
import type { Settings } from '../../config/settings.ts';

/**
 * The gateway's address as this request's sender knows it, ending in `/`. The guard has checked `Host`. A proxy may
 * replace that header, so a public URL wins whenever there is one.
 */
export function baseOf({ headers }: IncomingMessage, { publicUrl }: Settings): URL {
  return publicUrl ?? new URL(`http://${headers.host}/`);
}
