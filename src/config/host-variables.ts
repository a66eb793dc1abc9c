import { isCredentialName } from '../safety/credentials.ts';
import { needsOf } from './needs.ts';
import { checkProvider } from './provider-rules.ts';
import { referencesIn } from './references.ts';
import type { Config, ServerConfig } from './schema.ts';

/** What entries commonly take from the environment. A stored secret of the same name would come first. */
const USUAL_IN_PATHS = /^(HOME|PATH|PWD|USER|USERPROFILE|(LOCAL)?APPDATA|TE?MP|TMPDIR|XDG_\w+)$/;

/**
 * Why a variable's value decides what runs on the host or what is reached from it, if it does. Whoever sets such a
 * variable is as good as an operator. A credential only says who is calling, unless it is part of a command line.
 */
export function hostUseOf(name: string, config: Config): string | undefined {
  const { mcp_servers: servers = {}, tool_views: _unexpanded, ...settings } = config;
  if (USUAL_IN_PATHS.test(name)) return 'it names a place on the host';
  const [setting] = Object.entries(settings).find(([, value]) => refersTo(name, value)) ?? [];
  if (setting && !isCredentialName(name)) return `it decides what "${setting}" reaches`;
  const [server] = Object.entries(servers).find(([, entry]) => steers(name, entry)) ?? [];
  return server && `it decides what the server "${server}" runs or reaches`;
}

function steers(name: string, config: ServerConfig): boolean {
  const { headers: _sent, oauth: _signIn, ...entry } = config;
  const provider = config.provider && checkProvider(config.provider).provider;
  const launch = provider?.package ?? provider?.npx;
  const commandLines = [entry.command, entry.args, entry.cwd, launch?.command, provider?.requirements];
  const builds = [provider?.setup_commands, provider?.repository?.build_commands];
  if (refersTo(name, [commandLines, builds])) return true;
  return !isCredentialName(name) && needsOf(entry).some((need) => need.name === name && need.read === 'start');
}

function refersTo(name: string, value: unknown): boolean {
  return referencesIn(JSON.stringify(value ?? null)).some((each) => each.name === name);
}
