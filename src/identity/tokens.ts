import { findConsent, noteConsentUse } from '../store/consents.ts';
import { findIssued } from '../store/issued.ts';
import { intersect, isEmpty } from './allowance.ts';
import type { Realm, Standing } from './credential.ts';
import { allowanceOf, isReachable } from './grants.ts';
import { ALL_VIEWS } from './principal.ts';

/** The shape of the access tokens that Toolyard's own authorization server issues. */
export const OWN_TOKEN = /^[\w-]{43}$/;
export const UNKNOWN_TOKEN = 'The token is not valid, or has been revoked';

/** A call may outlast the access token that began it, and revocation must still reach it. */
export const EXPIRED_TOKEN_KEPT_MS = 3_600_000;

/** A token allows the views that were consented to, as far as its user still may use them, and never administration. */
export async function checkOwnToken(realm: Realm, hash: string): Promise<Standing | string> {
  const { store } = realm;
  const token = await findIssued(store, { kind: 'AccessToken', hash });
  const consent = token && (await findConsent(store, token.consent));
  if (!consent || !isReachable(consent.workspace, realm)) return UNKNOWN_TOKEN;
  const { id, user, workspace, client, views } = consent;
  const audience = String((token.payload.extra as { view: string }).view);
  const allowance = intersect({ views, rights: ['use'] }, await allowanceOf(realm, user, workspace, client));
  if (isEmpty(allowance)) return 'The grant behind this token has been revoked';
  return {
    principal: { id: `${user}/${id}`, user, via: 'token', key: id, workspace, ...allowance },
    expiresAt: token.expires_at ?? 0,
    onlyAt: audience === ALL_VIEWS ? undefined : audience,
    noteUse: (time) => noteConsentUse(store, id, time),
  };
}
