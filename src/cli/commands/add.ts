import { type Command, Option } from 'commander';
import type { InputOf, OutputOf } from '../../admin/registry.ts';
import type { ServerConfig } from '../../config/schema.ts';
import { Fault } from '../../protocol/fault.ts';
import type { JsonObject } from '../../protocol/json.ts';
import { askForValues, collect, printRemarks } from '../merge-report.ts';
import { withAdmin } from '../open.ts';
import { type DataFlags, dataCommand } from '../options.ts';
import { note, print, show } from '../output.ts';
import { askText, confirm, hasTerminal } from '../prompts.ts';

interface AddFlags extends DataFlags, Pick<ServerConfig, 'cwd' | 'prefix' | 'transport' | 'oauth'> {
  url?: string;
  as?: string;
  env?: string[];
  header?: string[];
  view?: string[];
  overwrite?: boolean;
}

const EXAMPLES = `
Examples:
  toolyard add files -- npx -y @modelcontextprotocol/server-filesystem ./notes
  toolyard add wiki https://wiki.example.com/mcp --header 'Authorization: Bearer \${WIKI_TOKEN}'
  toolyard add deepwiki`;

export function addCommand(): Command {
  return dataCommand('add', 'Add a server: a command, a URL, or one from the catalog')
    .usage('[options] NAME [URL | -- COMMAND...]')
    .argument('<name>', "the server's name, or an entry of the catalog or the registry")
    .argument('[target...]', 'its URL, or its command line after --')
    .option('-e, --env <NAME=value>', 'a variable for the command (repeatable)', collect)
    .option('-H, --header <Name: value>', 'a header for the URL (repeatable)', collect)
    .option('--cwd <folder>', "the command's working folder")
    .addOption(new Option('--transport <kind>', 'default: detected').choices(['http', 'sse']))
    .option('--oauth', 'the URL needs a sign-in (default: detected)')
    .option('--prefix <text>', "what goes before its tools' names")
    .option('--as <name>', 'another name for a catalog entry')
    .option('--view <name>', 'a view that is to include it (repeatable)', collect)
    .option('--overwrite', 'replace a server of the same name')
    .addHelpText('after', EXAMPLES)
    .action(async (name: string, target: string[], flags: AddFlags) => {
      const input = { ...(await entryOf(name, target, flags)), views: flags.view, overwrite: flags.overwrite };
      await withAdmin(flags, async (admin) => {
        const preview = hasTerminal() ? await admin('servers.add', { ...input, preview: true }) : undefined;
        if (preview?.diff && input.catalog?.includes('/')) {
          note(preview.diff);
          if (!(await confirm('Anyone may publish in the registry. Add this?')))
            throw new Fault('failed', 'Cancelled.');
        }
        const secrets = preview && (await askForValues(preview));
        show(flags, await admin('servers.add', { ...input, secrets }), printAdded);
      });
    });
}

async function entryOf(name: string, target: string[], flags: AddFlags): Promise<InputOf<'servers.add'>> {
  const { knownServer } = await import('../../config/known-servers.ts');
  const { withoutUndefined } = await import('../../config/dialects/converted.ts');
  const { absolutePath, withAbsolutePaths } = await import('../../config/dialects/paths.ts');
  const { cwd, prefix, transport, oauth } = flags;
  const settings = { env: pairsOf(flags.env, '=', '--env'), headers: pairsOf(flags.header, ':', '--header') };
  const entry = (server: ServerConfig): JsonObject => {
    const whole = withoutUndefined({ ...server, ...settings, cwd, prefix, transport, oauth });
    return (flags.url === undefined ? withAbsolutePaths(whole, process.cwd()) : whole) as JsonObject;
  };
  const [first, ...rest] = target;
  const isCommand = process.argv.includes('--') && first !== undefined;
  if (!isCommand && /^([a-z][a-z\d+.-]*:\/\/|\$\{)/i.test(first ?? '') && rest.length === 0) {
    return { name, server: entry({ url: first }) };
  }
  if (isCommand) return { name, server: entry({ command: first, args: rest.length > 0 ? rest : undefined }) };
  const { argument } = knownServer(name) ?? {};
  if (first !== undefined && !argument) {
    throw new Fault(
      'invalid',
      `A URL starts with http:// or https://, and a command comes after "--": toolyard add ${name} -- COMMAND`,
    );
  }
  const given = argument && first === undefined && hasTerminal() ? [await askText(argument)].filter(Boolean) : target;
  const args = flags.url === undefined ? given.map((path) => absolutePath(path, process.cwd())) : given;
  return { name: flags.as, catalog: name, server: entry({ args: args.length > 0 ? args : undefined }) };
}

function pairsOf(texts: string[] | undefined, separator: string, flag: string): Record<string, string> | undefined {
  const pairs = texts?.map((text) => {
    const at = text.indexOf(separator);
    if (at < 1) throw new Fault('invalid', `${flag} takes a name, "${separator}" and a value.`);
    const value = text.slice(at + 1);
    return [text.slice(0, at).trim(), separator === ':' ? value.trim() : value];
  });
  return pairs && Object.fromEntries(pairs);
}

function printAdded(outcome: OutputOf<'servers.add'>): void {
  const { name, changed, revision } = outcome;
  print(
    changed
      ? `Added "${name}", as revision ${revision}. To try it, run: toolyard status`
      : `"${name}" is there already.`,
  );
  printRemarks(outcome);
}

export function removeCommand(): Command {
  return dataCommand('remove', 'Remove a server, and take it out of every view')
    .argument('<name>', "the server's name")
    .action((name: string, flags: DataFlags) =>
      withAdmin(flags, async (admin) =>
        show(flags, await admin('servers.remove', { name }), ({ revision, unused_secrets }) => {
          print(`Removed "${name}", as revision ${revision}. To undo it: toolyard config rollback ${revision - 1}`);
          if (unused_secrets.length > 0) print(`No server uses these secrets now: ${unused_secrets.join(', ')}`);
        }),
      ),
    );
}
