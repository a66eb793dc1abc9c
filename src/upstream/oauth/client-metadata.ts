import type { OAuthClientMetadata } from '@modelcontextprotocol/client';

/** Where an authorization server reads who Toolyard is, in place of a registration. */
export const CLIENT_METADATA_PATH = 'upstream/client.json';

/** How Toolyard introduces itself. It is a public client, unless the authorization server takes none. */
export function clientMetadataFor(redirectUri: string, methods: string[] = ['none']): OAuthClientMetadata {
  return {
    client_name: 'Toolyard',
    application_type: redirectUri.startsWith('https:') ? 'web' : 'native',
    redirect_uris: [redirectUri],
    grant_types: ['authorization_code', 'refresh_token'],
    response_types: ['code'],
    token_endpoint_auth_method: ['none', 'client_secret_basic', 'client_secret_post'].find((each) =>
      methods.includes(each),
    ),
  };
}
