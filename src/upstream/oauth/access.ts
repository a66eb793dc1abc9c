import { hash } from 'node:crypto';
import type { AuthorizationServerMetadata, OAuthClientInformationMixed } from '@modelcontextprotocol/client';
import type { OAuthTarget } from './token-source.ts';

/** The authorization server of a target, and the name that it knows the target by. */
export interface Authority {
  metadata: AuthorizationServerMetadata;
  resource?: string;
  /** The scopes that the target itself lists. */
  scope?: string;
}

/** What is stored for one holder of one server. */
export interface Access {
  /** Of the target that it was given for. With another address or client, it is not used. */
  binding: string;
  authority?: Authority;
  /** Absent for a configured client, which is read from the configuration each time. */
  client?: OAuthClientInformationMixed;
  redirectUri?: string;
  /** The scopes that were asked for. */
  scope?: string;
  token?: string;
  refreshToken?: string;
  expiresAt?: number;
  /** A little before it expires. */
  renewAt?: number;
}

/** A sign-in from its link to its callback. Any process that shares the store can finish it. */
export interface Attempt extends Access {
  authority: Authority;
  redirectUri: string;
  target: Omit<OAuthTarget, 'url'> & { url: string };
  state: string;
  verifier: string;
  authorizeUrl: string;
}

export function bindingOf({ url, grant, clientId, issuer, tokenUrl, scopes }: OAuthTarget): string {
  const ownScopes = grant === 'client_credentials' ? scopes : undefined;
  return hash(
    'sha256',
    JSON.stringify([url.origin, url.pathname, url.search, grant, clientId, issuer, tokenUrl, ownScopes]),
  );
}

export function credentialsOf({ token, refreshToken, client }: Access): string[] {
  return [token, refreshToken, client?.client_secret].filter((each) => each !== undefined);
}
