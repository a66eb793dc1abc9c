import { unescape as unescapeUrl } from 'node:querystring';

const CREDENTIAL_WORDS = new Set(
  `token tokens secret secrets password passwd pwd pass passphrase credential credentials creds key keys apikey
   auth authorization bearer cookie signature sig pat jwt accesstoken authtoken pgpassword`.split(/\s+/),
);

/** For names without a break between their words, such as `GITHUBTOKEN`. */
const CREDENTIAL_ENDING = /(?:token|secret|password|apikey)$/;

/** A last word that makes a name say where or what kind a credential is, not the credential itself. */
const ABOUT_A_CREDENTIAL = new Set(
  'file path dir directory folder url uri endpoint host type mode method name prefix env scheme provider'.split(' '),
);

const AUTH_SCHEME = /^(?:bearer|basic|token|bot|apikey)\s+(.+)$/i;
const FILE_PATH = /^(?:~|\.{1,2}|[a-z]:|\/(?:home|Users|root|etc|var|opt|usr|tmp|run|srv|mnt))[\\/]/i;
const URL_START = /^[a-z][a-z\d+.:-]*:\/\//i;
const ASSIGNMENT = /^([\w.-]+)(?:=|:\s*)(.+)$/s;
/** Each way to name a value within a longer text: `"name": "`, `Name: `, `name=` and `--name `. */
const INNER_NAME = /(?<![\w.-])(?:([\w.-]+)(?:["']\s*:\s*(?=["'])|:\s+|=)|(-[\w-]+)\s+(?!-))/g;
const INNER_VALUE = /^(?:"((?:[^"\\]|\\.)*)"|'([^']*)'|((?:(?:bearer|basic) )?[^\s;&"']+))/i;
const INNER_URL = /(?<=[\s"'])[a-z][a-z\d+.-]*:\/\/[^\s"']+/gi;
const LONGEST_SEARCHED = 8192;

export function isCredentialName(name: string): boolean {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z]+/)
    .filter(Boolean);
  if (name === 'PWD' || words.includes('public') || ABOUT_A_CREDENTIAL.has(words.at(-1) ?? '')) return false;
  return words.some((word) => CREDENTIAL_WORDS.has(word) || CREDENTIAL_ENDING.test(word));
}

/** The credentials in a named value, such as a variable or a header. */
export function credentialsInPair(name: string, value: string): string[] {
  return [...credentialNamed(name, value), ...credentialsInText(value)];
}

function credentialNamed(name: string, value: string): string[] {
  return isCredentialName(name) && !FILE_PATH.test(value) ? [AUTH_SCHEME.exec(value)?.[1] ?? value] : [];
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
  const isCompound = text.length <= LONGEST_SEARCHED && /[\s;"']/.test(text);
  return [...new Set([...credentialsInWhole(text), ...(isCompound ? credentialsInParts(text) : [])])];
}

function credentialsInWhole(text: string): string[] {
  if (URL_START.test(text)) return credentialsInUrl(text);
  const [, name, value] = (text.length <= LONGEST_SEARCHED && ASSIGNMENT.exec(text)) || [];
  return name && value ? [...credentialNamed(name, value), ...credentialsInWhole(value)] : [];
}

/** One value may hold many: JSON, a database's connection string, a line for a shell. */
function credentialsInParts(text: string): string[] {
  const named = [...text.matchAll(INNER_NAME)].flatMap(({ 0: label, 1: name, 2: flag, index }) => {
    const [, escaped, quoted, bare] = INNER_VALUE.exec(text.slice(index + label.length)) ?? [];
    const values = escaped === undefined ? [quoted ?? bare] : [escaped, withoutEscapes(escaped)];
    return values.flatMap((value) =>
      value && !value.startsWith('$') ? credentialNamed(name ?? flag ?? '', value) : [],
    );
  });
  return [...named, ...(text.match(INNER_URL) ?? []).flatMap(credentialsInUrl)];
}

function withoutEscapes(text: string): string {
  try {
    return JSON.parse(`"${text}"`);
  } catch {
    return text;
  }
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
