import { findSignIn, insertSignIn, type SignInRecord } from '../store/sign-ins.ts';
import type { Store } from '../store/store.ts';
import { hashOf, newSecret, type Realm, type Standing } from './credential.ts';
import { allowanceOf, isReachable } from './grants.ts';

const HOUR_MS = 3_600_000;

const LIFETIME_MS: Record<SignInRecord['kind'], number> = {
  link: HOUR_MS / 4,
  invitation: 72 * HOUR_MS,
  session: 7 * 24 * HOUR_MS,
};

/** Makes a link's code or a session's cookie. The secret exists only in what this returns. */
export async function createSignIn(
  store: Store,
  { kind, user, workspace }: Omit<SignInRecord, 'hash' | 'expires_at'>,
): Promise<{ secret: string; expiresAt: number }> {
  const secret = newSecret();
  const expiresAt = Date.now() + LIFETIME_MS[kind];
  await insertSignIn(store, { kind, user, workspace, hash: hashOf(secret), expires_at: expiresAt });
  return { secret, expiresAt };
}

export function linkTo(base: URL | string, code: string): string {
  return new URL(`signin?code=${code}`, base).href;
}

export async function checkSession(realm: Realm, hash: string): Promise<Standing | string> {
  const session = await findSignIn(realm.store, hash);
  if (session?.kind !== 'session' || !isReachable(session.workspace, realm)) return 'Your session has ended';
  const { user, workspace } = session;
  const allowance = await allowanceOf(realm, user, workspace);
  if (allowance.rights.length === 0) return 'Your grant has been revoked';
  return {
    principal: { id: `${user}/console`, user, via: 'session', key: null, session: hash, workspace, ...allowance },
    expiresAt: session.expires_at,
  };
}
