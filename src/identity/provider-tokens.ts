import { errors } from 'jose';
import { Fault, messageOf } from '../protocol/fault.ts';
import { intersect } from './allowance.ts';
import { viewOfAudience } from './audience.ts';
import type { Check, Realm } from './credential.ts';
import { allowanceOf, placesOf } from './grants.ts';
import { ALL_VIEWS, EVERYTHING } from './principal.ts';
import type { Claims, OpenIdProvider } from './provider.ts';
import { Tally } from './refusals.ts';
import { UNKNOWN_TOKEN } from './tokens.ts';
import { userOf } from './users.ts';

const SIGNED = /^[\w-]+\.[\w-]+\.[\w-]*$/;

/** How long the provider's word on an opaque token is taken for. */
const ANSWER_KEPT_MS = 55_000;

/** Each unknown opaque token costs the provider a request. */
const INTROSPECTIONS_A_MINUTE = 600;

/** Accepts the provider's access tokens when their audience is this gateway. */
export class ProviderTokens {
  readonly #realm: Realm;
  readonly #provider: OpenIdProvider;
  readonly #introspections = new Tally();

  constructor(realm: Realm, provider: OpenIdProvider) {
    this.#realm = realm;
    this.#provider = provider;
  }

  /** The way to tell what a token allows from now on, or why it is refused. `addresses` are the gateway's own. */
  async accept(token: string, addresses: readonly URL[]): Promise<Check | string> {
    const realm = this.#realm;
    const claims = await this.#claimsOf(token);
    if (typeof claims === 'string') return claims;
    if (claims.cnf !== undefined) return 'The token is bound to a key, and cannot be used as a bearer token';
    const named = [claims.aud].flat().map(String);
    const isAlias = named.some((each) => realm.settings.provider?.audiences.includes(each));
    const views = isAlias ? [ALL_VIEWS] : named.flatMap((each) => viewOfAudience(each, addresses) ?? []);
    if (views.length === 0) return "The token's audience is not this gateway";
    // A token that a model's client got for a view must not administer the gateway.
    const reach = views.includes(ALL_VIEWS) ? EVERYTHING : ({ views, rights: ['use'] } as const);
    const onlyAt = reach === EVERYTHING || views.length > 1 ? undefined : views[0];
    const user = await userOf(realm, this.#provider.identityIn(claims));
    const client = String(claims.client_id ?? claims.azp ?? 'token');
    const expiresAt = claims.exp === undefined ? Number.POSITIVE_INFINITY : Number(claims.exp) * 1000;
    let askedAt = Date.now();
    return async () => {
      if (!SIGNED.test(token) && Date.now() - askedAt > ANSWER_KEPT_MS && Date.now() < expiresAt) {
        askedAt = Date.now();
        if (!(await this.#provider.introspect(token))) return UNKNOWN_TOKEN;
      }
      const [workspace = realm.served] = await placesOf(realm, user, client);
      const allowance = intersect(reach, await allowanceOf(realm, user, workspace, client));
      const key = `oidc:${client}`;
      return {
        principal: { id: `${user}/${key}`, user, via: 'token', key, workspace, ...allowance },
        expiresAt,
        onlyAt,
      };
    };
  }

  async #claimsOf(token: string): Promise<Claims | string> {
    try {
      if (SIGNED.test(token)) return await this.#provider.verify(token);
      const mayAsk =
        this.#realm.settings.provider?.clientSecret && this.#introspections.add('') <= INTROSPECTIONS_A_MINUTE;
      return (mayAsk && (await this.#provider.introspect(token))) || UNKNOWN_TOKEN;
    } catch (error) {
      return reasonOf(error);
    }
  }
}

/** A provider that cannot be reached says nothing of the token, so that is a failure and not a refusal. */
function reasonOf(error: unknown): string {
  if (error instanceof errors.JWTExpired) return 'The token has expired';
  if (error instanceof errors.JWTClaimValidationFailed) return `The token's "${error.claim}" claim is missing or wrong`;
  const isOutage =
    !(error instanceof errors.JOSEError) || ['ERR_JOSE_GENERIC', 'ERR_JWKS_TIMEOUT'].includes(error.code);
  if (!isOutage) return 'The token is not signed by the OpenID provider';
  throw error instanceof Fault
    ? error
    : new Fault('failed', `The OpenID provider cannot check tokens: ${messageOf(error)}.`);
}
