import { hash } from 'node:crypto';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { unescape as unescapeUrl } from 'node:querystring';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { isHttpUrl } from '../config/rules.ts';
import type { ServerConfig } from '../config/schema.ts';
import { Fault } from '../protocol/fault.ts';
import { canonicalJson } from '../protocol/json.ts';
import { dialProvider } from '../providers/dial.ts';
import type { Hosting } from '../providers/hosting.ts';
import { credentialsInArguments, credentialsInPair, credentialsInText } from '../safety/credentials.ts';
import type { Masker } from '../safety/mask.ts';
import { cleanEnvironment, type Launch } from '../upstream/child.ts';
import { dialCommand, dialUrl } from '../upstream/dial.ts';
import type { Remote } from '../upstream/http-client.ts';
import type { Logins } from '../upstream/oauth/logins.ts';
import type { Dial } from '../upstream/server.ts';
import { hostingOf } from './hosting.ts';
import { oauthTargetOf, tokensOf } from './oauth.ts';
import type { Variables } from './variables.ts';

/** What turns a server's entry into something that can be started. */
export interface DialParts {
  variables: Variables;
  masker: Masker;
  logins: Logins;
  /** Where relative paths count from. */
  folder: string;
  environment: NodeJS.ProcessEnv;
  workspace: string;
  /** Whether the configuration is in the store, and not in a file. */
  isStored: boolean;
  stateDir: string;
  callTool: Hosting['callTool'];
}

/** A new command or URL under an old name is a new server, and so is an edited provider. */
export function identityOf({ command, args, cwd, url, provider, loaded }: ServerConfig): string {
  const hosted = provider && { ...provider, documentation: undefined, code: loaded?.code?.text };
  return hash('sha256', canonicalJson({ command, args, cwd, url, hosted }));
}

/** The part of an entry that a connection depends on. A change to any other part keeps the connection. */
export function connectionKey(config: ServerConfig): string {
  const { command, args, env, cwd, url, headers, oauth, transport, provider, protocol, scope, forward_roots } = config;
  const { file, code, stamp, problem } = config.loaded ?? {};
  return canonicalJson([
    // An edit above an inline provider moves its lines, and is no reason to restart it.
    [file, code?.text, file && code?.line, stamp, problem],
    command,
    args,
    env,
    cwd,
    url,
    headers,
    oauth,
    transport,
    provider,
    protocol,
    scope,
    forward_roots,
  ]);
}

const lastTurns = new WeakMap<DialParts, Promise<void>>();

/** Starting a process blocks for a few milliseconds, so clients are served between one start and the next. */
function turnOf(parts: DialParts): Promise<void> {
  const turn = lastTurns.get(parts)?.then(() => nextTurn()) ?? Promise.resolve();
  lastTurns.set(parts, turn);
  return turn;
}

/** References are read at each start, so a restart picks up a changed value. */
export function dialOf(config: ServerConfig, parts: DialParts): Dial {
  const era = config.protocol === 'auto' ? undefined : config.protocol;
  return async (context) => {
    await turnOf(parts);
    for (const warning of config.loaded?.warnings ?? []) context.log.warn(warning);
    const target = oauthTargetOf(context.name, config, parts.variables);
    if (config.loaded) {
      const tokensFor = target && ((user: string) => parts.logins.of(target, user));
      return dialProvider({ ...hostingOf(context.name, config.loaded, parts), era, tokensFor }, context);
    }
    if (config.url !== undefined) {
      const remote = remoteOf(config, parts);
      const tokens = target && (await tokensOf(target, parts.logins, context));
      return dialUrl({ ...remote, tokens }, { era, transport: config.transport }, context);
    }
    if (config.command !== undefined) return dialCommand(launchOf(config, parts), era, context);
    throw new Fault('invalid', 'it has neither a command nor a URL');
  };
}

/** Makes an entry's credentials known before anything can echo them, even if its server never starts. */
export function maskCredentials({ args = [], env, url = '', headers }: ServerConfig, parts: DialParts): void {
  const expand = (text: string): string => {
    try {
      return parts.variables.expand(text);
    } catch {
      return text;
    }
  };
  const pairs = [...Object.entries(env ?? {}), ...Object.entries(headers ?? {})];
  const credentials = [
    ...credentialsInArguments(args.map(expand)),
    ...credentialsInText(expand(url)),
    ...pairs.flatMap(([name, value]) => credentialsInPair(name, expand(value))),
  ];
  for (const credential of credentials) if (!credential.includes('${')) parts.masker.add(credential);
}

function launchOf(config: ServerConfig, parts: DialParts): Launch {
  const { variables, folder, environment } = parts;
  const path = (text: string): string => variables.expand(text).replace(/^~(?=[\\/]|$)/, homedir);
  maskCredentials(config, parts);
  return {
    command: path(config.command ?? '').replace(/^\.{1,2}[\\/].*/, (relative) => resolve(folder, relative)),
    args: (config.args ?? []).map((argument) => variables.expand(argument)),
    env: { ...cleanEnvironment(environment), ...expandValues(config.env, variables) },
    cwd: resolve(folder, path(config.cwd ?? '.')),
  };
}

function remoteOf(config: ServerConfig, parts: DialParts): Remote {
  maskCredentials(config, parts);
  const address = parts.variables.expand(config.url ?? '');
  if (!isHttpUrl(address)) throw new Fault('invalid', 'its "url" does not start with http:// or https://');
  const url = new URL(address);
  const headers: Record<string, string> = {};
  if (url.username || url.password) {
    const basic = Buffer.from(unescapeUrl(`${url.username}:${url.password}`)).toString('base64');
    parts.masker.add(basic);
    headers.authorization = `Basic ${basic}`;
  }
  for (const [name, value] of Object.entries(expandValues(config.headers, parts.variables))) {
    if (/[^\t -~\x80-\xff]/.test(value.trim()))
      throw new Fault('invalid', `the header ${name} is not one line of Latin text`);
    headers[name.toLowerCase()] = value.trim();
  }
  return { url, headers, environment: parts.environment };
}

function expandValues(values: Record<string, string> | undefined, variables: Variables): Record<string, string> {
  return Object.fromEntries(Object.entries(values ?? {}).map(([name, value]) => [name, variables.expand(value)]));
}
