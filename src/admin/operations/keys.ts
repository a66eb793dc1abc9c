import * as z from 'zod';
import { DEFAULT_VIEW } from '../../config/selection.ts';
import { excess, intersect } from '../../identity/allowance.ts';
import { allowanceOf } from '../../identity/grants.ts';
import { createKey, OWN_KEY } from '../../identity/keys.ts';
import { ALL_VIEWS, type Allowance, OWNER } from '../../identity/principal.ts';
import { Fault } from '../../protocol/fault.ts';
import { ANY_CLIENT, listGrants, putGrant } from '../../store/grants.ts';
import { type KeyRecord, listKeys, revokeKey } from '../../store/keys.ts';
import { findUser } from '../../store/users.ts';
import { type OperationContext, operation } from '../operation.ts';
import {
  addUser,
  checkViews,
  isoTime,
  realmOf,
  requireHeld,
  requireOperator,
  userName,
  viewNames,
  whoseRecords,
} from '../people.ts';
import { lifetime } from '../time.ts';

const MOST_KEYS_OF_A_USER = 1000;

/** The audit log records the id, so a key that was pasted in its place must not get that far. */
const keyId = z
  .string()
  .refine((text) => !OWN_KEY.test(text), 'is the key itself. "toolyard keys list" shows the ids')
  .describe("The key's id.");

function keyReport({ id, name, user, views, rights, created_at, expires_at, used_at }: KeyRecord) {
  return {
    id,
    name,
    user,
    views,
    admin: rights.includes('admin'),
    operator: rights.includes('operator'),
    created_at: new Date(created_at).toISOString(),
    expires_at: isoTime(expires_at),
    last_used_at: isoTime(used_at),
    expired: expires_at !== null && expires_at <= Date.now(),
  };
}

/** What a user may do here. Someone who has never had a grant here is given `wanted`, so one command lets them in. */
async function placeOf(user: string, wanted: Allowance, context: OperationContext): Promise<Allowance> {
  const { store, workspace, principal } = context;
  if (user === principal.user) return principal;
  requireOperator(principal, 'A key that acts as someone else');
  if (user !== OWNER && (await listGrants(store, { user, workspace: workspace.id })).length === 0) {
    if (!(await findUser(store, user))) await addUser(store, { name: user });
    await putGrant(store, { user, workspace: workspace.id, client: ANY_CLIENT, ...wanted });
  }
  return allowanceOf(realmOf(context), user, workspace.id);
}

export const keyOperations = {
  'keys.create': operation({
    summary: 'Makes an API key. The result is the only place where the key ever appears.',
    right: 'use',
    readOnly: false,
    forModels: false,
    input: z.strictObject({
      name: z.string().trim().min(1).max(100).describe('What the key is for.'),
      views: viewNames.optional().describe('The views that it may use; * is all. Default: default, or all with admin.'),
      user: userName.optional().describe('Whom it acts as. Default: you. Someone else needs the operator right.'),
      admin: z.boolean().default(false).describe("Whether it carries its user's admin and operator rights."),
      operator: z.boolean().default(true).describe('False leaves the operator right off an admin key.'),
      expires_in: lifetime.optional(),
    }),
    async run({ name, admin, operator, expires_in, ...input }, context) {
      const { store, workspace, principal } = context;
      whoseRecords(principal);
      const user = input.user ?? principal.user;
      const asked = input.views ?? (admin ? principal.views : [DEFAULT_VIEW]);
      const wanted: Allowance = { views: asked, rights: admin ? ['use', 'admin'] : ['use'] };
      requireHeld(wanted, principal, 'This key');
      if (input.views || !admin) checkViews(asked, workspace);
      const held = await placeOf(user, wanted, context);
      const views = input.views || !asked.includes(ALL_VIEWS) ? asked : held.views;
      const lacking = excess({ ...wanted, views }, held);
      if (lacking) {
        throw new Fault('forbidden', `${user} does not have ${lacking}. Give it with: toolyard users grant ${user}`);
      }
      if ((await listKeys(store, workspace.id, user)).length >= MOST_KEYS_OF_A_USER) {
        throw new Fault('conflict', `${user} has ${MOST_KEYS_OF_A_USER} keys, which is the most. Revoke one first.`);
      }
      const { rights } = admin && operator ? intersect(held, principal) : wanted;
      const expires_at = expires_in === undefined ? null : Date.now() + expires_in;
      const creator = principal.user;
      return createKey(store, { workspace: workspace.id, user, creator, name, views, rights, expires_at });
    },
  }),

  'keys.list': operation({
    summary: "Lists your API keys, or for an admin all the workspace's. The keys themselves are not stored.",
    right: 'use',
    readOnly: true,
    forModels: false,
    input: z.strictObject({}),
    async run(_input, { store, workspace, principal }) {
      return (await listKeys(store, workspace.id, whoseRecords(principal))).map(keyReport);
    },
  }),

  'keys.revoke': operation({
    summary: 'Revokes an API key, and ends its open sessions and streams.',
    right: 'use',
    readOnly: false,
    forModels: false,
    input: z.strictObject({ id: keyId }),
    async run({ id }, { store, workspace, principal }) {
      const key = (await listKeys(store, workspace.id, whoseRecords(principal))).find((each) => each.id === id);
      if (!key) throw new Fault('not_found', 'No key here has that id. "toolyard keys list" shows the ids.');
      await revokeKey(store, key);
      return { id, name: key.name };
    },
  }),
};
