import * as z from 'zod';
import { excess } from '../identity/allowance.ts';
import type { Realm } from '../identity/credential.ts';
import { ALL_VIEWS, type Allowance, OWNER, type Principal } from '../identity/principal.ts';
import { isReservedName, USER_NAME } from '../identity/users.ts';
import { Fault } from '../protocol/fault.ts';
import type { Store } from '../store/store.ts';
import { findUser, insertUser, type UserRecord } from '../store/users.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { OperationContext } from './operation.ts';

export const userName = z
  .string()
  .toLowerCase()
  .regex(USER_NAME, 'must be up to 128 letters, digits and . _ @ + -, starting with a letter or digit');

export const viewNames = z.array(z.string().min(1)).min(1).max(1000);

export function isoTime(time: number | null): string | null {
  return time === null ? null : new Date(time).toISOString();
}

export function realmOf({ store, settings, workspaces }: OperationContext): Realm {
  return { store, settings, served: workspaces.servedId };
}

/** Nobody hands out more than they hold. */
export function requireHeld(wanted: Allowance, principal: Principal, what: string): void {
  const lacking = excess(wanted, principal);
  if (lacking) throw new Fault('forbidden', `${what} needs ${lacking}, which you do not have.`);
}

export function requireOperator(principal: Principal, what: string): void {
  requireHeld({ views: [], rights: ['operator'] }, principal, what);
}

export async function requireUser(store: Store, name: string): Promise<UserRecord> {
  if (name === OWNER) throw new Fault('invalid', 'The owner always has every right, in every workspace.');
  const user = await findUser(store, name);
  if (!user) throw new Fault('not_found', `There is no user "${name}". Add one with: toolyard users add ${name}`);
  return user;
}

/**
 * The user whose keys and clients a principal manages, or nothing for an admin, who manages everyone's. A key or token
 * that was handed to a program manages none: it could outlive its own expiry and revocation by making another.
 */
export function whoseRecords({ rights, via, user }: Principal): string | undefined {
  if (rights.includes('admin')) return undefined;
  if (via === 'session') return user;
  throw new Fault('forbidden', 'This needs the admin right. To manage your own keys and clients, use the console.');
}

export function checkViews(views: readonly string[], workspace: Workspace): void {
  const unknown = views.find((view) => view !== ALL_VIEWS && !workspace.views.names.includes(view));
  if (unknown === undefined) return;
  const { names } = workspace.views;
  throw new Fault('invalid', `There is no view named "${unknown}". The views are: ${names.join(', ')}.`);
}

/** A name that is an email address is also the address that their provider is expected to vouch for. */
export async function addUser(store: Store, given: Pick<UserRecord, 'name'> & Partial<UserRecord>): Promise<void> {
  const { name, issuer = null, subject = null, email = name.includes('@') ? name : null } = given;
  if (isReservedName(name)) throw new Fault('invalid', `The name "${name}" is Toolyard's own. Choose another.`);
  if (await insertUser(store, { name, email, email_verified: 0, issuer, subject, created_at: Date.now() })) return;
  const what = subject === null ? `The name "${name}"` : `The name "${name}", or that subject,`;
  throw new Fault('conflict', `${what} is taken, by a user or by one who was removed.`);
}
