import { Command } from 'commander';
import type { Admin, OutputOf } from '../../admin/registry.ts';
import { printable } from '../../safety/printable.ts';
import { withAdmin } from '../open.ts';
import { type DataFlags, dataCommand, waitingForServers } from '../options.ts';
import { print, show, styled } from '../output.ts';

type Flags = DataFlags & { wait: number; fingerprint?: string };
type Report = OutputOf<'review.list'>[0];

export function reviewCommand(): Command {
  const list = waitingForServers(dataCommand('list', 'Show what is held, with findings and a diff')).action(
    (flags: Flags) =>
      withAdmin(flags, async (admin) =>
        show(flags, await admin('review.list', { wait_seconds: flags.wait }), printHolds),
      ),
  );
  const accept = waitingForServers(dataCommand('accept', 'Trust a held tool, or all that a server has held'))
    .argument('<server[/tool]>', 'as `review list` names it')
    .option('--fingerprint <start>', 'accept only the very definition that you read')
    .action((target: string, flags: Flags) =>
      withAdmin(flags, async (admin) => {
        const input = {
          ...(await splitTarget(target, admin)),
          fingerprint: flags.fingerprint,
          wait_seconds: flags.wait,
        };
        show(flags, await admin('review.accept', input), ({ accepted }) => {
          for (const { server, tool } of accepted) print(`Accepted ${printable(`${server}/${tool}`)}`);
        });
      }),
    );
  return new Command('review').description('Read and accept held tools').addCommand(list).addCommand(accept);
}

/** A server's name and a tool's may both hold a slash, so with any slash the servers' names decide. */
async function splitTarget(target: string, admin: Admin): Promise<{ server: string; tool?: string }> {
  if (!target.includes('/')) return { server: target };
  const names = (await admin('status.get', {})).servers.map(({ name }) => name);
  const [longest] = names.filter((name) => `${target}/`.startsWith(`${name}/`)).sort((a, b) => b.length - a.length);
  const server = longest ?? target.slice(0, target.indexOf('/'));
  return { server, tool: target.slice(server.length + 1) || undefined };
}

function printHolds(holds: Report[]): void {
  if (holds.length === 0) return print('Nothing is held.');
  for (const hold of holds) printHold(hold);
  if (holds.some(({ fingerprint }) => fingerprint))
    print('To trust one that you have read: toolyard review accept SERVER/TOOL');
}

function printHold({ server, kind, tool, reason, fingerprint, findings, diff }: Report): void {
  const line = (style: Parameters<typeof styled>[0], text: string): void => {
    process.stdout.write(`${styled(style, printable(text.replaceAll('\t', '  ')))}\n`);
  };
  line('bold', `${server}/${tool.slice(0, 200)}${kind === 'tool' ? '' : ` (${kind})`}`);
  print(`  Held because ${printable(reason)}.`);
  if (fingerprint) print(`  Fingerprint ${fingerprint.slice(0, 12)}`);
  for (const { strength, label, path, excerpt } of findings) {
    line(strength === 'strong' ? 'red' : 'yellow', `  ${strength}: ${label}${path ? `, in ${path}` : ''}`);
    line('dim', `    ${excerpt}`);
  }
  if (diff) print();
  for (const text of diff.split('\n')) {
    line(text.startsWith('+') ? 'green' : text.startsWith('-') ? 'red' : 'dim', text && `  ${text}`);
  }
  if (diff) print();
}
