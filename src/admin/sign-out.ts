import { Fault, messageOf } from '../protocol/fault.ts';
import { deleteTokens, type Holding } from '../store/upstream-tokens.ts';
import { type Access, bindingOf } from '../upstream/oauth/access.ts';
import type { OAuthTarget } from '../upstream/oauth/token-source.ts';
import { oauthTargetOf } from '../workspace/oauth.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { AdminParts } from './operation.ts';

export interface SignedOut {
  removed: boolean;
  /** Whether the authorization server ended the tokens too. Not all of them offer that. */
  revoked: boolean;
  /** Why it did not, when it was asked to. */
  warning: string | null;
}

/** An entry that lacks a variable has no sign-in to tell of. Its status names the variable. */
export function targetIfComplete(server: string, { servers, variables }: Workspace): OAuthTarget | undefined {
  try {
    return oauthTargetOf(server, servers.configs[server] ?? {}, variables);
  } catch (error) {
    if (error instanceof Fault) return undefined;
    throw error;
  }
}

/** Deletes tokens, and then has them revoked. An authorization server that is down keeps nobody signed in. */
export async function signOut(
  whose: Pick<Holding, 'workspace' | 'server'> & Partial<Holding>,
  target: OAuthTarget | undefined,
  { store, settings, log }: AdminParts,
): Promise<SignedOut> {
  const deleted = await deleteTokens<Access>(store, whose);
  const outcome = { removed: deleted.length > 0, revoked: false, warning: null };
  // The configured client's secret is for the authorization server of the present entry alone.
  const revocable = deleted.filter(({ binding }) => target && binding === bindingOf(target));
  if (!target || revocable.length === 0) return outcome;
  const flows = new (await import('../upstream/oauth/flows.ts')).Flows(target, settings.environment);
  try {
    const revoked = await Promise.all(revocable.map((access) => flows.revoke(access)));
    return { ...outcome, revoked: revoked.every(Boolean) };
  } catch (error) {
    const warning = `The tokens for "${whose.server}" were deleted, but not revoked: ${messageOf(error)}.`;
    log.warn(warning, { workspace: whose.workspace });
    return { ...outcome, warning };
  }
}
