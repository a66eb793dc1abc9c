import { createPrivateKey, randomBytes } from 'node:crypto';
import {
  type AuthorizationServerMetadata,
  ClientCredentialsProvider,
  checkResourceAllowed,
  computeScopeUnion,
  createPrivateKeyJwtAuth,
  discoverAuthorizationServerMetadata,
  discoverOAuthProtectedResourceMetadata,
  exchangeAuthorization,
  extractWWWAuthenticateParams,
  fetchToken,
  type OAuthClientInformationMixed,
  OAuthError,
  type OAuthTokens,
  refreshAuthorization,
  registerClient,
  selectClientAuthMethod,
  startAuthorization,
  validateAuthorizationResponseIssuer,
} from '@modelcontextprotocol/client';
import { type Access, type Attempt, type Authority, bindingOf } from './access.ts';
import { clientMetadataFor } from './client-metadata.ts';
import { assertSecure, type Fetch, fetchFor } from './reach.ts';
import type { OAuthTarget } from './token-source.ts';

/** Where a person comes back to, and where Toolyard's own client metadata can be fetched, if anywhere. */
export interface Return {
  redirectUri: string;
  clientMetadataUrl?: string;
}

class NoMetadata extends Error {}

const LONGEST_MARGIN_MS = 60_000;

export function readChallenge(challenge: string | undefined): ReturnType<typeof extractWWWAuthenticateParams> {
  const bearer = challenge?.replace(/^.*?(?=\bBearer\b)/i, '');
  return extractWWWAuthenticateParams(new Response(null, { headers: bearer ? { 'www-authenticate': bearer } : {} }));
}

/** The exchanges with one target's authorization server, through the SDK. They store nothing. */
export class Flows {
  readonly #target: OAuthTarget;
  readonly #fetch: Fetch;

  constructor(target: OAuthTarget, environment: NodeJS.ProcessEnv) {
    this.#target = target;
    this.#fetch = fetchFor(target, environment);
  }

  /** Whether it publishes OAuth metadata at all. What is wrong with that is for a sign-in to tell. */
  async speaksOAuth(challenge: string | undefined): Promise<boolean> {
    if (readChallenge(challenge).resourceMetadataUrl) return true;
    return this.#discover(challenge).then(
      () => true,
      (error) => !(error instanceof NoMetadata),
    );
  }

  /** Makes the address at which a person signs in. It asks for all that `earlier` did, and for `wanted`. */
  async begin(back: Return, given: string | undefined, earlier?: Access, wanted?: string): Promise<Attempt> {
    const target = this.#target;
    const challenge = given ?? (await this.#probe());
    const authority = await this.#discover(challenge);
    const { metadata, resource } = authority;
    if (!metadata.code_challenge_methods_supported?.includes('S256')) {
      throw new Error(`${metadata.issuer} does not advertise PKCE with S256, without which a sign-in is not safe`);
    }
    assertSecure(new URL(metadata.authorization_endpoint));
    const kept = earlier?.authority?.metadata.issuer === metadata.issuer ? earlier : undefined;
    const challenged = readChallenge(challenge).scope;
    const needed = this.#scopeOf(authority, challenged, kept?.scope, kept && wanted);
    const offline = needed && metadata.scopes_supported?.includes('offline_access') ? 'offline_access' : undefined;
    const scope = computeScopeUnion(needed, offline);
    const known = kept?.redirectUri === back.redirectUri ? kept.client : undefined;
    const client = target.clientId ? undefined : (known ?? (await this.#register(authority, back, scope)));
    const state = randomBytes(24).toString('base64url');
    const { redirectUri } = back;
    const request = {
      metadata,
      clientInformation: this.#clientOf(client),
      redirectUrl: redirectUri,
      scope,
      state,
      resource,
    };
    const { authorizationUrl, codeVerifier } = await startAuthorization(metadata.issuer, request);
    return {
      ...{ binding: bindingOf(target), authority, client, redirectUri, scope, state },
      target: { ...target, url: target.url.href },
      verifier: codeVerifier,
      authorizeUrl: authorizationUrl.href,
    };
  }

  /** Takes the query that the browser came back with. */
  async finish(attempt: Attempt, answer: URLSearchParams): Promise<Access> {
    const { binding, authority, client, redirectUri, scope, verifier } = attempt;
    const { metadata } = authority;
    const iss = answer.get('iss') ?? undefined;
    const isDiscovered = this.#target.tokenUrl === undefined;
    // RFC 9207: before the code is used, and before an error is believed.
    validateAuthorizationResponseIssuer({
      iss,
      expectedIssuer: isDiscovered ? metadata.issuer : undefined,
      issParameterSupported: metadata.authorization_response_iss_parameter_supported === true,
    });
    const authorizationCode = answer.get('code');
    if (answer.has('error') || !authorizationCode) {
      const said = [answer.get('error') ?? 'no code', answer.get('error_description')].filter(Boolean);
      throw new Error(`the sign-in was refused (${said.join(': ').slice(0, 300)})`);
    }
    const code = { authorizationCode, codeVerifier: verifier, redirectUri, iss: isDiscovered ? iss : undefined };
    const tokens = await exchangeAuthorization(metadata.issuer, { ...this.#tokenRequest(authority, client), ...code });
    return withTokens({ binding, authority, client, redirectUri, scope }, tokens);
  }

  /** What comes back has no token when the authorization server will give no more. */
  async refresh(access: Access): Promise<Access> {
    const { binding, authority, client, redirectUri, scope, refreshToken } = access;
    const ended = { binding, authority, redirectUri, scope };
    if (!authority || !refreshToken) return { ...ended, client };
    try {
      const request = { ...this.#tokenRequest(authority, client), refreshToken };
      return withTokens(access, await refreshAuthorization(authority.metadata.issuer, request));
    } catch (error) {
      const code = error instanceof OAuthError ? String(error.code) : '';
      // A configured client's secret can be mended, and the refresh token is then still good.
      if (code === 'invalid_client' && !this.#target.clientId) return ended;
      if (/^(invalid_(grant|scope|request|token|target)|unauthorized_client|access_denied)$/.test(code)) return ended;
      throw error;
    }
  }

  /** The client credentials grant. A challenge may lead to another authorization server, so it is followed anew. */
  async asClient(access: Access, challenge: string | undefined): Promise<Access> {
    const authority = (challenge === undefined && access.authority) || (await this.#discover(challenge));
    const { issuer } = authority.metadata;
    const first = access.authority?.metadata.issuer ?? issuer;
    if (first !== issuer)
      throw new Error(`it has moved from ${first} to ${issuer}. If that is right, set oauth.issuer`);
    const scope = this.#scopeOf(authority, readChallenge(challenge).scope, access.scope);
    const { clientInformation, addClientAuthentication, ...request } = this.#tokenRequest(authority, undefined);
    const credentials = {
      clientId: clientInformation.client_id,
      clientSecret: clientInformation.client_secret as string,
    };
    const provider = new ClientCredentialsProvider({ ...credentials, expectedIssuer: issuer });
    const tokens = await fetchToken(Object.assign(provider, { addClientAuthentication }), issuer, {
      ...request,
      scope,
    });
    return withTokens({ binding: access.binding, authority, scope }, { ...tokens, refresh_token: undefined });
  }

  /** RFC 7009. False when the authorization server does not offer it. */
  async revoke({ authority, client, token, refreshToken }: Access): Promise<boolean> {
    const metadata = authority?.metadata;
    const endpoint = metadata && 'revocation_endpoint' in metadata ? metadata.revocation_endpoint : undefined;
    if (!metadata || typeof endpoint !== 'string' || token === undefined) return false;
    // Ending a refresh token need not end the access tokens that came of it.
    for (const [token_type_hint, each] of Object.entries({ refresh_token: refreshToken, access_token: token })) {
      if (each === undefined) continue;
      const [headers, body] = [new Headers(), new URLSearchParams({ token: each, token_type_hint })];
      await this.#authenticate(headers, body, metadata, client);
      const request = { method: 'POST', headers: Object.fromEntries(headers), body };
      const answer = await this.#fetch(endpoint, request);
      // A server may revoke refresh tokens alone (section 2.2.1).
      const isLeftToLapse = each === token && refreshToken && /unsupported_token_type/.test(await answer.text());
      if (!answer.ok && !isLeftToLapse) throw new Error(`${metadata.issuer} answered ${answer.status}`);
    }
    return true;
  }

  /** As at the token endpoint, for which the SDK does it. */
  async #authenticate(
    headers: Headers,
    form: URLSearchParams,
    metadata: AuthorizationServerMetadata,
    registered: OAuthClientInformationMixed | undefined,
  ): Promise<void> {
    const { addClientAuthentication, clientInformation } = this.#tokenRequest({ metadata }, registered);
    if (addClientAuthentication) return addClientAuthentication(headers, form, metadata.token_endpoint, metadata);
    const { client_id, client_secret = '' } = clientInformation;
    const method = selectClientAuthMethod(clientInformation, metadata.token_endpoint_auth_methods_supported ?? []);
    if (method === 'client_secret_basic')
      headers.set('authorization', `Basic ${btoa(`${client_id}:${client_secret}`)}`);
    else form.set('client_id', client_id);
    if (method === 'client_secret_post') form.set('client_secret', client_secret);
  }

  /** A request without a token, for the sake of its challenge. */
  async #probe(): Promise<string | undefined> {
    if (this.#target.tokenUrl) return undefined;
    const url = Object.assign(new URL(this.#target.url), { username: '', password: '' });
    const headers = { accept: 'application/json, text/event-stream', 'content-type': 'application/json' };
    const body = JSON.stringify({ jsonrpc: '2.0', id: 0, method: 'tools/list' });
    const posted = await this.#fetch(url, { method: 'POST', headers, body });
    const answer = posted.status === 404 || posted.status === 405 ? await this.#fetch(url, { headers }) : posted;
    return answer.headers.get('www-authenticate') ?? undefined;
  }

  async #discover(challenge: string | undefined): Promise<Authority> {
    const { url, issuer: pinned, tokenUrl, authorizeUrl } = this.#target;
    if (tokenUrl) return { metadata: metadataOfEndpoints(tokenUrl, authorizeUrl) };
    const address = url.origin + url.pathname;
    const { resourceMetadataUrl } = readChallenge(challenge);
    const own = await discoverOAuthProtectedResourceMetadata(address, { resourceMetadataUrl }, this.#fetch).catch(
      (error) => (resourceMetadataUrl ? Promise.reject(error) : undefined),
    );
    if (own && !checkResourceAllowed({ requestedResource: address, configuredResource: own.resource })) {
      throw new Error(`its OAuth metadata is that of another resource, ${own.resource}`);
    }
    // Servers of 2025-03-26 publish no resource metadata, and are their own authorization server.
    const issuer = pinned ?? own?.authorization_servers?.[0] ?? `${url.origin}/`;
    const metadata = await discoverAuthorizationServerMetadata(issuer, { fetchFn: this.#fetch }).catch((error) =>
      own || pinned ? Promise.reject(error) : undefined,
    );
    if (metadata) return { metadata, resource: own?.resource ?? address, scope: own?.scopes_supported?.join(' ') };
    throw own ? new Error(`${issuer} publishes no OAuth metadata`) : new NoMetadata('it publishes no OAuth metadata');
  }

  #scopeOf(authority: Authority, ...asked: (string | undefined)[]): string | undefined {
    const configured = this.#target.scopes?.join(' ');
    return (
      computeScopeUnion(configured, ...asked) ?? (configured === undefined ? authority.scope || undefined : undefined)
    );
  }

  async #register(
    { metadata }: Authority,
    back: Return,
    scope: string | undefined,
  ): Promise<OAuthClientInformationMixed> {
    const document = this.#target.clientMetadataUrl ?? back.clientMetadataUrl;
    if (document && metadata.client_id_metadata_document_supported) return { client_id: document };
    if (!metadata.registration_endpoint) {
      const remedy = `Register one there with the redirect ${back.redirectUri}, and set oauth.client_id`;
      throw new Error(`${metadata.issuer} does not let clients register themselves. ${remedy}`);
    }
    const clientMetadata = clientMetadataFor(back.redirectUri, metadata.token_endpoint_auth_methods_supported);
    return registerClient(metadata.issuer, { metadata, clientMetadata, scope, fetchFn: this.#fetch });
  }

  #clientOf(registered: OAuthClientInformationMixed | undefined): OAuthClientInformationMixed {
    const { clientId = '', clientSecret } = this.#target;
    return registered ?? { client_id: clientId, client_secret: clientSecret };
  }

  #tokenRequest({ metadata, resource }: Authority, registered: OAuthClientInformationMixed | undefined) {
    const { clientId, privateKey } = this.#target;
    const addClientAuthentication = clientId && privateKey ? signedAssertions(clientId, privateKey) : undefined;
    return {
      metadata,
      resource,
      addClientAuthentication,
      clientInformation: this.#clientOf(registered),
      fetchFn: this.#fetch,
    };
  }
}

function metadataOfEndpoints(tokenUrl: string, authorizeUrl = tokenUrl): AuthorizationServerMetadata {
  return {
    issuer: new URL(tokenUrl).origin,
    token_endpoint: tokenUrl,
    authorization_endpoint: authorizeUrl,
    response_types_supported: ['code'],
    code_challenge_methods_supported: ['S256'],
  };
}

function signedAssertions(clientId: string, pem: string): ReturnType<typeof createPrivateKeyJwtAuth> {
  const key = createPrivateKey(pem);
  const curve = key.asymmetricKeyDetails?.namedCurve;
  const alg = curve === undefined ? 'RS256' : ({ secp384r1: 'ES384', secp521r1: 'ES512' }[curve] ?? 'ES256');
  const privateKey = key.export({ type: 'pkcs8', format: 'pem' }).toString();
  return createPrivateKeyJwtAuth({ issuer: clientId, subject: clientId, privateKey, alg });
}

function withTokens(access: Access, { access_token, refresh_token, expires_in, token_type }: OAuthTokens): Access {
  if (!/^[!-~]+$/.test(access_token) || /^dpop$/i.test(token_type)) throw new Error('what it gave is no bearer token');
  const lifetime = expires_in ? expires_in * 1000 : undefined;
  const expiresAt = lifetime && Date.now() + lifetime;
  const renewAt = lifetime && Date.now() + lifetime - Math.min(lifetime / 10, LONGEST_MARGIN_MS);
  return { ...access, token: access_token, refreshToken: refresh_token, expiresAt, renewAt };
}
