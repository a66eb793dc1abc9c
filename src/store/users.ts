import { ACCESS_CHANGED } from './allowances.ts';
import { type Migration, required } from './schema.ts';
import type { Store } from './store.ts';

/** Everyone but the owner, who needs no record. */
export interface UserRecord {
  /** What grants, keys and the audit log call them. It never changes, and never passes to someone else. */
  name: string;
  /** In lower case. Before the first sign-in, the address that an admin expects. */
  email: string | null;
  /** Whether their provider vouched for `email`. */
  email_verified: 0 | 1;
  /** With `subject`, who they are to their OpenID provider. Both are empty until the first sign-in. */
  issuer: string | null;
  subject: string | null;
  created_at: number;
}

type Tables = { users: UserRecord & { removed_at: number | null }; grants: { user: string } };

export const usersMigration: Migration = {
  name: 'users',
  up: (db) =>
    db.schema
      .createTable('users')
      .addColumn('name', 'text', (column) => column.primaryKey())
      .addColumn('email', 'text')
      .addColumn('email_verified', 'integer', required)
      .addColumn('issuer', 'text')
      .addColumn('subject', 'text')
      .addColumn('created_at', 'bigint', required)
      .addColumn('removed_at', 'bigint')
      .addUniqueConstraint('users_identity', ['issuer', 'subject'])
      .execute(),
};

const present = (store: Store) =>
  store
    .tables<Tables>()
    .selectFrom('users')
    .select(['name', 'email', 'email_verified', 'issuer', 'subject', 'created_at'])
    .where('removed_at', 'is', null);

/** False when the name, or the issuer and subject, is taken. */
export async function insertUser(store: Store, user: UserRecord): Promise<boolean> {
  const insert = store.tables<Tables>().insertInto('users').values(user);
  const result = await insert.onConflict((conflict) => conflict.doNothing()).executeTakeFirstOrThrow();
  return result.numInsertedOrUpdatedRows === 1n;
}

export function findUser(store: Store, name: string): Promise<UserRecord | undefined> {
  return present(store).where('name', '=', name).executeTakeFirst();
}

export function findUserBySubject(store: Store, issuer: string, subject: string): Promise<UserRecord | undefined> {
  return present(store).where('issuer', '=', issuer).where('subject', '=', subject).executeTakeFirst();
}

/** Gives an identity to the user who was added with this address and has none yet. Returns their name. */
export async function claimUser(
  store: Store,
  email: string,
  issuer: string,
  subject: string,
): Promise<string | undefined> {
  const unclaimed = present(store).where('email', '=', email).where('subject', 'is', null);
  const first = unclaimed.clearSelect().select('name').orderBy('created_at').limit(1);
  const update = store.tables<Tables>().updateTable('users').set({ issuer, subject, email_verified: 1 });
  const claimed = await update
    .where('name', '=', first)
    .where('subject', 'is', null)
    .returning('name')
    .executeTakeFirst();
  if (claimed) await store.changes.publish(ACCESS_CHANGED, { user: claimed.name });
  return claimed?.name;
}

export async function setEmail(
  store: Store,
  name: string,
  address: Pick<UserRecord, 'email' | 'email_verified'>,
): Promise<void> {
  await store.tables<Tables>().updateTable('users').set(address).where('name', '=', name).execute();
  await store.changes.publish(ACCESS_CHANGED, { user: name });
}

/** Those who have never had a grant. */
export async function countWaitingUsers(store: Store): Promise<number> {
  const waiting = present(store).where('name', 'not in', store.tables<Tables>().selectFrom('grants').select('user'));
  const counted = waiting.clearSelect().select(({ fn }) => fn.countAll().as('count'));
  return Number((await counted.executeTakeFirstOrThrow()).count);
}

export function listUsers(store: Store): Promise<UserRecord[]> {
  return present(store).orderBy('name').execute();
}

const digestOf = (store: Store, email: string): string => store.vault.digest(email, 'address of a removed user');

/**
 * The name stays taken, since the audit log holds it, and so does the subject, so that they cannot sign in anew. Before
 * a first sign-in there is no subject, so a digest of the expected address is kept to know them by.
 */
export async function removeUser(store: Store, { name, email, subject }: UserRecord): Promise<void> {
  const erased = { email: email !== null && subject === null ? digestOf(store, email) : null, removed_at: Date.now() };
  await store.tables<Tables>().updateTable('users').set(erased).where('name', '=', name).execute();
  await store.changes.publish(ACCESS_CHANGED, { user: name });
}

const removed = (store: Store) =>
  store.tables<Tables>().selectFrom('users').select('name').where('removed_at', 'is not', null).limit(1);

export async function isRemovedSubject(store: Store, issuer: string, subject: string): Promise<boolean> {
  return (await removed(store).where('issuer', '=', issuer).where('subject', '=', subject).execute()).length > 0;
}

export async function isRemovedAddress(store: Store, email: string): Promise<boolean> {
  return (await removed(store).where('email', '=', digestOf(store, email)).execute()).length > 0;
}
