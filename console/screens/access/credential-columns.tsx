import { Confirm } from '../../ui/confirm.tsx';
import type { Column } from '../../ui/table.tsx';
import { Time } from '../../ui/time.tsx';
import { viewsText } from './view-grants.tsx';

/** A key, or a client that signed in. */
interface Credential {
  id: string;
  name: string;
  user: string;
  views: readonly string[];
  last_used_at: string | null;
}

export const USE_COLUMNS: Column<Credential>[] = [
  { title: 'User', kind: 'extra', cell: ({ user }) => user },
  { title: 'Views', cell: ({ views }) => viewsText(views) },
  { title: 'Last used', kind: 'extra', cell: ({ last_used_at }) => <Time at={last_used_at} /> },
];

export function revokeColumn(consequence: string, revoke: (input: { id: string }) => unknown): Column<Credential> {
  return {
    title: 'Actions',
    kind: 'actions',
    cell: ({ id, name }) => (
      <Confirm isSmall verb="Revoke" subject={name} consequence={consequence} onConfirm={() => revoke({ id })} />
    ),
  };
}
