import { createHash } from 'node:crypto';
import type { ServerConfig } from './schema.ts';

const LONGEST_NAME = 64;
/** Clients put a prefix of their own before a name, within the same 64 characters. */
const LONGEST_PREFIXED_NAME = 48;
const HASH_LENGTH = 8;

export function prefixOf(server: string, config: ServerConfig): string {
  return config.prefix ?? `${server.toLowerCase().replace(/[^a-z0-9]/g, '_')}_`;
}

/**
 * The name that clients see. It depends on these two alone. A name that had to be changed or cut
 * ends in a hash of the whole, so that `a.b` and `a/b` stay apart.
 */
export function exposedName(prefix: string, name: string): string {
  const whole = prefix + name;
  const legal = whole.replace(/[^\w-]/g, '_');
  const longest = prefix === '' ? LONGEST_NAME : LONGEST_PREFIXED_NAME;
  if (legal === whole && whole.length > 0 && whole.length <= longest) return whole;
  const hash = createHash('sha256').update(whole).digest('hex').slice(0, HASH_LENGTH);
  return `${legal.slice(0, longest - HASH_LENGTH - 1)}_${hash}`;
}
