import { hash, randomBytes } from 'node:crypto';
import type { Settings } from '../config/settings.ts';
import type { Store } from '../store/store.ts';
import type { Principal } from './principal.ts';

/** Where users are looked up, and the workspace that this process serves. */
export interface Realm {
  store: Store;
  settings: Settings;
  served: string;
}

/** What a key, token or cookie amounts to at this moment. */
export interface Standing {
  principal: Principal;
  expiresAt: number;
  /** A user besides the principal's on whose grants it rests. */
  restsOn?: string;
  /** The view that is a token's whole audience. */
  onlyAt?: string;
  noteUse?(time: number): Promise<void>;
}

/** Reads a credential's standing from the store, each time that it may have changed. A text says why it has none. */
export type Check = () => Promise<Standing | string>;

export function newSecret(): string {
  return randomBytes(32).toString('base64url');
}

/** A generated secret has 256 random bits, so a fast hash protects it as well as a slow one. */
export function hashOf(secret: string): string {
  return hash('sha256', secret, 'base64');
}
