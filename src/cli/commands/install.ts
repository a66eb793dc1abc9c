import { resolve } from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import type { Command } from 'commander';
import type { ClientName } from '../../config/dialects/clients.ts';
import { viewsOf } from '../../config/selection.ts';
import { Fault } from '../../protocol/fault.ts';
import type { ConnectOptions } from '../install/connect.ts';
import { withAdmin } from '../open.ts';
import { command, type StateFlags, workspaceCommand } from '../options.ts';
import { note, print, show } from '../output.ts';
import { askHidden, hasTerminal } from '../prompts.ts';

interface InstallFlags extends Omit<ConnectOptions, 'url'> {
  url?: string | true;
  withKey?: boolean;
  json?: boolean;
}

const CLIENT = 'claude-desktop, claude-code, cursor, vscode, windsurf, codex, gemini-cli, zed or cline';
const FILE = "another file than this user's own, such as a project's";
const LOCAL_GATEWAY = 'http://127.0.0.1:8888';

async function clientNamed(typed: string): Promise<ClientName> {
  const { CLIENT_NAMES } = await import('../../config/dialects/clients.ts');
  return (await import('../../config/dialects/products.ts')).chooseName(typed, CLIENT_NAMES);
}

export function installCommand(): Command {
  return workspaceCommand('install', "Add Toolyard to a client's own file")
    .argument('<client>', CLIENT)
    .option('--view <name>', 'the view that it gets', 'default')
    .option('--url [address]', `connect to a running gateway (default: ${LOCAL_GATEWAY}), and start none`)
    .option('--with-key', 'with --url, write a key from a prompt or stdin; otherwise the client signs in')
    .option('--replace', 'also take out the entries that the view serves')
    .option('--file <path>', FILE, (path) => resolve(path))
    .option('--json', 'print JSON for programs')
    .action(async (typed: string, flags: InstallFlags) => {
      const client = await clientNamed(typed);
      const { baseOf, connect, printInstalled } = await import('../install/connect.ts');
      const url = flags.url === true ? process.env.TOOLYARD_PUBLIC_URL || LOCAL_GATEWAY : flags.url;
      const options = { ...flags, url, key: flags.withKey ? await readKey(url) : undefined };
      if (url !== undefined && !flags.replace) return show(flags, await connect(client, options), printInstalled);
      const gateway = { ...flags, url: url && process.env.TOOLYARD_ADMIN_KEY ? baseOf(url) : undefined };
      await withAdmin(gateway, async (admin) => {
        const views = Object.keys(viewsOf((await admin('config.get', {})).config));
        if (!views.includes(flags.view)) {
          throw new Fault('invalid', `There is no view named "${flags.view}". The views are: ${views.join(', ')}.`);
        }
        show(flags, await connect(client, options, admin), printInstalled);
      });
      if (url === undefined) warnOfSettings();
    });
}

async function readKey(url: string | undefined): Promise<string> {
  if (url === undefined) throw new Fault('invalid', '--with-key goes with --url.');
  const key = (hasTerminal() ? await askHidden('The key') : await readAll(process.stdin))?.trim();
  if (key && /^[!-~]+$/.test(key)) return key;
  throw new Fault('invalid', 'That is not a key. To make one: toolyard keys create --name NAME --view default');
}

function warnOfSettings(): void {
  const needed = ['TOOLYARD_MASTER_KEY', 'TOOLYARD_DATABASE_URL'].filter((name) => process.env[name]);
  if (needed.length > 0)
    note(`The client must be given ${needed.join(' and ')} too. No secret is written to its file.`);
}

export function uninstallCommand(): Command {
  return command('uninstall', "Take Toolyard out of a client's file, and put back what it replaced")
    .argument('<client>', CLIENT)
    .option('--file <path>', FILE, (path) => resolve(path))
    .option('--json', 'print JSON for programs')
    .action(async (typed: string, flags: StateFlags & { file?: string; json?: boolean }) => {
      const { targetOf } = await import('../install/connect.ts');
      const { uninstall } = await import('../install/installer.ts');
      show(flags, await uninstall(targetOf(await clientNamed(typed), flags)), ({ file, changed, entries, backup }) => {
        print(changed ? `Took Toolyard out of ${file}.` : `Toolyard is not in ${file}.`);
        if (entries.length > 0) print(`  Put back: ${entries.join(', ')}`);
        if (backup) print(`  The file as it was: ${backup}`);
      });
    });
}
