import type { Provider } from '../config/provider.ts';
import { isHttpUrl } from '../config/rules.ts';
import type { ServerConfig } from '../config/schema.ts';
import { OWNER } from '../identity/principal.ts';
import { Fault } from '../protocol/fault.ts';
import type { Logins } from '../upstream/oauth/logins.ts';
import { type OAuthTarget, signInBehind, type TokenSource } from '../upstream/oauth/token-source.ts';
import type { DialContext } from '../upstream/server.ts';
import type { Variables } from './variables.ts';

/** How an entry uses OAuth, if it can. Throws a `Fault` when a variable is unset. */
export function oauthTargetOf(server: string, config: ServerConfig, variables: Variables): OAuthTarget | undefined {
  const isShared = config.scope === 'shared';
  if (config.loaded) return restTargetOf({ server, isShared }, config.loaded.provider, variables);
  if (config.url === undefined || config.oauth === false) return undefined;
  const url = urlOf(config.url, 'url', variables);
  const hasHeader = Object.keys(config.headers ?? {}).some((name) => name.toLowerCase() === 'authorization');
  if (!config.oauth && (hasHeader || url.username || url.password)) return undefined;
  const oauth = typeof config.oauth === 'object' ? config.oauth : {};
  const expand = (text: string | undefined): string | undefined => text && variables.expand(text);
  return {
    server,
    url,
    isShared,
    isGuess: !config.oauth,
    grant: oauth.grant ?? 'authorization_code',
    clientId: expand(oauth.client_id),
    clientSecret: expand(oauth.client_secret),
    privateKey: expand(oauth.private_key),
    clientMetadataUrl: expand(oauth.client_metadata_url),
    scopes: oauth.scopes?.map((scope) => variables.expand(scope)),
    issuer: oauth.issuer && urlOf(oauth.issuer, 'oauth.issuer', variables) && expand(oauth.issuer),
    callbackPort: oauth.callback_port,
  };
}

function restTargetOf(
  entry: Pick<OAuthTarget, 'server' | 'isShared'>,
  { rest }: Provider,
  variables: Variables,
): OAuthTarget | undefined {
  const {
    type: grant,
    token_url = '',
    authorize_url,
    client_id_env = '',
    client_secret_env,
    scopes,
  } = rest?.auth ?? {};
  if (grant !== 'client_credentials' && grant !== 'authorization_code') return undefined;
  const tokenUrl = urlOf(token_url, 'token_url', variables);
  return {
    ...entry,
    grant,
    scopes,
    url: rest?.base_url ? urlOf(rest.base_url, 'base_url', variables) : tokenUrl,
    tokenUrl: tokenUrl.href,
    authorizeUrl: authorize_url && urlOf(authorize_url, 'authorize_url', variables).href,
    clientId: variables.require(client_id_env),
    clientSecret: client_secret_env && variables.require(client_secret_env),
    callbackPort: rest?.auth?.callback_port,
  };
}

function urlOf(text: string, key: string, variables: Variables): URL {
  const address = variables.expand(text);
  if (isHttpUrl(address)) return new URL(address);
  throw new Fault('invalid', `its "${key}" does not start with http:// or https://`);
}

/** Whether each user is known to have a sign-in of their own. */
export function isPersonal(server: string, { oauth }: ServerConfig, logins: Logins): boolean {
  if (typeof oauth === 'object' && oauth.grant === 'client_credentials') return false;
  return Boolean(oauth) || (oauth === undefined && logins.isNeededBy(server));
}

/** The tokens of one connection. The catalog's own borrows a user's sign-in, and from then on takes no calls. */
export async function tokensOf(target: OAuthTarget, logins: Logins, context: DialContext): Promise<TokenSource> {
  if (context.user !== undefined || target.isShared || target.grant === 'client_credentials') {
    return noting(logins.of(target, context.user ?? OWNER), logins, context);
  }
  await logins.catchUp(target.server);
  const lender = logins.usersOf(target.server).find((user) => logins.of(target, user).isSignedIn);
  if (lender !== undefined) context.perUser?.(lender);
  return noting(logins.of(target, lender ?? NOBODY), logins, context);
}

/** A holder who can never have tokens, since no user has this name. */
const NOBODY = ' ';

/** Tells the workspace when the server turns out to need a sign-in. */
function noting(source: TokenSource, logins: Logins, context: DialContext): TokenSource {
  return {
    current: () => source.current(),
    refused: (refusal) =>
      source.refused(refusal).catch((error) => {
        const needed = signInBehind(error);
        if (needed) context.perUser?.();
        if (needed) logins.noteNeed(needed);
        throw error;
      }),
  };
}
