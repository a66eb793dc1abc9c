import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { SignJWT } from 'jose';
import Provider from 'oidc-provider';

const CLIENT = { client_id: 'toolyard', client_secret: 'provider-secret-0123456789' };

const LOGIN_PAGE = `<!doctype html><title>Provider</title><link rel="icon" href="data:,">
  <form method="post"><label>Account <input name="account"></label><button>Log in</button></form>`;

/** An account `ann` has the verified address ann@example.com. With `unverified-` before it, the address is not. */
function claimsOf(sub: string) {
  return {
    sub,
    email: `${sub.replace('unverified-', '')}@example.com`,
    email_verified: !sub.startsWith('unverified-'),
  };
}

/** A separate OpenID provider on loopback, which logs in whoever names an account. */
export async function startProvider(callbacks: string[]) {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const provider = new Provider(issuer, {
    clients: [{ ...CLIENT, redirect_uris: callbacks }],
    jwks: { keys: [{ ...privateKey.export({ format: 'jwk' }), kid: 'only' }] },
    cookies: { keys: ['cookie-key'] },
    claims: { email: ['email', 'email_verified'] },
    ttl: { AccessToken: 600, RefreshToken: 600, IdToken: 600, Grant: 600, Interaction: 600, Session: 600 },
    findAccount: (_ctx, accountId) => ({ accountId, claims: () => claimsOf(accountId) }),
    features: {
      devInteractions: { enabled: false },
      introspection: { enabled: true, allowedPolicy: () => true },
      registration: { enabled: true },
      resourceIndicators: { getResourceServerInfo: () => ({ scope: 'mcp', accessTokenFormat: 'jwt' }) },
    },
    scopes: ['openid', 'offline_access', 'mcp'],
  });
  const grantOf = (accountId: string, clientId: string, resource?: string) => {
    const grant = new provider.Grant({ accountId, clientId });
    grant.addOIDCScope('openid email offline_access mcp');
    if (resource) grant.addResourceScope(resource, 'mcp');
    return grant.save();
  };
  const handle = provider.callback();
  server.on('request', async (request, response) => {
    if (!request.url?.startsWith('/interaction/')) return handle(request, response);
    if (request.method === 'GET') return response.setHeader('content-type', 'text/html').end(LOGIN_PAGE);
    const accountId = new URLSearchParams(await text(request)).get('account') ?? '';
    const { params } = await provider.interactionDetails(request, response);
    const consent = { grantId: await grantOf(accountId, String(params.client_id), params.resource as string) };
    await provider.interactionFinished(
      request,
      response,
      accountId ? { login: { accountId }, consent } : { error: 'access_denied' },
    );
  });
  return {
    issuer,
    env: {
      TOOLYARD_OIDC_ISSUER: issuer,
      TOOLYARD_OIDC_CLIENT_ID: CLIENT.client_id,
      TOOLYARD_OIDC_CLIENT_SECRET: CLIENT.client_secret,
      TOOLYARD_OIDC_NAME: 'Example ID',
    },
    /** A token with exactly these claims over the usual ones, signed with the provider's key. */
    sign(sub: string, claims = {}, key = privateKey) {
      const usual = { iss: issuer, exp: Math.floor(Date.now() / 1000) + 600, client_id: 'app', ...claimsOf(sub) };
      return new SignJWT({ ...usual, ...claims }).setProtectedHeader({ alg: 'RS256', kid: 'only' }).sign(key);
    },
    async opaque(accountId: string, audience: string) {
      const client = await provider.Client.find(CLIENT.client_id);
      if (!client) throw new Error('The provider has lost its client');
      const resourceServer = new provider.ResourceServer(audience, { scope: 'mcp', accessTokenFormat: 'opaque' });
      return new provider.AccessToken({
        gty: 'authorization_code',
        accountId,
        client,
        grantId: await grantOf(accountId, client.clientId),
        resourceServer,
      }).save();
    },
    close: () => void server.close().closeAllConnections(),
  };
}
