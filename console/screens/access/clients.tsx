import type { ReactNode } from 'react';
import { useAction, useRead } from '../../api/hooks.ts';
import { Confirm } from '../../ui/confirm.tsx';
import { Card } from '../../ui/page.tsx';
import { Table } from '../../ui/table.tsx';
import { Time } from '../../ui/time.tsx';
import { viewsText } from './view-grants.tsx';

/** The clients that were allowed in through OAuth, and so need no key. */
export function Clients(): ReactNode {
  const clients = useRead('clients.list', {}).data ?? [];
  const revoke = useAction('clients.revoke');
  if (clients.length === 0) return null;
  return (
    <Card title="Clients that signed in with OAuth" isFlush>
      <Table
        label="OAuth clients"
        rows={clients}
        keyOf={({ id }) => id}
        columns={[
          { title: 'Client', cell: ({ name }) => <span className="font-medium wrap-anywhere">{name}</span> },
          { title: 'User', kind: 'extra', cell: ({ user }) => user },
          { title: 'Views', cell: ({ views }) => viewsText(views) },
          { title: 'Last used', kind: 'extra', cell: ({ last_used_at }) => <Time at={last_used_at} /> },
          {
            title: 'Actions',
            kind: 'actions',
            cell: ({ id, name }) => (
              <Confirm
                isSmall
                verb="Revoke"
                subject={name}
                consequence="Its tokens and sessions end at once. It can ask to be allowed again."
                onConfirm={() => revoke.mutateAsync({ id })}
              />
            ),
          },
        ]}
      />
    </Card>
  );
}
