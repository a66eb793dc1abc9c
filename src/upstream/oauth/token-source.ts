import { ServerFailure } from '../failure.ts';

/** A server or API that takes OAuth tokens, with every reference already resolved. */
export interface OAuthTarget {
  /** Its name in the workspace. */
  server: string;
  url: URL;
  grant: 'authorization_code' | 'client_credentials';
  /** Nothing in its entry speaks of OAuth, so a 401 means a sign-in only if it publishes OAuth metadata. */
  isGuess?: boolean;
  /** One sign-in serves all users. */
  isShared?: boolean;
  clientId?: string;
  clientSecret?: string;
  privateKey?: string;
  clientMetadataUrl?: string;
  scopes?: string[];
  /** The one authorization server to trust. */
  issuer?: string;
  callbackPort?: number;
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
  /** How often the request had been refused before. */
  earlier: number;
}

/** One user's access to one server. Either method may throw `SignInNeeded` or another `ServerFailure`. */
export interface TokenSource {
  /** The token to send. One that is at hand comes without a promise. */
  current(): string | undefined | Promise<string | undefined>;
  /** Resolves to whether the request is worth sending again. It does not say so without end. */
  refused(refusal: TokenRefusal): Promise<boolean>;
}

/** Only a person can help. Whoever knows the caller turns this into a link for them. */
export class SignInNeeded extends ServerFailure {
  readonly target: OAuthTarget;
  /** The `WWW-Authenticate` header that asked for it. */
  readonly challenge: string | undefined;

  /** Such as `needs a sign-in`. */
  readonly complaint: string;

  constructor(target: OAuthTarget, challenge: string | undefined, complaint: string, command: string) {
    super('rejected', `${complaint}. Run: ${command}`);
    this.complaint = complaint;
    this.target = target;
    this.challenge = challenge;
  }
}

/** The failure itself, or the one that kept its server from starting. */
export function signInBehind(error: unknown): SignInNeeded | undefined {
  if (error instanceof SignInNeeded) return error;
  return error instanceof ServerFailure ? signInBehind(error.cause) : undefined;
}
