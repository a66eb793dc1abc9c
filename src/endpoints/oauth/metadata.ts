import { viewOfAudience } from '../../identity/audience.ts';
import type { HttpParts } from '../http/access.ts';
import { baseOf } from '../http/address.ts';
import type { WebApp } from '../http/web.ts';
import type { Visit } from '../signin/browser.ts';
import { RESOURCE_METADATA, SCOPE } from './challenge.ts';

export const ROUTES = {
  authorization: '/oauth/authorize',
  token: '/oauth/token',
  registration: '/oauth/register',
  revocation: '/oauth/revoke',
  jwks: '/oauth/jwks',
};

export const CLIENT_AUTH_METHODS = ['none', 'client_secret_basic', 'client_secret_post', 'private_key_jwt'] as const;
export const CLIENT_AUTH_ALGORITHMS = ['RS256', 'PS256', 'ES256'] as const;
export const GRANT_TYPES = ['authorization_code', 'refresh_token'];

export const issuerAt = (base: URL): string => base.href.slice(0, -1);

/**
 * The discovery documents, which load nothing. Under a sub-path each is answered in both places: inside the path, and
 * at the host's root with the path after it (RFC 8414, section 3.1), in case the proxy passes that on too.
 */
export function mountMetadata(app: WebApp, parts: HttpParts): void {
  const { settings, served } = parts;

  /** What follows a document's name in the request's path, less the gateway's own prefix. */
  const restOf = (c: Visit, name: string, base: URL): string => {
    const rest = c.req.path.slice(name.length + 1);
    const prefix = base.pathname.slice(0, -1);
    const isPrefixed = `${rest}/`.startsWith(base.pathname);
    return (isPrefixed ? rest.slice(prefix.length) : rest).slice(1);
  };

  app.get(`/${RESOURCE_METADATA}/*`, (c) => {
    const base = baseOf(c.env.incoming, settings);
    const resource = base.href + restOf(c, RESOURCE_METADATA, base);
    if (viewOfAudience(resource, [base]) === undefined) return c.notFound();
    return c.json({
      resource,
      resource_name: served.gateway.name ?? 'Toolyard',
      authorization_servers: [settings.issuesTokens && issuerAt(base), settings.provider?.issuer].filter(Boolean),
      scopes_supported: settings.issuesTokens ? [SCOPE] : undefined,
      bearer_methods_supported: ['header'],
    });
  });

  if (!settings.issuesTokens) return;
  for (const name of ['.well-known/oauth-authorization-server', '.well-known/openid-configuration']) {
    app.get(`/${name}/*`, (c) => {
      const base = baseOf(c.env.incoming, settings);
      return restOf(c, name, base) === '' ? c.json(serverMetadata(issuerAt(base))) : c.notFound();
    });
  }
}

function serverMetadata(issuer: string): object {
  return {
    issuer,
    authorization_endpoint: issuer + ROUTES.authorization,
    token_endpoint: issuer + ROUTES.token,
    registration_endpoint: issuer + ROUTES.registration,
    revocation_endpoint: issuer + ROUTES.revocation,
    scopes_supported: [SCOPE],
    response_types_supported: ['code'],
    response_modes_supported: ['query'],
    grant_types_supported: GRANT_TYPES,
    code_challenge_methods_supported: ['S256'],
    token_endpoint_auth_methods_supported: CLIENT_AUTH_METHODS,
    token_endpoint_auth_signing_alg_values_supported: CLIENT_AUTH_ALGORITHMS,
    revocation_endpoint_auth_methods_supported: CLIENT_AUTH_METHODS,
    client_id_metadata_document_supported: true,
    authorization_response_iss_parameter_supported: true,
    // No ID token is issued. But the one document that clients seek inside a sub-path is OpenID's, which needs these.
    jwks_uri: issuer + ROUTES.jwks,
    subject_types_supported: ['public'],
    id_token_signing_alg_values_supported: ['ES256'],
  };
}
