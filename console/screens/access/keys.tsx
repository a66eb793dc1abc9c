import { KeyRound, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { OutputOf } from '../../api/client.ts';
import { useAction, useRead } from '../../api/hooks.ts';
import { useMe } from '../../api/me.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Checkbox, Field, Input, Select } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { Table } from '../../ui/table.tsx';
import { Time } from '../../ui/time.tsx';
import { Clients } from './clients.tsx';
import { revokeColumn, USE_COLUMNS } from './credential-columns.tsx';
import { ShownOnce } from './shown-once.tsx';
import { ViewGrants } from './view-grants.tsx';

type Key = OutputOf<'keys.list'>[number];

const LIFETIMES = [
  ['7d', 'In 7 days'],
  ['30d', 'In 30 days'],
  ['90d', 'In 90 days'],
  ['365d', 'In a year'],
  ['', 'Never'],
] as const;

function nameOf({ name, admin, operator, expired }: Key): ReactNode {
  return (
    <span className="flex flex-wrap items-center gap-x-2 font-medium wrap-anywhere">
      {name}
      {admin && <Badge tone="accent">{operator ? 'Operator' : 'Admin'}</Badge>}
      {expired && <Badge tone="warn">Expired</Badge>}
    </span>
  );
}

export function Keys(): ReactNode {
  const keys = useRead('keys.list', {});
  const revoke = useAction('keys.revoke');
  const [isCreating, setCreating] = useState(false);
  const create = (
    <Button look="primary" icon={Plus} onClick={() => setCreating(true)}>
      Create key
    </Button>
  );
  return (
    <Page title="API keys" lead="A key lets one client use the views that it names, as you." actions={create}>
      <Loaded query={keys}>
        {(rows) => (
          <Card isFlush>
            {rows.length === 0 ? (
              <Empty icon={KeyRound} title="No keys">
                Create one for each client, so that you can revoke them one by one.
              </Empty>
            ) : (
              <Table<Key>
                label="API keys"
                rows={rows}
                keyOf={({ id }) => id}
                columns={[
                  { title: 'Name', cell: nameOf },
                  ...USE_COLUMNS,
                  { title: 'Expires', kind: 'extra', cell: ({ expires_at }) => <Time at={expires_at} /> },
                  revokeColumn(
                    'Whatever uses this key is cut off at once, open sessions included.',
                    revoke.mutateAsync,
                  ),
                ]}
              />
            )}
          </Card>
        )}
      </Loaded>
      <Clients />
      {isCreating && <KeyDialog onClose={() => setCreating(false)} />}
    </Page>
  );
}

function KeyDialog({ onClose }: { onClose(): void }): ReactNode {
  const me = useMe();
  const [name, setName] = useState('');
  const [views, setViews] = useState(me.views.slice(0, 1));
  const [lifetime, setLifetime] = useState<string>('90d');
  const [admin, setAdmin] = useState(false);
  const create = useAction('keys.create');
  if (create.data) {
    return (
      <ShownOnce title="Your new key" label="key" text={create.data.key} onClose={onClose}>
        Copy it now. Only its hash is stored, so it cannot be shown again.
      </ShownOnce>
    );
  }
  return (
    <FormDialog
      title="Create a key"
      verb="Create"
      action={create}
      onSubmit={() => create.mutate({ name, views, admin, expires_in: lifetime || undefined })}
      onClose={onClose}
    >
      <Field label="Name">
        <Input data-focus required maxLength={100} placeholder="Cursor on my laptop" value={name} onChange={setName} />
      </Field>
      <ViewGrants chosen={views} onChange={setViews} />
      <Field label="Expires">
        <Select<string> value={lifetime} options={LIFETIMES} onChange={setLifetime} />
      </Field>
      {me.rights.includes('admin') && (
        <Checkbox checked={admin} onChange={setAdmin}>
          With my admin {me.rights.includes('operator') ? 'and operator rights' : 'right'}
        </Checkbox>
      )}
    </FormDialog>
  );
}
