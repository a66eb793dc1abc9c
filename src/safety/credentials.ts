import { unescape as unescapeUrl } from 'node:querystring';

const CREDENTIAL_WORDS = new Set(
  `token tokens secret secrets password passwd pwd pass passphrase credential credentials creds key keys apikey
   auth authorization bearer cookie signature sig pat jwt accesstoken authtoken pgpassword`.split(/\s+/),
);

/** A last word that makes a name say where or what kind a credential is, not the credential itself. */
const ABOUT_A_CREDENTIAL = new Set(
  'file path dir directory folder url uri endpoint host type mode method name prefix env scheme provider'.split(' '),
);

const AUTH_SCHEME = /^(?:bearer|basic|token|bot|apikey)\s+(.+)$/i;
const FILE_PATH = /^(?:~|\.{1,2}|[a-z]:|\/(?:home|Users|root|etc|var|opt|usr|tmp|run|srv|mnt))[\\/]/i;
const URL_START = /^[a-z][a-z\d+.:-]*:\/\//i;
const ASSIGNMENT = /^([\w.-]+)(?:=|:\s*)(.+)$/s;

export function isCredentialName(name: string): boolean {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z]+/)
    .filter(Boolean);
  if (name === 'PWD' || words.includes('public') || ABOUT_A_CREDENTIAL.has(words.at(-1) ?? '')) return false;
  return words.some((word) => CREDENTIAL_WORDS.has(word));
}

/** The credentials in a named value, such as a variable or a header. */
export function credentialsInPair(name: string, value: string): string[] {
  const inside = credentialsInText(value);
  if (!isCredentialName(name) || FILE_PATH.test(value)) return inside;
  return [AUTH_SCHEME.exec(value)?.[1] ?? value, ...inside];
}

/** The credentials in a command line: `--token X`, `--token=X`, `TOKEN=X`, `Authorization: X` and URLs. */
export function credentialsInArguments(args: readonly string[]): string[] {
  return args.flatMap((argument, index) => {
    const previous = args[index - 1] ?? '';
    const followsFlag = /^-[\w-]+$/.test(previous) && !argument.startsWith('--');
    return followsFlag ? credentialsInPair(previous, argument) : credentialsInText(argument);
  });
}

/** The credentials in a value without a name: a URL, or text that carries its own name. */
export function credentialsInText(text: string): string[] {
  if (URL_START.test(text)) return credentialsInUrl(text);
  const [, name, value] = (text.length <= 8192 && ASSIGNMENT.exec(text)) || [];
  return name && value ? credentialsInPair(name, value) : [];
}

function credentialsInUrl(text: string): string[] {
  const [, user = '', password] = /:\/\/([^:/@]*)(?::([^/]*))?@/.exec(text) ?? [];
  const [address = '', query] = text.split(/\?(.*)/s);
  const parameters = [...new URLSearchParams(query)].flatMap(([name, value]) => (isCredentialName(name) ? value : []));
  const segments = /^https?:/i.test(address) ? address.split('/').slice(3) : [];
  const userInfo = password === undefined ? [user].filter(looksRandom) : [password, unescapeUrl(password)];
  return [...userInfo, ...parameters, ...segments.filter(looksRandom)];
}

/** Hosted servers and webhooks often put their key in the path, where it has no name. */
function looksRandom(text: string): boolean {
  return /^[\w=+-]{20,}$/.test(text) && (text.match(/\d[a-z]|[a-z]\d/gi)?.length ?? 0) >= 3;
}
