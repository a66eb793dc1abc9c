import * as z from 'zod';
import { DEFAULT_VIEW } from '../../config/selection.ts';
import { isEmpty, rightsUpTo, unite } from '../../identity/allowance.ts';
import {
  giveOwnWorkspace,
  isAdminByEmail,
  isOwnWorkspace,
  isReachable,
  ownWorkspaceOf,
  withdraw,
} from '../../identity/grants.ts';
import { ALL_VIEWS, type Allowance, NOTHING } from '../../identity/principal.ts';
import { Fault } from '../../protocol/fault.ts';
import { ANY_CLIENT, type GrantRecord, listGrants, putGrant } from '../../store/grants.ts';
import { readTokens } from '../../store/upstream-tokens.ts';
import { listUsers, removeUser, type UserRecord } from '../../store/users.ts';
import { type OperationContext, operation } from '../operation.ts';
import {
  addUser,
  checkViews,
  realmOf,
  requireHeld,
  requireOperator,
  requireUser,
  userName,
  viewNames,
} from '../people.ts';
import { signOut, targetIfComplete } from '../sign-out.ts';

const allowanceFields = {
  views: viewNames.optional().describe('Views of this workspace; * is all.'),
  admin: z.boolean().default(false).describe('The admin right in this workspace.'),
  operator: z.boolean().default(false).describe('The operator right, which reaches the host.'),
};
const client = z.string().min(1).max(2000).optional().describe('Only through the OAuth client with this id.');

type Named = z.output<z.ZodObject<typeof allowanceFields>>;

const namesAny = ({ views, admin, operator }: Named): boolean => views !== undefined || admin || operator;

/** Checks that the principal may hand out what is named. */
function toGive({ views, admin, operator }: Named, { principal, workspace }: OperationContext): Allowance {
  const rights = rightsUpTo(operator ? 'operator' : admin ? 'admin' : 'use');
  const given = { views: views ?? [admin || operator ? ALL_VIEWS : DEFAULT_VIEW], rights };
  requireHeld(given, principal, 'This grant');
  checkViews(given.views, workspace);
  return given;
}

/** What is left of a grant when the named parts are taken. Naming nothing takes all. */
function without(grant: GrantRecord, taken: Named, { workspace }: OperationContext): Allowance {
  if (!namesAny(taken)) return NOTHING;
  const { views = [] } = taken;
  const held = views.length > 0 && grant.views.includes(ALL_VIEWS) ? workspace.views.names : grant.views;
  const kept = rightsUpTo(taken.admin ? 'use' : taken.operator ? 'admin' : 'operator');
  return {
    views: views.includes(ALL_VIEWS) ? [] : held.filter((view) => !views.includes(view)),
    rights: grant.rights.filter((right) => kept.includes(right)),
  };
}

/** Everyone is an admin of a workspace of their own, which must not let them see or bring in other people. */
function requireTeam({ workspace, principal }: OperationContext): void {
  if (isOwnWorkspace(workspace.id)) requireOperator(principal, "Sharing someone's own workspace");
}

function userReport(user: UserRecord, grants: GrantRecord[], context: OperationContext) {
  const { workspace, workspaces } = context;
  const live = grants.filter((grant) => !isEmpty(grant));
  const here = live.filter((grant) => grant.workspace === workspace.id);
  const { views, rights } = here.find((grant) => grant.client === ANY_CLIENT) ?? NOTHING;
  const byEmail = workspace.id === workspaces.servedId && isAdminByEmail(user, context);
  return {
    name: user.name,
    email: user.email,
    issuer: user.issuer,
    subject: user.subject,
    created_at: new Date(user.created_at).toISOString(),
    views: byEmail ? [ALL_VIEWS] : views,
    admin: byEmail || rights.includes('admin'),
    operator: rights.includes('operator'),
    admin_by_email: byEmail,
    own_workspace: live.some((grant) => grant.workspace === ownWorkspaceOf(user.name)),
    client_grants: here.filter((grant) => grant.client !== ANY_CLIENT).map(({ client, views }) => ({ client, views })),
  };
}

async function reportOn(name: string, context: OperationContext): Promise<ReturnType<typeof userReport>> {
  const { store } = context;
  return userReport(await requireUser(store, name), await listGrants(store, { user: name }), context);
}

async function signOutEverywhere(holder: string, context: OperationContext): Promise<void> {
  const held = await readTokens(context.store, { holder });
  const ends = held.map(async ({ workspace, server }) => {
    const isHere = isReachable(workspace, realmOf(context));
    const target = isHere ? targetIfComplete(server, await context.workspaces.get(workspace)) : undefined;
    await signOut({ workspace, server, holder }, target, context);
  });
  await Promise.all(ends);
}

export const userOperations = {
  'users.add': operation({
    summary: 'Adds a user, with a grant in this workspace or a workspace of their own.',
    right: 'admin',
    readOnly: false,
    forModels: false,
    input: z.strictObject({
      name: userName.describe('What grants and the audit log call them. An email address will do.'),
      email: z.email().toLowerCase().optional().describe('The first sign-in with this verified address is theirs.'),
      subject: z.string().min(1).max(255).optional().describe('Their subject at the OpenID provider, if known.'),
      issuer: z.url().optional().describe("That provider's issuer. Default: TOOLYARD_OIDC_ISSUER."),
      own_workspace: z.boolean().default(false).describe('Gives them a workspace in which they are the admin.'),
      ...allowanceFields,
    }),
    async run({ name, email, subject, own_workspace, ...input }, context) {
      const { store, settings, workspace, principal } = context;
      requireTeam(context);
      const given = namesAny(input) ? toGive(input, context) : undefined;
      const issuer = subject && (input.issuer ?? settings.provider?.issuer);
      if (subject && !issuer) throw new Fault('invalid', 'A subject needs an issuer.');
      // Otherwise an admin could make an account that looks like a colleague's, and wait for it to be given more.
      if (subject || (email && name.includes('@') && email !== name)) requireOperator(principal, 'This identity');
      await addUser(store, { name, email, issuer, subject });
      if (given) await putGrant(store, { user: name, workspace: workspace.id, client: ANY_CLIENT, ...given });
      if (own_workspace) await giveOwnWorkspace(store, name);
      return reportOn(name, context);
    },
  }),

  'users.list': operation({
    summary: "Lists this workspace's users with their grants, and those who have no place yet.",
    right: 'admin',
    readOnly: true,
    forModels: false,
    input: z.strictObject({}),
    async run(_input, context) {
      const { store, workspace, principal } = context;
      const grantsOf = new Map<string, GrantRecord[]>();
      for (const grant of await listGrants(store, {}))
        grantsOf.set(grant.user, [...(grantsOf.get(grant.user) ?? []), grant]);
      return (await listUsers(store)).flatMap((user) => {
        const grants = grantsOf.get(user.name) ?? [];
        const isWaiting = grants.length === 0 && !isOwnWorkspace(workspace.id);
        const isMember = grants.some((grant) => grant.workspace === workspace.id);
        return isMember || isWaiting || principal.rights.includes('operator') ? userReport(user, grants, context) : [];
      });
    },
  }),

  'users.grant': operation({
    summary: "Adds views or rights to a user's grant in this workspace.",
    right: 'admin',
    readOnly: false,
    forModels: false,
    input: z.strictObject({
      user: userName,
      ...allowanceFields,
      client,
      own_workspace: z.boolean().default(false).describe('Gives them a workspace in which they are the admin.'),
    }),
    async run({ user, client = ANY_CLIENT, own_workspace, ...named }, context) {
      const { store, workspace } = context;
      requireTeam(context);
      const given = own_workspace && !namesAny(named) ? undefined : toGive(named, context);
      await requireUser(store, user);
      if (client !== ANY_CLIENT && (named.admin || named.operator)) {
        throw new Fault('invalid', 'A grant for one client can hold only views.');
      }
      if (own_workspace) await giveOwnWorkspace(store, user);
      if (given) {
        const held = (await listGrants(store, { user, workspace: workspace.id })).find(
          (each) => each.client === client,
        );
        await putGrant(store, { user, workspace: workspace.id, client, ...unite(held ?? NOTHING, given) });
      }
      return reportOn(user, context);
    },
  }),

  'users.revoke': operation({
    summary: 'Takes the named views or rights from a user, or else their whole place here with its keys and sessions.',
    right: 'admin',
    readOnly: false,
    forModels: false,
    input: z.strictObject({ user: userName, ...allowanceFields, client }),
    async run({ user, client, ...named }, context) {
      const { store, workspace, principal } = context;
      requireTeam(context);
      await requireUser(store, user);
      const all = await listGrants(store, { user, workspace: workspace.id });
      if (all.some(({ rights }) => rights.includes('operator'))) requireOperator(principal, "An operator's grant");
      // A view that is gone can still be revoked, but a slip of the pen must not look like success.
      checkViews(named.views?.filter((view) => !all.some(({ views }) => views.includes(view))) ?? [], workspace);
      const grants = all.filter((grant) => client === undefined || grant.client === client);
      if (client !== undefined && grants.length === 0)
        throw new Fault('not_found', `${user} has no grant for that client.`);
      if (client === undefined && !namesAny(named)) await withdraw(store, user, workspace.id);
      else for (const grant of grants) await putGrant(store, { ...grant, ...without(grant, named, context) });
      return reportOn(user, context);
    },
  }),

  'users.remove': operation({
    summary: 'Removes a user from every workspace, with their keys and sessions. The name is never used again.',
    right: 'operator',
    readOnly: false,
    forModels: false,
    input: z.strictObject({ user: userName }),
    async run({ user }, context) {
      const { store, principal } = context;
      await removeUser(store, await requireUser(store, user));
      const places = new Set([
        principal.workspace,
        ...(await listGrants(store, { user })).map((each) => each.workspace),
      ]);
      for (const workspace of places) await withdraw(store, user, workspace);
      await signOutEverywhere(user, context);
      return { user };
    },
  }),
};
