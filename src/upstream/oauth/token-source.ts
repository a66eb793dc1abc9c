/** A server or API that takes OAuth tokens, with every reference already resolved. */
export interface OAuthTarget {
  /** Its name in the workspace. */
  server: string;
  url: URL;
  grant: 'authorization_code' | 'client_credentials';
  clientId?: string;
  clientSecret?: string;
  scopes?: string[];
  /** Given endpoints take the place of discovery. */
  tokenUrl?: string;
  authorizeUrl?: string;
}

/** An answer of 401 or 403. */
export interface TokenRefusal {
  status: number;
  /** The `WWW-Authenticate` header. */
  challenge: string | undefined;
  /** What the request carried. */
  token: string | undefined;
}

/** One user's access to one server. When a person must sign in, it throws a `ServerFailure` that holds the link. */
export interface TokenSource {
  /** The token to send. One that is at hand comes without a promise. */
  current(): string | undefined | Promise<string | undefined>;
  /** Resolves to whether the request is worth sending once more. */
  refused(refusal: TokenRefusal): Promise<boolean>;
}

export type TokenSources = (target: OAuthTarget, user: string) => TokenSource;
