import * as z from 'zod';
import { isObject, type JsonObject, numberOf } from '../../protocol/json.ts';
import type { ServerConfig } from '../schema.ts';
import { rewriteVariables, type VariableScope } from './client-variables.ts';
import { mapStrings, withoutUndefined } from './converted.ts';

const isScalar = (value: unknown): boolean => typeof value === 'boolean' || numberOf(value) !== undefined;
const text = z.preprocess((value) => (isScalar(value) ? String(value) : value), z.string());
const list = z.array(text);
const withoutNulls = (value: unknown): unknown =>
  isObject(value) ? Object.fromEntries(Object.entries(value).filter(([, item]) => item !== null)) : value;
const table = z.preprocess(withoutNulls, z.record(z.string(), text));
const amount = z.preprocess((value) => (/^\d+$/.test(String(value)) ? Number(value) : value), z.number());
const flag = z.preprocess((value) => (value === 'true' || value === 'false' ? value === 'true' : value), z.boolean());

const signIn = z.looseObject({ clientId: text, clientSecret: text, scopes: list, enabled: flag }).partial();

/** The keys of all the clients together. They differ in meaning only where `Client` says so. */
const fields = {
  type: text,
  transport: text,
  transportType: text,
  command: z.union([z.string(), z.looseObject({ path: text, args: list.nullish(), env: table.nullish() })]),
  args: list,
  env: table,
  env_vars: list,
  envFile: text,
  cwd: text,
  url: text,
  serverUrl: text,
  httpUrl: text,
  headers: table,
  http_headers: table,
  env_http_headers: table,
  bearer_token_env_var: text,
  oauth: z.union([flag, signIn]),
  auth: z.unknown(),
  scopes: list,
  description: text,
  disabled: flag,
  enabled: flag,
  timeout: amount,
  tool_timeout_sec: amount,
  includeTools: list,
  enabled_tools: list,
  excludeTools: list,
  disabledTools: list,
  disabled_tools: list,
  source: text,
};

export const entrySchema = z.preprocess(withoutNulls, z.looseObject(fields).partial());
export type Entry = z.output<typeof entrySchema>;

const TRANSPORTS: [RegExp, 'stdio' | 'http' | 'sse'][] = [
  [/^(stdio|local)$/i, 'stdio'],
  [/^(streamable[-_]?)?http$/i, 'http'],
  [/^sse$/i, 'sse'],
];

/** One entry of a client's file as a server. Nothing, and a note, for a kind that only the client can run. */
export function serverOf(entry: Entry, scope: VariableScope): ServerConfig | undefined {
  const type = entry.type ?? entry.transportType ?? entry.transport;
  const transport = TRANSPORTS.find(([spelling]) => spelling.test(type ?? ''))?.[1];
  if (type !== undefined && !transport) return void scope.note(`left out, since Toolyard has no "${type}" transport.`);
  const url = entry.httpUrl ?? entry.serverUrl ?? entry.url;
  if (!entry.command && !url && (entry.source === 'extension' || 'settings' in entry)) {
    return void scope.note('left out, since an extension of the editor runs it.');
  }
  const isRemote = url !== undefined && transport !== 'stdio' && (!entry.command || transport !== undefined);
  noteLeftOut(entry, isRemote, scope);
  return withoutUndefined({
    ...(isRemote ? remoteOf(entry, url, transport, scope) : programOf(entry, scope)),
    description: entry.description || undefined,
    enabled: entry.disabled === true || entry.enabled === false ? false : undefined,
    timeout_seconds: timeoutOf(entry, scope),
    ...toolFilterOf(entry),
  });
}

function programOf(entry: Entry, scope: VariableScope): ServerConfig {
  const { path, args, env } = typeof entry.command === 'object' ? entry.command : { ...entry, path: entry.command };
  const rewrite = <T>(value: T): T => mapStrings(value, (each) => rewriteVariables(each, scope));
  const passedOn = (entry.env_vars ?? []).map((name) => [name, `\${${name}}`]);
  const itsOwn = Object.entries(env ?? {}).flatMap(([name, value]) => (value === `\${${name}}` ? [] : name));
  return {
    command: rewrite(path)?.trim() || undefined,
    args: unlessEmpty(args?.map((argument) => rewriteVariables(argument, scope, itsOwn))),
    env: unlessEmpty({ ...Object.fromEntries(passedOn), ...rewrite(env) }),
    cwd: rewrite(entry.cwd) || undefined,
  };
}

function remoteOf(entry: Entry, url: string, type: 'http' | 'sse' | undefined, scope: VariableScope): ServerConfig {
  const given = { url: url.trim(), headers: { ...entry.http_headers, ...entry.headers }, oauth: oauthOf(entry, scope) };
  const remote = mapStrings(given, (each) => rewriteVariables(each, scope));
  for (const [header, name] of Object.entries(entry.env_http_headers ?? {})) remote.headers[header] = `\${${name}}`;
  if (entry.bearer_token_env_var) remote.headers.Authorization = `Bearer \${${entry.bearer_token_env_var}}`;
  const untyped = entry.httpUrl === undefined ? (scope.client?.isUrlSse ? 'sse' : undefined) : 'http';
  // VS Code falls back from "http" to SSE, as Toolyard does when no transport is named.
  const mayBeEither = type === 'http' && scope.client?.root === 'servers' && /\/sse\/?(\?|$)/.test(url);
  return { ...remote, headers: unlessEmpty(remote.headers), transport: mayBeEither ? undefined : (type ?? untyped) };
}

function oauthOf({ oauth, auth, scopes }: Entry, scope: VariableScope): ServerConfig['oauth'] {
  if (typeof oauth === 'boolean') return oauth;
  if (oauth?.enabled === false) return undefined;
  const cursor: JsonObject = isObject(auth) ? auth : {};
  const { CLIENT_ID, CLIENT_SECRET, scopes: itsScopes, ...moreOfCursor } = cursor;
  const { clientId, clientSecret, scopes: ownScopes, enabled, ...more } = oauth ?? {};
  const unknown = Object.keys({ ...more, ...moreOfCursor });
  if (unknown.length > 0) scope.note(`OAuth settings not carried over: ${unknown.join(', ')}.`);
  const settings = withoutUndefined({
    client_id: clientId ?? CLIENT_ID?.toString(),
    client_secret: clientSecret ?? CLIENT_SECRET?.toString(),
    scopes: ownScopes ?? scopes ?? (Array.isArray(itsScopes) ? itsScopes.map(String) : undefined),
  });
  return unlessEmpty(settings) ?? (enabled || undefined);
}

function timeoutOf({ timeout, tool_timeout_sec }: Entry, { client, note }: VariableScope): number | undefined {
  if (!timeout || tool_timeout_sec) return tool_timeout_sec || undefined;
  const seconds = timeout / (client?.timeoutUnits ?? (timeout >= 1000 ? 1000 : 1));
  if (!client?.timeoutUnits) note(`its timeout of ${timeout} has no known unit, and was read as ${seconds} seconds.`);
  return seconds;
}

function toolFilterOf(entry: Entry): Pick<ServerConfig, 'tools' | 'other_tools'> {
  const shown = entry.includeTools ?? entry.enabled_tools;
  const hidden = [entry.excludeTools, entry.disabledTools, entry.disabled_tools].flatMap((names) => names ?? []);
  const tools = unlessEmpty(
    Object.fromEntries([
      ...(shown ?? []).map((name) => [name, {}]),
      ...hidden.map((name) => [name, { enabled: false }]),
    ]),
  );
  if (shown) return tools ? { tools } : { other_tools: 'hidden' };
  return tools ? { tools, other_tools: 'shown' } : {};
}

const OF_PROGRAM = ['command', 'args', 'env', 'env_vars', 'envFile', 'cwd'];
const OF_REMOTE = ['url', 'serverUrl', 'httpUrl', 'headers', 'http_headers', 'env_http_headers', 'oauth', 'auth'];

function noteLeftOut(entry: Entry, isRemote: boolean, scope: VariableScope): void {
  const otherKind = isRemote ? OF_PROGRAM : OF_REMOTE;
  const saysSomething = (value: unknown): boolean => (typeof value === 'object' ? !!unlessEmpty(value) : !!value);
  const keys = Object.keys(entry).filter((key) => !Object.hasOwn(fields, key) || otherKind.includes(key));
  const lost = keys.filter((key) => saysSomething(entry[key]));
  if (lost.length > 0) scope.note(`not carried over: ${lost.join(', ')}.`);
}

function unlessEmpty<T extends object>(collection: T | null | undefined): T | undefined {
  return collection && Object.keys(collection).length > 0 ? collection : undefined;
}
