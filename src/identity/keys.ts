import { hash, randomBytes } from 'node:crypto';
import { insertKey } from '../store/keys.ts';
import type { Store } from '../store/store.ts';

export interface KeyRequest {
  workspace: string;
  user: string;
  name: string;
  views: readonly string[];
  admin: boolean;
}

/** A generated key has 256 random bits, so a fast hash protects it as well as a slow one. */
export function hashOfKey(key: string): string {
  return hash('sha256', key, 'base64');
}

/** The key itself exists only in what this returns. */
export async function createKey(store: Store, request: KeyRequest): Promise<{ id: string; key: string }> {
  const id = randomBytes(6).toString('hex');
  const key = `tyk_${randomBytes(32).toString('base64url')}`;
  const stored = { views: JSON.stringify(request.views), admin: request.admin ? 1 : 0 } as const;
  await insertKey(store, { ...request, ...stored, id, hash: hashOfKey(key), created_at: Date.now() });
  return { id, key };
}
