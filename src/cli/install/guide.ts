import { homedir } from 'node:os';
import { sep } from 'node:path';
import type { Admin, OutputOf } from '../../admin/registry.ts';
import { CLIENT_NAMES, CLIENTS, type ClientName } from '../../config/dialects/clients.ts';
import { DEFAULT_VIEW } from '../../config/selection.ts';
import { messageOf } from '../../protocol/fault.ts';
import { askForValues, printRemarks, printSources } from '../merge-report.ts';
import type { StateFlags } from '../options.ts';
import { plural, print } from '../output.ts';
import { chooseSome, confirm, hasTerminal } from '../prompts.ts';
import { connect, printInstalled, targetOf } from './connect.ts';

interface GuideFlags extends StateFlags {
  yes?: boolean;
  wait: number;
}

type Found = OutputOf<'import.find'>;

const FROM_NOTHING = `Found no servers to import. Add a first one, and connect a client:

  toolyard catalog
  toolyard add deepwiki
  toolyard install CLIENT`;

/** From the files that a person has to a gateway that their clients use. */
export async function guide(admin: Admin, flags: GuideFlags): Promise<void> {
  const asks = !flags.yes && hasTerminal();
  const found = await admin('import.find', { folder: process.cwd() });
  for (const { error } of found) if (error) print(`${error}\n`);
  const offered = found.filter(({ servers }) => servers.length > 0);
  if (offered.length === 0) return print(FROM_NOTHING);

  const labelOf = ({ title, file, servers }: Found[0]): string =>
    `${title}: ${plural(servers.length, 'server')} in ${file.replace(homedir() + sep, `~${sep}`)}`;
  const chosen = asks ? await chooseSome('Import from', offered, labelOf) : offered;
  if (chosen.length === 0) return print('Nothing was changed.');
  const sources = chosen.map(({ from, file }) => ({ from, file }));
  const preview = await admin('import.preview', { sources });
  printSources(preview);
  if (!asks && !flags.yes) return print('Nothing was changed. To import these and connect their clients, add --yes.');

  const secrets = asks ? await askForValues(preview) : {};
  printRemarks(await admin('import.apply', { sources, secrets }));
  const unready = await tryServers(admin, flags.wait);

  const clients = CLIENT_NAMES.filter((name) => chosen.some(({ from }) => from === name));
  const connected = asks ? await chooseSome('Connect to Toolyard', clients, (name) => CLIENTS[name].title) : clients;
  const question = 'Take out of their files the servers that Toolyard now runs? A backup is kept.';
  const replace = connected.length > 0 && (!asks || (await confirm(question)));
  for (const name of connected) {
    await connectOne(name, { ...flags, replace, unready }, admin);
    const untouched = chosen.filter(
      ({ from, file }) => replace && from === name && file !== targetOf(name, flags).file,
    );
    for (const { file } of untouched) print(`  ${file} is unchanged, since others may use it. Its servers show twice.`);
  }
  print('\nTo see your tools: toolyard tools\nFor the console and one address for all clients: toolyard serve');
}

/** Resolves to those that did not start. */
async function tryServers(admin: Admin, seconds: number): Promise<string[]> {
  print('Starting the servers...');
  const { servers } = await admin('status.get', { wait_seconds: seconds });
  for (const { name, state, tools, reason } of servers) {
    print(`  ${name}: ${state === 'ready' ? plural(tools, 'tool') : (reason ?? state)}`);
  }
  print();
  return servers.filter(({ state }) => state !== 'ready' && state !== 'disabled').map(({ name }) => name);
}

async function connectOne(
  name: ClientName,
  options: GuideFlags & { replace: boolean; unready: string[] },
  admin: Admin,
): Promise<void> {
  try {
    printInstalled(await connect(name, { ...options, view: DEFAULT_VIEW }, admin));
  } catch (error) {
    print(`${CLIENTS[name].title} was not connected: ${messageOf(error)}`);
    process.exitCode = 1;
  }
}
