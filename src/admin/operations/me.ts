import * as z from 'zod';
import { allowanceOf, isReachable, placesOf } from '../../identity/grants.ts';
import { mayUseView, OWNER, type Principal } from '../../identity/principal.ts';
import { createSignIn, linkTo } from '../../identity/sign-ins.ts';
import { Fault } from '../../protocol/fault.ts';
import { runningGateways } from '../../store/gateways.ts';
import { deleteSignIns, moveSession } from '../../store/sign-ins.ts';
import { findUser } from '../../store/users.ts';
import { listWorkspaces, OWNERS_WORKSPACE } from '../../store/workspaces.ts';
import { type OperationContext, operation } from '../operation.ts';
import { realmOf, requireOperator, requireUser, userName } from '../people.ts';

const USUAL_ADDRESS = 'http://127.0.0.1:8888/';

function sessionOf({ session }: Principal): string {
  if (session === undefined) throw new Fault('invalid', 'This is for a browser that is signed in to the console.');
  return session;
}

/** The workspaces that a person can switch to. */
async function choicesOf(context: OperationContext): Promise<string[]> {
  const { principal, store } = context;
  const realm = realmOf(context);
  if (principal.via !== 'session') return [principal.workspace];
  if (principal.user !== OWNER) return placesOf(realm, principal.user);
  const all = (await listWorkspaces(store)).map(({ id }) => id);
  return [...new Set([realm.served, ...all.filter((id) => isReachable(id, realm))])];
}

export const meOperations = {
  'me.get': operation({
    summary: 'Says who you are, and what you may do.',
    right: 'use',
    readOnly: true,
    forModels: false,
    input: z.strictObject({}),
    async run(_input, context) {
      const { store, workspace, principal } = context;
      const { user, via, rights } = principal;
      return {
        user,
        email: (await findUser(store, user))?.email ?? null,
        via,
        rights,
        views: workspace.views.names.filter((view) => mayUseView(principal, view)),
        workspace: workspace.id,
        workspaces: await choicesOf(context),
      };
    },
  }),

  'me.sign_out': operation({
    summary: "Ends this browser's console session, or all of yours.",
    right: 'use',
    readOnly: false,
    forModels: false,
    input: z.strictObject({ everywhere: z.boolean().default(false).describe('Also on your other browsers.') }),
    async run({ everywhere }, { store, principal }) {
      const hash = sessionOf(principal);
      await deleteSignIns(store, { user: principal.user, hash: everywhere ? undefined : hash });
      return {};
    },
  }),

  'me.switch_workspace': operation({
    summary: "Moves this browser's console session to another of your workspaces.",
    right: 'use',
    readOnly: false,
    forModels: false,
    input: z.strictObject({ workspace: z.string() }),
    async run({ workspace }, context) {
      const { store, principal } = context;
      const hash = sessionOf(principal);
      if (!(await choicesOf(context)).includes(workspace)) {
        throw new Fault('forbidden', `You have no place in a workspace "${workspace}".`);
      }
      await moveSession(store, hash, principal.user, workspace);
      return { workspace };
    },
  }),

  'console.link': operation({
    summary: 'Makes a one-time link that signs a browser in to the console.',
    right: 'use',
    readOnly: false,
    forModels: false,
    input: z.strictObject({
      user: userName.optional().describe('Whom it signs in. Default: you. Someone else needs the operator right.'),
    }),
    async run(input, context) {
      const { store, settings, principal } = context;
      const user = input.user ?? principal.user;
      const isOwn = user === principal.user;
      // A session has all of its user's rights, in every workspace, whatever the key that asked for it had.
      if (!isOwn || principal.via !== 'session') requireOperator(principal, 'A console link');
      if (user !== OWNER) await requireUser(store, user);
      const realm = realmOf(context);
      const running = await runningGateways(store);
      const serverOf = (id: string) => running.find((each) => isReachable(id, { ...realm, served: each.workspace }));
      // Someone who forgot `--config` wants the console of the gateway that is running.
      const isAstray = isOwn && principal.workspace === OWNERS_WORKSPACE.id && !serverOf(principal.workspace);
      const wanted = (isAstray && running[0]?.workspace) || principal.workspace;
      const isThere = (await allowanceOf(realm, user, wanted)).rights.length > 0;
      const [workspace] = isThere ? [wanted] : await placesOf(realm, user);
      if (!workspace) throw new Fault('invalid', `${user} has no grant. Give one with: toolyard users grant ${user}`);
      const kind = isOwn ? 'link' : 'invitation';
      const { secret, expiresAt } = await createSignIn(store, { kind, user, workspace });
      const serving = serverOf(workspace);
      return {
        url: linkTo(settings.publicUrl ?? serving?.url ?? USUAL_ADDRESS, secret),
        user,
        expires_at: new Date(expiresAt).toISOString(),
        serving: serving !== undefined,
      };
    },
  }),
};
