import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { isLoopbackUrl } from '../../config/hosts.ts';
import { didYouMean } from '../../config/nearest.ts';
import { mayUseView } from '../../identity/principal.ts';
import { Fault } from '../../protocol/fault.ts';
import { readSignIns } from '../../store/upstream-sign-ins.ts';
import { EVERYONE } from '../../store/upstream-tokens.ts';
import { holderOf } from '../../upstream/oauth/logins.ts';
import type { OAuthTarget } from '../../upstream/oauth/token-source.ts';
import type { Source } from '../../views/view.ts';
import { oauthTargetOf } from '../../workspace/oauth.ts';
import { type OperationContext, operation } from '../operation.ts';
import { signOut, targetIfComplete } from '../sign-out.ts';

const POLL_MS = 100;

const server = z.string().describe("The server's name.");

/** Those of the views that the principal may use, and for an admin all. */
function reachableSources({ workspace, principal }: OperationContext): Source[] {
  if (principal.rights.includes('admin')) return workspace.servers.sources;
  const views = workspace.views.names.filter((name) => mayUseView(principal, name));
  const names = new Set(views.flatMap((name) => workspace.view(name).sources.map((source) => source.server.name)));
  return workspace.servers.sources.filter((source) => names.has(source.server.name));
}

function targetNamed(name: string, context: OperationContext): OAuthTarget {
  const sources = reachableSources(context);
  const source = sources.find((each) => each.server.name === name);
  const hint = didYouMean(
    name,
    sources.map((each) => each.server.name),
  );
  if (!source) throw new Fault('not_found', `There is no enabled server named "${name}".${hint}`);
  const target = oauthTargetOf(name, source.config, context.workspace.variables);
  if (!target)
    throw new Fault(
      'invalid',
      `"${name}" has no sign-in: that takes a URL without an Authorization header of its own.`,
    );
  if (holderOf(target, context.principal.user) === EVERYONE && !context.principal.rights.includes('admin')) {
    throw new Fault('forbidden', `All users share one sign-in to "${name}", so only an admin may change it.`);
  }
  return target;
}

export const loginOperations = {
  'logins.list': operation({
    summary: 'Lists the servers that are known to need a sign-in, and whether you have one.',
    right: 'use',
    readOnly: true,
    forModels: true,
    input: z.strictObject({}),
    async run(_input, context) {
      const { logins } = context.workspace;
      return reachableSources(context).flatMap((source) => {
        const target = targetIfComplete(source.server.name, context.workspace);
        if (target?.grant !== 'authorization_code' || (target.isGuess && !logins.isNeededBy(target.server))) return [];
        const { isSignedIn, stored } = logins.of(target, context.principal.user);
        const expiry = isSignedIn && !stored?.content.refreshToken ? stored?.content.expiresAt : undefined;
        return {
          server: target.server,
          signed_in: isSignedIn,
          shared: target.isShared === true,
          scope: (isSignedIn && stored?.content.scope) || null,
          expires_at: expiry ? new Date(expiry).toISOString() : null,
        };
      });
    },
  }),

  'logins.start': operation({
    summary: 'Gives the link at which you sign in to a server.',
    right: 'use',
    readOnly: false,
    forModels: false,
    input: z.strictObject({ server }),
    async run(input, context) {
      const { logins, masker } = context.workspace;
      const target = targetNamed(input.server, context);
      if (target.grant === 'client_credentials') {
        throw new Fault('invalid', `"${input.server}" uses client credentials, so nobody needs to sign in.`);
      }
      const { id, url, authorizeUrl } = await logins.link(target, context.principal.user);
      // Where others can reach the callback, the way leads through the link, which asks the browser to confirm.
      const isLocal = isLoopbackUrl(new URL(url)) && new URL(url).origin !== context.settings.publicUrl?.origin;
      // A client id that is kept as a secret would be masked, and the address would not work.
      const isWhole = masker.text(authorizeUrl) === authorizeUrl;
      return { id, url, authorize_url: isLocal && isWhole ? authorizeUrl : null };
    },
  }),

  'logins.wait': operation({
    summary: 'Waits until a sign-in that you started has ended.',
    right: 'use',
    readOnly: true,
    forModels: false,
    input: z.strictObject({ id: z.string(), seconds: z.number().min(0).max(60).default(20) }),
    async run({ id, seconds }, { store, workspace, principal, cancellation }) {
      const deadline = Date.now() + seconds * 1000;
      for (;;) {
        const [signIn] = await readSignIns(store, { id, workspace: workspace.id });
        if (!signIn || ![principal.user, EVERYONE].includes(signIn.holder))
          return { state: 'expired' as const, reason: null };
        const { state, reason } = signIn;
        if (state === 'done' || state === 'failed') return { state, reason };
        if (Date.now() >= deadline) return { state: 'open' as const, reason };
        await cancellation.race(sleep(POLL_MS));
      }
    },
  }),

  'logins.remove': operation({
    summary: 'Forgets your tokens for a server, and has them revoked where it offers that.',
    right: 'use',
    readOnly: false,
    forModels: false,
    input: z.strictObject({ server }),
    async run({ server }, context) {
      const target = targetNamed(server, context);
      const whose = { workspace: context.workspace.id, server, holder: holderOf(target, context.principal.user) };
      return { server, ...(await signOut(whose, target, context)) };
    },
  }),
};
