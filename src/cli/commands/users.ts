import { Command } from 'commander';
import type { OutputOf } from '../../admin/registry.ts';
import { withAdmin } from '../open.ts';
import { type DataFlags, dataCommand } from '../options.ts';
import { type Cell, note, print, printTable, show } from '../output.ts';

type User = OutputOf<'users.add'>;

interface GrantFlags extends DataFlags {
  view?: string[];
  admin?: boolean;
  operator?: boolean;
  client?: string;
  ownWorkspace?: boolean;
}

const OWN_WORKSPACE = ['--own-workspace', 'give them a workspace of their own, as its admin'] as const;
const CLIENT = ['--client <id>', 'only through the OAuth client with this id'] as const;

export function usersCommand(): Command {
  const users = new Command('users').description('Add people, and grant or revoke views and rights');
  for (const each of [addCommand, grantCommand, revokeCommand, listCommand, removeCommand]) users.addCommand(each());
  return users;
}

function grantingCommand(name: string, summary: string): Command {
  return dataCommand(name, summary)
    .argument('<user>', 'a name or an email address')
    .option('--view <views...>', 'these views; "*" is all')
    .option('--admin', 'the admin right in this workspace')
    .option('--operator', 'the operator right: commands, URLs and files on the host');
}

const namedIn = ({ view, admin, operator }: GrantFlags) => ({ views: view, admin, operator });

function addCommand(): Command {
  return grantingCommand('add', 'Add a user, with a first grant')
    .option(...OWN_WORKSPACE)
    .option('--email <address>', 'the first sign-in with this verified address is theirs')
    .option('--subject <id>', 'their subject at the OpenID provider, if you know it')
    .option('--issuer <url>', "with --subject: that provider's issuer (default: TOOLYARD_OIDC_ISSUER)")
    .action((name: string, flags: GrantFlags & { email?: string; subject?: string; issuer?: string }) =>
      withAdmin(flags, async (admin) => {
        const { email, subject, issuer, ownWorkspace: own_workspace } = flags;
        show(
          flags,
          await admin('users.add', { name, email, subject, issuer, own_workspace, ...namedIn(flags) }),
          (user) => {
            print(`Added. ${standingOf(user)}`);
            const hasPlace = user.own_workspace || user.views.length > 0;
            note(
              hasPlace
                ? `For a link that signs them in: toolyard console --user ${user.name}`
                : `Next: toolyard users grant ${user.name} --view VIEW`,
            );
          },
        );
      }),
    );
}

function grantCommand(): Command {
  return grantingCommand('grant', 'Give a user views or rights (default: the view "default")')
    .option(...OWN_WORKSPACE)
    .option(...CLIENT)
    .action((user: string, flags: GrantFlags) =>
      withAdmin(flags, async (admin) => {
        const input = { user, client: flags.client, own_workspace: flags.ownWorkspace, ...namedIn(flags) };
        show(flags, await admin('users.grant', input), (now) => print(standingOf(now)));
      }),
    );
}

function revokeCommand(): Command {
  return grantingCommand('revoke', 'Take views or rights from a user (default: all here, with their keys and sessions)')
    .option(...CLIENT)
    .action((user: string, flags: GrantFlags) =>
      withAdmin(flags, async (admin) => {
        const input = { user, client: flags.client, ...namedIn(flags) };
        show(flags, await admin('users.revoke', input), (now) => print(standingOf(now)));
      }),
    );
}

function listCommand(): Command {
  return dataCommand('list', 'List the users and their grants').action((flags: DataFlags) =>
    withAdmin(flags, async (admin) => show(flags, await admin('users.list', {}), printUsers)),
  );
}

function removeCommand(): Command {
  return dataCommand('remove', 'Remove a user from every workspace, for good')
    .argument('<user>', 'their name')
    .action((user: string, flags: DataFlags) =>
      withAdmin(flags, async (admin) =>
        show(flags, await admin('users.remove', { user }), () => print(`Removed ${user}.`)),
      ),
    );
}

function rightOf({ operator, admin, admin_by_email, views, client_grants }: User): string {
  if (operator) return 'operator';
  if (admin) return admin_by_email ? 'admin (TOOLYARD_ADMIN_EMAILS)' : 'admin';
  return views.length + client_grants.length > 0 ? 'use' : 'none';
}

function viewsOf({ views, client_grants }: User): string {
  const throughClients = client_grants.map((grant) => `${grant.views.join(', ')} through ${grant.client}`);
  return [views.join(', '), ...throughClients].filter(Boolean).join('; ') || 'none';
}

function standingOf(user: User): string {
  const here = rightOf(user) === 'none' ? 'no grant here' : `the ${rightOf(user)} right here (views: ${viewsOf(user)})`;
  return `${user.name} has ${here}${user.own_workspace ? `, and the workspace user-${user.name}` : ''}.`;
}

function printUsers(users: User[]): void {
  if (users.length === 0) return print('There is only the owner. Add someone: toolyard users add NAME --view VIEW');
  printTable(
    ['name', 'email', 'right', 'own workspace', 'views'],
    users.map((user): Cell[] => [user.name, user.email, rightOf(user), user.own_workspace ? 'yes' : '', viewsOf(user)]),
  );
}
