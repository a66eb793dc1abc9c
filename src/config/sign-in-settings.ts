import { Fault } from '../protocol/fault.ts';

const NEWCOMERS = ['wait', 'own-workspace', 'default-view'] as const;

/** The OpenID Connect provider that people sign in with. */
export interface ProviderSettings {
  issuer: string;
  /** What the sign-in button calls it. */
  name: string;
  /** Without one, the provider's access tokens are accepted but no browser can sign in. */
  clientId: string | undefined;
  clientSecret: string | undefined;
  /** Audiences that stand for this gateway, besides its own addresses. */
  audiences: string[];
  /** What someone gets at their first sign-in, if no admin has added them. */
  newcomers: (typeof NEWCOMERS)[number];
}

export interface SignInSettings {
  provider: ProviderSettings | undefined;
  /** In lower case. */
  adminEmails: string[];
  /** Whether Toolyard's own authorization server is on. */
  issuesTokens: boolean;
  /** How long its access tokens last. */
  tokenSeconds: number;
  /** Hosts on a private network from which it may fetch a client's metadata document. */
  clientHosts: string[];
}

type Read = (name: string) => string | undefined;

/** `read` gives a `TOOLYARD_` variable. */
export function readSignInSettings(read: Read): SignInSettings {
  return {
    provider: providerOf(read),
    adminEmails: listIn(read('ADMIN_EMAILS')?.toLowerCase()),
    issuesTokens: choiceOf(read, 'OAUTH_SERVER', ['on', 'off']) === 'on',
    tokenSeconds: tokenSecondsOf(read('TOKEN_SECONDS')),
    clientHosts: listIn(read('CLIENT_HOSTS')?.toLowerCase()),
  };
}

function providerOf(read: Read): ProviderSettings | undefined {
  const issuer = read('OIDC_ISSUER');
  const clientId = read('OIDC_CLIENT_ID');
  if (issuer === undefined && clientId === undefined) return undefined;
  const url = URL.parse(issuer ?? '');
  const isLocal = url?.protocol === 'http:' && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname);
  if (!issuer || !url || !(isLocal || url.protocol === 'https:')) {
    throw new Fault('invalid', 'TOOLYARD_OIDC_ISSUER must be an https address such as https://accounts.example.com.');
  }
  return {
    issuer,
    name: read('OIDC_NAME') ?? url.host,
    clientId,
    clientSecret: read('OIDC_CLIENT_SECRET'),
    audiences: listIn(read('OIDC_AUDIENCE')),
    newcomers: choiceOf(read, 'NEW_USERS', NEWCOMERS),
  };
}

function tokenSecondsOf(text = '3600'): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= 86_400) return Number(text);
  throw new Fault('invalid', 'TOOLYARD_TOKEN_SECONDS must be a whole number from 1 to 86400.');
}

function listIn(text = ''): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}

/** The first choice is the default. */
function choiceOf<Choice extends string>(read: Read, name: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((each) => each === (read(name) ?? choices[0]));
  if (!choice) throw new Fault('invalid', `TOOLYARD_${name} must be one of ${choices.join(', ')}.`);
  return choice;
}
