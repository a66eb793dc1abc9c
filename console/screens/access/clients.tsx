import type { ReactNode } from 'react';
import { useAction, useRead } from '../../api/hooks.ts';
import { Card } from '../../ui/page.tsx';
import { Table } from '../../ui/table.tsx';
import { revokeColumn, USE_COLUMNS } from './credential-columns.tsx';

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
          ...USE_COLUMNS,
          revokeColumn('Its tokens and sessions end at once. It can ask to be allowed again.', revoke.mutateAsync),
        ]}
      />
    </Card>
  );
}
