import { Link2, Pencil, Plus, Users as UsersIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useAction, useRead } from '../../api/hooks.ts';
import { useRight } from '../../api/me.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Confirm } from '../../ui/confirm.tsx';
import { Failure } from '../../ui/notice.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { Table } from '../../ui/table.tsx';
import { Time } from '../../ui/time.tsx';
import { ShownOnce } from './shown-once.tsx';
import { type User, UserDialog } from './user-dialog.tsx';
import { viewsText } from './view-grants.tsx';

function roleOf({ admin, operator, views, own_workspace }: User): ReactNode {
  if (admin || operator) return <Badge tone="accent">{operator ? 'Operator' : 'Admin'}</Badge>;
  if (views.length > 0) return <Badge>Member</Badge>;
  return own_workspace ? <Badge>Own workspace</Badge> : <Badge tone="warn">No access</Badge>;
}

export function Users(): ReactNode {
  const users = useRead('users.list', {});
  const revoke = useAction('users.revoke');
  const link = useAction('console.link');
  const isOperator = useRight('operator');
  const [editing, setEditing] = useState<User | 'new'>();
  const add = (
    <Button look="primary" icon={Plus} onClick={() => setEditing('new')}>
      Add user
    </Button>
  );
  const actionsOf = (user: User): ReactNode => (
    <>
      {isOperator && (
        <IconButton
          label={`Make a sign-in link for ${user.name}`}
          icon={Link2}
          onClick={() => link.mutate({ user: user.name })}
        />
      )}
      <IconButton label={`Change the access of ${user.name}`} icon={Pencil} onClick={() => setEditing(user)} />
      <Confirm
        isSmall
        verb="Revoke"
        subject={user.name}
        consequence="They lose their place in this workspace at once, with their keys and sessions."
        onConfirm={() => revoke.mutateAsync({ user: user.name })}
      />
    </>
  );
  return (
    <Page title="Users" lead="Who may use this workspace besides its owner, and how far." actions={add}>
      <Failure error={link.error} />
      <Loaded query={users}>
        {(rows) => (
          <Card isFlush>
            {rows.length === 0 ? (
              <Empty icon={UsersIcon} title="Only the owner so far">
                Add a colleague, choose their views, and send them a sign-in link.
              </Empty>
            ) : (
              <Table
                label="Users"
                rows={rows}
                keyOf={({ name }) => name}
                columns={[
                  {
                    title: 'User',
                    cell: ({ name, email }) => (
                      <>
                        <p className="font-medium wrap-anywhere">{name}</p>
                        {email !== name && <p className="text-xs wrap-anywhere text-soft">{email}</p>}
                      </>
                    ),
                  },
                  { title: 'Role', cell: roleOf },
                  { title: 'Views', kind: 'extra', cell: ({ views }) => viewsText(views) },
                  { title: 'Added', kind: 'extra', cell: ({ created_at }) => <Time at={created_at} /> },
                  { title: 'Actions', kind: 'actions', cell: actionsOf },
                ]}
              />
            )}
          </Card>
        )}
      </Loaded>
      {editing && <UserDialog user={editing === 'new' ? undefined : editing} onClose={() => setEditing(undefined)} />}
      {link.data && (
        <ShownOnce title={`Sign-in link for ${link.data.user}`} label="link" text={link.data.url} onClose={link.reset}>
          Send it to them privately. It works once, and expires <Time at={link.data.expires_at} />.
        </ShownOnce>
      )}
    </Page>
  );
}
