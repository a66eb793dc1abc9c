import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import type { Admin } from '../../admin/registry.ts';
import { Fault } from '../../protocol/fault.ts';
import { withAdmin } from '../open.ts';
import { type DataFlags, dataCommand } from '../options.ts';
import { note, print, printJson, printTable, show } from '../output.ts';
import { hasTerminal } from '../prompts.ts';

export function loginCommand(): Command {
  return dataCommand('login', 'Sign in to a server with OAuth. Without a name, list your sign-ins')
    .argument('[server]', "the server's name")
    .option('--no-browser', 'only print the link')
    .action((server: string | undefined, flags: DataFlags & { browser: boolean }) =>
      withAdmin(flags, async (admin) => {
        if (server === undefined) return listLogins(admin, flags);
        const { id, url, authorize_url } = await admin('logins.start', { server });
        const link = authorize_url ?? url;
        if (flags.json) printJson({ server, url: link });
        else print(`To sign in to "${server}", open:\n\n  ${link}\n`);
        if (flags.browser && hasTerminal()) openBrowser(link);
        const stopReading = takePastedAddress(new URL('../callback', url));
        await waitFor(id, server, admin).finally(stopReading);
        (flags.json ? note : print)(`Signed in to "${server}".`);
      }),
    );
}

export function logoutCommand(): Command {
  return dataCommand('logout', 'Forget your tokens for a server, and have them revoked')
    .argument('<server>', "the server's name")
    .action((server: string, flags: DataFlags) =>
      withAdmin(flags, async (admin) =>
        show(flags, await admin('logins.remove', { server }), ({ removed, revoked, warning }) => {
          if (!removed) return print(`You were not signed in to "${server}".`);
          print(`Signed out of "${server}".${revoked ? ' Its tokens are revoked.' : ''}`);
          if (warning) note(warning);
        }),
      ),
    );
}

async function listLogins(admin: Admin, flags: DataFlags): Promise<void> {
  show(flags, await admin('logins.list', {}), (logins) => {
    if (logins.length === 0) return print('No server is known to need a sign-in. To find out, run: toolyard status');
    printTable(
      ['server', 'signed in', 'scopes'],
      logins.map(({ server, signed_in, shared, scope }) => [
        server,
        signed_in ? (shared ? 'for all' : 'yes') : 'no',
        scope,
      ]),
    );
  });
}

async function waitFor(id: string, server: string, admin: Admin): Promise<void> {
  for (;;) {
    const { state, reason } = await admin('logins.wait', { id });
    if (state === 'done') return;
    if (state !== 'open')
      throw new Fault('failed', `Not signed in to "${server}": ${reason ?? 'the link has lapsed'}.`);
  }
}

/** A browser on another machine cannot reach this one's loopback, so the person carries its answer over. */
function takePastedAddress(callback: URL): () => void {
  if (hasTerminal()) note('Waiting. If the browser ends on a page that does not load, paste its address here.');
  const lines = createInterface({ input: process.stdin, terminal: false }).on('line', (line) => {
    const pasted = URL.parse(line.trim());
    if (!pasted?.searchParams.has('state')) return note('That is not the address that the sign-in ended on.');
    fetch(callback.href + pasted.search).then(
      ({ status }) => status === 403 && note('This gateway takes no pasted address. Finish in the browser.'),
      () => note(`Cannot reach ${callback.origin}.`),
    );
  });
  return () => lines.close();
}

function openBrowser(url: string): void {
  const openers: Record<string, string[]> = { darwin: ['open'], win32: ['rundll32', 'url.dll,FileProtocolHandler'] };
  const [program = '', ...args] = openers[process.platform] ?? ['xdg-open'];
  if (!/^https?:\/\//.test(url)) return;
  // The link is on the screen, so a machine without a browser is no failure.
  spawn(program, [...args, url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}
