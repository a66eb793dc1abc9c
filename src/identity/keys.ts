import { randomBytes } from 'node:crypto';
import { findKey, insertKey, type KeyRecord, noteKeyUse } from '../store/keys.ts';
import type { Store } from '../store/store.ts';
import { intersect, isEmpty } from './allowance.ts';
import { hashOf, newSecret, type Realm, type Standing } from './credential.ts';
import { allowanceOf, isReachable } from './grants.ts';

const KEY_PREFIX = 'tyk_';
export const OWN_KEY = /^tyk_[\w-]{43}$/;
export const UNKNOWN_KEY = 'The key is not valid, or has been revoked';

export type KeyRequest = Omit<KeyRecord, 'id' | 'hash' | 'created_at' | 'used_at'>;

/** The key itself exists only in what this returns. */
export async function createKey(store: Store, request: KeyRequest): Promise<{ id: string; key: string }> {
  const id = randomBytes(6).toString('hex');
  const key = KEY_PREFIX + newSecret();
  await insertKey(store, { ...request, id, hash: hashOf(key), created_at: Date.now(), used_at: null });
  return { id, key };
}

/** A key allows what it was made for, as far as both its user and its creator still may. */
export async function checkKey(realm: Realm, hash: string): Promise<Standing | string> {
  const key = await findKey(realm.store, hash);
  if (!key) return UNKNOWN_KEY;
  const { id, user, creator, workspace } = key;
  if (!isReachable(workspace, realm)) {
    return 'The key belongs to another workspace. Make keys with the same --config that the gateway was started with';
  }
  const held = await Promise.all([...new Set([user, creator])].map((name) => allowanceOf(realm, name, workspace)));
  const allowance = held.reduce(intersect, key);
  if (isEmpty(allowance)) return 'The grant behind this key has been revoked';
  return {
    principal: { id: `${user}/${id}`, user, via: 'key', key: id, workspace, ...allowance },
    expiresAt: key.expires_at ?? Number.POSITIVE_INFINITY,
    restsOn: creator,
    noteUse: (time) => noteKeyUse(realm.store, id, time),
  };
}
