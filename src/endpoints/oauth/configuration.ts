import { generateKeyPairSync } from 'node:crypto';
import { html } from 'hono/html';
import type * as Library from 'oidc-provider';
import { fetch } from 'undici';
import { viewOfAudience } from '../../identity/audience.ts';
import { newSecret } from '../../identity/credential.ts';
import { findIssued, NO_CONSENT, putIssued } from '../../store/issued.ts';
import type { Store } from '../../store/store.ts';
import { publicDispatcher } from '../../upstream/public-network.ts';
import type { HttpParts } from '../http/access.ts';
import { PAGE_HEADERS, pageText } from '../signin/page.ts';
import { SCOPE } from './challenge.ts';
import { CLIENT_AUTH_ALGORITHMS, CLIENT_AUTH_METHODS, GRANT_TYPES, ROUTES } from './metadata.ts';
import { Records } from './records.ts';

const DAY = 86_400;
const LARGEST_DOCUMENT_BYTES = 64 * 1024;

/** What a client may say of itself. The rest is OpenID's, and some of it would have the library fetch things. */
const CLIENT_FIELDS = new Set(
  `client_id client_id_issued_at client_secret client_secret_expires_at client_name redirect_uris grant_types
   response_types token_endpoint_auth_method token_endpoint_auth_methods_supported token_endpoint_auth_signing_alg
   jwks jwks_uri`.split(/\s+/),
);

/** How `oidc-provider` is set up for the gateway at `base`: plain OAuth 2.1, with opaque tokens for its views. */
export async function configurationFor(
  base: URL,
  parts: HttpParts,
  library: typeof Library,
): Promise<Library.Configuration> {
  const { errors } = library;
  const { store, settings } = parts;
  const secrets = await secretsOf(store);
  const dispatcher = publicDispatcher((host) => settings.clientHosts.includes(host));
  const off = { enabled: false };
  return {
    adapter: (kind: string) => new Records(kind, store, library),
    routes: ROUTES,
    jwks: { keys: [secrets.signingKey] },
    cookies: {
      keys: [secrets.cookieKey],
      names: { session: 'toolyard_oauth', interaction: 'toolyard_consent', resume: 'toolyard_resume' },
      long: { path: `${base.pathname}oauth`, httpOnly: true, sameSite: 'lax' },
    },
    responseTypes: ['code'],
    clientAuthMethods: [...CLIENT_AUTH_METHODS],
    enabledJWA: { clientAuthSigningAlgValues: [...CLIENT_AUTH_ALGORITHMS], idTokenSigningAlgValues: ['ES256'] },
    clientDefaults: { id_token_signed_response_alg: 'ES256', grant_types: GRANT_TYPES },
    extraClientMetadata: { properties: ['application_type'], validator: (_ctx, _key, _value, client) => tidy(client) },
    // The guard has turned away every origin but the gateway's own.
    clientBasedCORS: () => true,
    clockTolerance: 0,
    pkce: { required: () => true },
    issueRefreshToken: async (_ctx, client) => client.grantTypeAllowed('refresh_token'),
    rotateRefreshToken: true,
    expiresWithSession: async () => false,
    ttl: {
      AuthorizationCode: 60,
      AccessToken: settings.tokenSeconds,
      RefreshToken: 30 * DAY,
      Grant: 365 * DAY,
      Interaction: 1800,
      Session: 60,
    },
    findAccount: async (_ctx, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    extraTokenClaims: async (_ctx, { resourceServer }) => ({
      view: viewOfAudience(`${resourceServer?.audience}`, [base]),
    }),
    interactions: { url: (_ctx, { uid }) => `${base.pathname}oauth/consent/${uid}` },
    fetch: ((url: string, options: object) =>
      fetch(url, { ...options, dispatcher })) as unknown as typeof globalThis.fetch,
    fetchResponseBodyLimits: {
      'client_id metadata document': LARGEST_DOCUMENT_BYTES,
      jwks_uri: LARGEST_DOCUMENT_BYTES,
    },
    renderError(ctx, { error, error_description }) {
      const body = html`<p class="notice" role="alert">${error_description ?? error}</p>
        <p>Nothing was shared. Start again from the app that sent you here.</p>`;
      ctx.set(PAGE_HEADERS);
      ctx.body = pageText('This sign-in cannot go on', body);
    },
    features: {
      devInteractions: off,
      dPoP: off,
      pushedAuthorizationRequests: off,
      rpInitiatedLogout: off,
      userinfo: off,
      registration: { enabled: true, issueRegistrationAccessToken: false },
      revocation: { enabled: true, allowedPolicy: async (_ctx, client, token) => token.clientId === client.clientId },
      clientIdMetadataDocument: { enabled: true, ack: 'draft-03' },
      resourceIndicators: {
        enabled: true,
        defaultResource: async () => base.href,
        useGrantedResource: async () => true,
        async getResourceServerInfo(ctx, audience) {
          if (Array.isArray(ctx.oidc.params?.resource))
            throw new errors.InvalidTarget('ask for one resource at a time');
          if (!viewOfAudience(audience, [base])) throw new errors.InvalidTarget('the resource is not this gateway');
          return { audience, scope: SCOPE, accessTokenFormat: 'opaque' };
        },
      },
    },
  };
}

/**
 * Few clients say that they are native, yet many return to a loopback port or a scheme of their own. Under the native
 * rules those are allowed and any other plain-http address is refused.
 */
function tidy(client: Library.ClientMetadata): void {
  const { redirect_uris: redirects, grant_types: grants } = client;
  for (const field of Object.keys(client)) if (!CLIENT_FIELDS.has(field)) delete client[field];
  const isWeb = Array.isArray(redirects) && redirects.every((uri) => /^https:/i.test(uri));
  Object.assign(client, {
    application_type: isWeb ? 'web' : 'native',
    grant_types: Array.isArray(grants) ? grants.filter((grant) => GRANT_TYPES.includes(grant)) : grants,
  });
}

type Secrets = { cookieKey: string; signingKey: Record<string, string> };

/** The first process to get here makes them, and all others read them. */
async function secretsOf(store: Store): Promise<Secrets> {
  const id = { kind: 'Secrets', hash: '' };
  const stored = await findIssued(store, id);
  if (stored) return stored.payload as Secrets;
  const signingKey = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ format: 'jwk' });
  const payload = { cookieKey: newSecret(), signingKey: signingKey as Record<string, string> };
  await putIssued(store, { ...id, payload, consent: NO_CONSENT, expires_at: null }, true);
  return secretsOf(store);
}
