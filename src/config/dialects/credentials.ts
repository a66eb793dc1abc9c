import { isObject, type Json, type JsonObject } from '../../protocol/json.ts';
import {
  credentialsInArguments,
  credentialsInPair,
  credentialsInText,
  isCredentialName,
} from '../../safety/credentials.ts';
import type { ServerConfig } from '../schema.ts';
import { ownVariableName, withoutUndefined } from './converted.ts';

/** Stores a value under the wanted name, or a free one like it, and returns the name. */
export type Keep = (wanted: string, value: string) => string;

/** A credential that is known by its look, whatever it is called. */
const KNOWN_BY_LOOK =
  /\b(?:gh[pousr]_|github_pat_|glpat-|sk-|[sr]k_(?:live|test)_|xox[abpr]-|ntn_|hf_|AIza)[\w-]{16,}|(?<=\bBearer )[\w.~+/=-]{12,}/g;
const A_SETTING = /^(true|false|yes|no|on|off|none|null|\d{1,7}(\.\d{1,3})?|)$/i;
/** A reference, or the placeholder in an export. */
const STANDS_FOR_A_VALUE = /\$\{|\[masked/;
const REFERENCES = /(\$\$\{[^}]*\}?|\$\{[^}]*\})/;

/** The entry with a reference in place of each credential that was written into it. */
export function liftCredentials(name: string, server: ServerConfig, keep: Keep): ServerConfig {
  const lift = (text: string, found: string[], label: string): string => {
    const spellings = [...found, ...rawParameters(text), ...(text.match(KNOWN_BY_LOOK) ?? [])];
    const credentials = spellings.filter((each) => !A_SETTING.test(each) && !STANDS_FOR_A_VALUE.test(each));
    const reference = (value: string): string => `\${${keep(secretName(name, label), value)}}`;
    return credentials.sort((a, b) => b.length - a.length).reduce((all, each) => replace(all, each, reference), text);
  };
  const liftTable = (table: Record<string, string>): Record<string, string> =>
    Object.fromEntries(
      Object.entries(table).map(([key, text]) => [key, lift(text, credentialsInPair(key, text), key)]),
    );
  const liftArgument = (argument: string, index: number, args: string[]): string => {
    const previous = args[index - 1] ?? '';
    const found = credentialsInArguments([previous, argument]);
    const label = [argument.split(/[=:]/)[0] ?? '', previous].find((word) => word !== argument && isLabel(word));
    return lift(argument, found, label ?? 'secret');
  };
  const liftProvider = (provider: JsonObject): JsonObject => {
    const { rest } = provider;
    if (!isObject(rest) || !isTable(rest.headers)) return provider;
    return { ...provider, rest: { ...rest, headers: liftTable(rest.headers) } };
  };
  const { args, env, url, headers, oauth, provider } = server;
  const secret = typeof oauth === 'object' ? oauth.client_secret : undefined;
  return withoutUndefined({
    ...server,
    args: args?.map(liftArgument),
    env: env && liftTable(env),
    url: url && lift(url, credentialsInText(url), 'key'),
    headers: headers && liftTable(headers),
    oauth: secret ? { ...(oauth as object), client_secret: lift(secret, [secret], 'client_secret') } : oauth,
    provider: provider && (liftProvider(provider) as ServerConfig['provider']),
  });
}

const isLabel = (word: string): boolean => /^(-[\w-]+|[A-Za-z_-]+)$/.test(word) && isCredentialName(word);

function isTable(value: Json | undefined): value is Record<string, string> {
  return isObject(value) && Object.values(value).every((item) => typeof item === 'string');
}

/** As they stand in the URL, escapes and all. */
function rawParameters(text: string): string[] {
  const parameters = [...text.matchAll(/[?&]([\w.-]+)=([^&#\s]+)/g)];
  return parameters.flatMap(([, name = '', value = '']) => (isCredentialName(name) ? value : []));
}

/** Only outside references, and never inside a longer word. */
function replace(text: string, credential: string, reference: (value: string) => string): string {
  const escaped = RegExp.escape(credential);
  const isShort = credential.length < 8;
  const anywhere = isShort ? `(?<![\\w-])${escaped}(?![\\w:/-])` : escaped;
  // In postgres://postgres:postgres@host, the scheme and the user must not change with the password.
  const pattern = new RegExp(text.includes(`:${credential}@`) ? `(?<=:)${escaped}(?=@)` : anywhere, 'g');
  const parts = text.split(REFERENCES);
  return parts.map((part, index) => (index % 2 === 0 ? part.replace(pattern, reference) : part)).join('');
}

function secretName(server: string, label: string): string {
  return ownVariableName(server, label.replace(/^authorization$/i, 'token').replace(/^x-/i, ''));
}
