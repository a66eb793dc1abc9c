import { existsSync, realpathSync } from 'node:fs';
import type { Admin } from '../../admin/registry.ts';
import { CLIENTS, type ClientName, hostOf } from '../../config/dialects/clients.ts';
import { withoutUndefined } from '../../config/dialects/converted.ts';
import { OWN_ENTRY } from '../../config/dialects/own-entry.ts';
import { readText } from '../../config/document.ts';
import { packageFile } from '../../config/package.ts';
import { isHttpUrl } from '../../config/rules.ts';
import { DEFAULT_VIEW } from '../../config/selection.ts';
import { readSettings } from '../../config/settings.ts';
import { Fault } from '../../protocol/fault.ts';
import type { JsonObject } from '../../protocol/json.ts';
import type { WorkspaceFlags } from '../options.ts';
import { print } from '../output.ts';
import { install, type Outcome, type Target } from './installer.ts';

export interface ConnectOptions extends WorkspaceFlags {
  view: string;
  /** A gateway's address. Without it, the client starts Toolyard itself. */
  url?: string;
  key?: string;
  /** Another file than this user's own. */
  file?: string;
  replace?: boolean;
  /** Servers that were tried and did not start. The client keeps its own entries for those. */
  unready?: string[];
}

export interface Installed extends Outcome {
  client: ClientName;
  /** With `replace`, the entries that stay and why. */
  kept: { name: string; reason: string | null }[];
}

export function targetOf(name: ClientName, options: Pick<ConnectOptions, 'file' | 'stateDir'>): Target {
  const client = CLIENTS[name];
  const places = client.userFiles(hostOf(process.env));
  const file = options.file ?? places.find((each) => existsSync(each)) ?? places[0] ?? '';
  return { client, file, stateDir: readSettings(process.env, options.stateDir).stateDir };
}

/** Points a client at Toolyard. `admin` is that of the gateway, and is needed only to replace. */
export async function connect(name: ClientName, options: ConnectOptions, admin?: Admin): Promise<Installed> {
  const target = targetOf(name, options);
  const isThere = existsSync(target.file);
  if (options.replace && isThere && options.config && realpathSync(options.config) === realpathSync(target.file)) {
    throw new Fault('invalid', `--replace would empty ${target.file}, which is also the --config. Import it first.`);
  }
  const entry = options.url === undefined ? commandEntry(target, options) : urlEntry(target, options.url, options);
  const text = options.url !== undefined && isThere && options.replace ? await readText(target.file) : undefined;
  const source = { from: name, file: target.file, text };
  const isReplacing = options.replace && isThere && admin;
  const checked = isReplacing ? await admin('import.served', { source, view: options.view }) : [];
  const entries = checked.map(({ name, reason }) => ({
    name,
    reason: reason ?? (options.unready?.includes(name) ? 'it has not started in Toolyard' : null),
  }));
  const served = entries.filter(({ reason }) => reason === null).map((each) => each.name);
  const kept = entries.filter(({ reason }) => reason !== null);
  return { client: name, ...(await install(target, withoutUndefined(entry), served)), kept };
}

/** Everything is spelt out, since a desktop client has neither the shell's PATH nor its variables. */
function commandEntry({ client, stateDir }: Target, { view, config }: ConnectOptions): JsonObject {
  const args = [packageFile('bin/toolyard.js'), 'stdio', '--state-dir', stateDir];
  if (config !== undefined) args.push('--config', realpathSync(config));
  if (view !== DEFAULT_VIEW) args.push('--view', view);
  return { ...client.commandEntry, command: process.execPath, args };
}

function urlEntry({ client }: Target, address: string, { view, key }: ConnectOptions): JsonObject {
  if (!isHttpUrl(address)) throw new Fault('invalid', '--url must be an address such as https://tools.example.com.');
  if (!client.urlEntry) {
    throw new Fault(
      'invalid',
      `${client.title}'s file takes programs only. Leave out --url, or add the address under Settings, Connectors.`,
    );
  }
  const isEndpoint = view === DEFAULT_VIEW && /\/mcp\/?$/.test(address);
  const url = isEndpoint ? address : `${baseOf(address)}/${view === DEFAULT_VIEW ? '' : `view/${view}/`}mcp`;
  return client.urlEntry(url, key === undefined ? undefined : { Authorization: `Bearer ${key}` });
}

export function baseOf(address: string): string {
  return address.replace(/((\/view\/[\w-]+)?\/mcp)?\/*$/, '');
}

export function printInstalled({ client, file, changed, backup, entries, kept }: Installed): void {
  const { title } = CLIENTS[client];
  print(changed ? `Added "${OWN_ENTRY}" to ${file}. Restart ${title} to use it.` : `${file} has Toolyard already.`);
  if (entries.length > 0) print(`  Taken out, since Toolyard now serves them: ${entries.join(', ')}`);
  for (const { name, reason } of kept) print(`  "${name}" stays, since ${reason}.`);
  if (backup) print(`  The file as it was: ${backup}`);
  if (changed) print(`  To undo this: toolyard uninstall ${client}`);
}
