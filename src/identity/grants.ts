import { deleteConsent, listConsents } from '../store/consents.ts';
import { ANY_CLIENT, type GrantRecord, listGrants, putGrant } from '../store/grants.ts';
import { listKeys, revokeKey } from '../store/keys.ts';
import { deleteSignIns } from '../store/sign-ins.ts';
import type { Store } from '../store/store.ts';
import { findUser, type UserRecord } from '../store/users.ts';
import { ensureWorkspace } from '../store/workspaces.ts';
import { rightsUpTo, unite } from './allowance.ts';
import type { Realm } from './credential.ts';
import { ALL_VIEWS, type Allowance, EVERYTHING, NOTHING, OWNER } from './principal.ts';

const ADMIN_OF_ALL: Allowance = { views: [ALL_VIEWS], rights: rightsUpTo('admin') };

const OWN_PREFIX = 'user-';
const TEAM_PREFIX = 'team-';

export const ownWorkspaceOf = (user: string): string => OWN_PREFIX + user;
export const teamWorkspaceOf = (team: string): string => TEAM_PREFIX + team;
export const isOwnWorkspace = (workspace: string): boolean => workspace.startsWith(OWN_PREFIX);

/** A file's workspace and the owner's are reached only through a gateway that was started on them. */
export function isReachable(workspace: string, { served }: Realm): boolean {
  return workspace === served || isOwnWorkspace(workspace) || workspace.startsWith(TEAM_PREFIX);
}

export function isAdminByEmail({ email, email_verified }: UserRecord, { settings }: Pick<Realm, 'settings'>): boolean {
  return email !== null && email_verified === 1 && settings.adminEmails.includes(email);
}

/** What a user may do in a workspace now. `client` is the OAuth client that they come through. */
export async function allowanceOf(realm: Realm, name: string, workspace: string, client?: string): Promise<Allowance> {
  if (name === OWNER) return EVERYTHING;
  const user = await findUser(realm.store, name);
  if (!user) return NOTHING;
  const grants = await listGrants(realm.store, { user: name, workspace });
  const isListed = workspace === realm.served && isAdminByEmail(user, realm);
  const byEmail = isListed ? ADMIN_OF_ALL : NOTHING;
  // A grant for another client gives no view, but lets its user sign in to allow that client.
  const applies = (grant: GrantRecord): boolean => grant.client === ANY_CLIENT || grant.client === client;
  return grants
    .map((grant) => (applies(grant) ? grant : { views: [], rights: grant.rights }))
    .reduce<Allowance>(unite, byEmail);
}

/** The workspaces here in which a user has a place, the served one first. */
export async function placesOf(realm: Realm, user: string, client?: string): Promise<string[]> {
  const granted = (await listGrants(realm.store, { user })).map(({ workspace }) => workspace);
  const places: string[] = [];
  for (const workspace of new Set([realm.served, ...granted])) {
    if (!isReachable(workspace, realm)) continue;
    if ((await allowanceOf(realm, user, workspace, client)).rights.length > 0) places.push(workspace);
  }
  return places;
}

export async function giveOwnWorkspace(store: Store, user: string): Promise<void> {
  const workspace = ownWorkspaceOf(user);
  await ensureWorkspace(store, { id: workspace, file: null });
  const [held] = await listGrants(store, { user, workspace });
  await putGrant(store, { user, workspace, client: ANY_CLIENT, ...unite(held ?? NOTHING, ADMIN_OF_ALL) });
}

/** Takes away a user's place in a workspace. What they held there stays dead if they are let in again. */
export async function withdraw(store: Store, user: string, workspace: string): Promise<void> {
  const clients = (await listGrants(store, { user, workspace })).map(({ client }) => client);
  for (const client of new Set([ANY_CLIENT, ...clients]))
    await putGrant(store, { user, workspace, client, ...NOTHING });
  for (const key of await listKeys(store, workspace, user)) await revokeKey(store, key);
  for (const { id } of await listConsents(store, workspace, user)) await deleteConsent(store, id);
  await deleteSignIns(store, { user, workspace });
}
