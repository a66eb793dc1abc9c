import { createRemoteJWKSet, type JWTVerifyGetKey, customFetch as jwksFetch, jwtVerify } from 'jose';
import * as client from 'openid-client';
import type { ProviderSettings } from '../config/sign-in-settings.ts';
import { Fault, messageOf } from '../protocol/fault.ts';
import type { Identity } from './users.ts';

export type Fetch = (url: string, options: object) => Promise<Response>;
export type Claims = Record<string, unknown>;

/** What a browser carries from the start of a sign-in to its end. */
export interface SignInChecks {
  expectedState: string;
  expectedNonce: string;
  pkceCodeVerifier: string;
}

const TIMEOUT_SECONDS = 10;
const RETRY_AFTER_MS = 2000;

/** How often a token signed with an unknown key may make the keys be fetched again. */
const KEYS_COOLDOWN_MS = 5000;

/** Stands in when only access tokens are accepted. It is never sent. */
const NO_CLIENT = 'toolyard';

/** The OpenID Connect provider that people sign in with. It is first contacted when it is first needed. */
export class OpenIdProvider {
  readonly #settings: ProviderSettings;
  readonly #fetch: Fetch;
  #discovery: Promise<client.Configuration> | undefined;
  #keys: JWTVerifyGetKey | undefined;

  constructor(settings: ProviderSettings, fetch: Fetch) {
    this.#settings = settings;
    this.#fetch = fetch;
  }

  async beginSignIn(callback: URL): Promise<{ url: URL; checks: SignInChecks }> {
    const checks = {
      expectedState: client.randomState(),
      expectedNonce: client.randomNonce(),
      pkceCodeVerifier: client.randomPKCECodeVerifier(),
    };
    const url = client.buildAuthorizationUrl(await this.#configuration(), {
      redirect_uri: callback.href,
      scope: 'openid email',
      state: checks.expectedState,
      nonce: checks.expectedNonce,
      code_challenge: await client.calculatePKCECodeChallenge(checks.pkceCodeVerifier),
      code_challenge_method: 'S256',
    });
    return { url, checks };
  }

  /** `arrival` is the callback's address with the provider's answer in it. */
  async finishSignIn(arrival: URL, checks: SignInChecks): Promise<Identity> {
    const configuration = await this.#configuration();
    const tokens = await client.authorizationCodeGrant(configuration, arrival, checks);
    const claims: Claims = tokens.claims() ?? {};
    // A provider may keep the address out of the ID token when it also issues an access token.
    const isComplete = 'email' in claims || !configuration.serverMetadata().userinfo_endpoint;
    const more = isComplete ? {} : await client.fetchUserInfo(configuration, tokens.access_token, String(claims.sub));
    return this.identityIn({ ...claims, ...more });
  }

  /** The claims of a signed access token, checked but for the audience. Throws what `jose` throws. */
  async verify(token: string): Promise<Claims> {
    const { issuer, jwks_uri = '' } = (await this.#configuration()).serverMetadata();
    this.#keys ??= createRemoteJWKSet(new URL(jwks_uri), {
      [jwksFetch]: this.#fetch,
      cooldownDuration: KEYS_COOLDOWN_MS,
    });
    return (await jwtVerify(token, this.#keys, { issuer, requiredClaims: ['sub', 'exp', 'aud'] })).payload;
  }

  /** What the provider says of an opaque access token (RFC 7662). Nothing when it is not active, or cannot be asked. */
  async introspect(token: string): Promise<Claims | undefined> {
    const configuration = await this.#configuration();
    const { issuer, introspection_endpoint } = configuration.serverMetadata();
    if (!introspection_endpoint) return undefined;
    const claims = await client.tokenIntrospection(configuration, token, { token_type_hint: 'access_token' });
    return claims.active && claims.sub && (claims.iss ?? issuer) === issuer ? claims : undefined;
  }

  identityIn({ sub, email, email_verified }: Claims): Identity {
    return {
      issuer: this.#settings.issuer,
      subject: String(sub),
      email: typeof email === 'string' ? email : undefined,
      isEmailVerified: email_verified === true || email_verified === 'true',
    };
  }

  #configuration(): Promise<client.Configuration> {
    this.#discovery ??= this.#discover().catch((error) => {
      setTimeout(() => {
        this.#discovery = undefined;
      }, RETRY_AFTER_MS).unref();
      const cause = messageOf(error.cause instanceof Error ? error.cause : error);
      throw new Fault('failed', `Cannot use the OpenID provider at ${this.#settings.issuer}: ${cause}.`);
    });
    return this.#discovery;
  }

  #discover(): Promise<client.Configuration> {
    const { issuer, clientId = NO_CLIENT, clientSecret } = this.#settings;
    const url = new URL(issuer);
    return client.discovery(url, clientId, undefined, clientSecret ? secretAuth(clientSecret) : client.None(), {
      [client.customFetch]: this.#fetch,
      timeout: TIMEOUT_SECONDS,
      // The settings allow http only on loopback.
      execute: url.protocol === 'http:' ? [client.allowInsecureRequests] : [],
    });
  }
}

/** Basic is what every provider must take, unless its metadata says otherwise. */
function secretAuth(secret: string): client.ClientAuth {
  return (server, ...rest) => {
    const takesBasic = server.token_endpoint_auth_methods_supported?.includes('client_secret_basic') ?? true;
    return (takesBasic ? client.ClientSecretBasic : client.ClientSecretPost)(secret)(server, ...rest);
  };
}
