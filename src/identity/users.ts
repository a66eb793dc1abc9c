import { hash } from 'node:crypto';
import { DEFAULT_VIEW } from '../config/selection.ts';
import { Fault } from '../protocol/fault.ts';
import { ANY_CLIENT, putGrant } from '../store/grants.ts';
import {
  claimUser,
  countWaitingUsers,
  findUserBySubject,
  insertUser,
  isRemovedAddress,
  isRemovedSubject,
  setEmail,
  type UserRecord,
} from '../store/users.ts';
import type { Realm } from './credential.ts';
import { giveOwnWorkspace, isAdminByEmail } from './grants.ts';
import { ANONYMOUS, OWNER } from './principal.ts';

/** It has no `/`, which parts the user from the key in a principal's id. */
export const USER_NAME = /^[a-z\d][a-z\d._@+-]{0,127}$/;

/** At a public provider anyone can sign in, and each leaves a record. */
const MOST_WAITING = 1000;

const REMOVED = 'You have been removed from this gateway.';

/** Someone, as an OpenID provider vouches for them. */
export interface Identity {
  issuer: string;
  subject: string;
  email: string | undefined;
  isEmailVerified: boolean;
}

export function isReservedName(name: string): boolean {
  return name === OWNER || name === ANONYMOUS;
}

/** The name of the user with this identity. Someone unknown takes the place that an admin left for them, or is added. */
export async function userOf(realm: Realm, identity: Identity): Promise<string> {
  const { store } = realm;
  const { issuer, subject } = identity;
  // Only ASCII is folded: the Kelvin sign would otherwise turn one person's address into another's.
  const email = identity.email?.replace(/[A-Z]/g, (letter) => letter.toLowerCase()) ?? null;
  const address = { email, email_verified: email !== null && identity.isEmailVerified ? 1 : 0 } as const;
  const known = await findUserBySubject(store, issuer, subject);
  if (known) {
    const hasChanged = known.email !== email || known.email_verified !== address.email_verified;
    if (email !== null && hasChanged) await setEmail(store, known.name, address);
    return known.name;
  }
  if (await isRemovedSubject(store, issuer, subject)) throw new Fault('forbidden', REMOVED);
  if (email !== null && address.email_verified) {
    const expected = await claimUser(store, email, issuer, subject);
    if (expected) return expected;
    if (await isRemovedAddress(store, email)) throw new Fault('forbidden', REMOVED);
  }
  return addNewcomer(realm, { name: '', ...address, issuer, subject, created_at: Date.now() }, identity);
}

async function addNewcomer(realm: Realm, user: UserRecord, { issuer, subject }: Identity): Promise<string> {
  const { store, settings, served } = realm;
  if (!isAdminByEmail(user, realm) && (await countWaitingUsers(store)) >= MOST_WAITING) {
    throw new Fault('too_many', 'Too many people are waiting for a grant. Ask an admin to add you by email address.');
  }
  for (const name of namesFor(user)) {
    if (await insertUser(store, { ...user, name })) {
      const newcomers = settings.provider?.newcomers;
      const grant = { user: name, workspace: served, client: ANY_CLIENT, views: [DEFAULT_VIEW] };
      if (newcomers === 'own-workspace') await giveOwnWorkspace(store, name);
      if (newcomers === 'default-view') await putGrant(store, { ...grant, rights: ['use'] });
      return name;
    }
    const raced = await findUserBySubject(store, issuer, subject);
    if (raced) return raced.name;
  }
  throw new Fault('forbidden', REMOVED);
}

/** Admins grant by name, so a name looks like an address only when the address is verified. */
function namesFor({ email, email_verified, issuer, subject }: UserRecord): string[] {
  const plain = email_verified && email ? email : String(subject).toLowerCase().replaceAll('@', '-');
  const stem = plain.replace(/[^a-z\d._@+-]/g, '-').slice(0, 100);
  const unique = `${stem}-${hash('sha256', `${issuer} ${subject}`).slice(0, 8)}`;
  return [plain, unique, `u${unique}`].filter((name) => USER_NAME.test(name) && !isReservedName(name)).slice(0, 2);
}
