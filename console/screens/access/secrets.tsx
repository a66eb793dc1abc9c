import { LockKeyhole, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { OutputOf } from '../../api/client.ts';
import { useAction, useRead } from '../../api/hooks.ts';
import { Dot } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/confirm.tsx';
import { Field, Input } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { Table } from '../../ui/table.tsx';
import { Time } from '../../ui/time.tsx';
import { toast } from '../../ui/toast.tsx';

type Secret = OutputOf<'secrets.list'>[number];

function stateOf({ source, required }: Secret): ReactNode {
  if (source) return <Dot tone="good">{source === 'stored' ? 'Set' : `From ${source}`}</Dot>;
  return required ? <Dot tone="warn">Needed</Dot> : <Dot tone="neutral">Optional</Dot>;
}

export function Secrets(): ReactNode {
  const secrets = useRead('secrets.list', { all: true });
  const remove = useAction('secrets.remove');
  /** The name being set, which is empty for a new one. */
  const [setting, setSetting] = useState<string>();
  const add = (
    <Button look="primary" icon={Plus} onClick={() => setSetting('')}>
      Add secret
    </Button>
  );
  const actionsOf = ({ name, source, used_by }: Secret): ReactNode => (
    <>
      {source === 'stored' && (
        <Confirm
          isSmall
          look="quiet"
          verb="Remove"
          subject={name}
          consequence={`Its value cannot be recovered.${used_by.length > 0 ? ` It is read by ${used_by.join(', ')}.` : ''}`}
          onConfirm={() => remove.mutateAsync({ name })}
        />
      )}
      <Button isSmall aria-label={`${source ? 'Replace' : 'Set'} ${name}`} onClick={() => setSetting(name)}>
        {source ? 'Replace' : 'Set'}
      </Button>
    </>
  );
  return (
    <Page
      title="Secrets"
      lead="Stored encrypted, and never shown again: not here, nor in a result, an error or a log."
      actions={add}
    >
      <Loaded query={secrets}>
        {(rows) => (
          <Card isFlush>
            {rows.length === 0 ? (
              <Empty icon={LockKeyhole} title="No secrets">
                Add one, then write <code>{'${NAME}'}</code> in a server's headers, arguments or environment.
              </Empty>
            ) : (
              <Table
                label="Secrets"
                rows={rows}
                keyOf={({ name }) => name}
                columns={[
                  { title: 'Name', cell: ({ name }) => <code className="font-medium wrap-anywhere">{name}</code> },
                  { title: 'Status', cell: stateOf },
                  {
                    title: 'Read by',
                    kind: 'extra',
                    cell: ({ used_by }) => used_by.join(', ') || <span className="text-soft">No server</span>,
                  },
                  { title: 'Changed', kind: 'extra', cell: ({ updated_at }) => updated_at && <Time at={updated_at} /> },
                  { title: 'Actions', kind: 'actions', cell: actionsOf },
                ]}
              />
            )}
          </Card>
        )}
      </Loaded>
      {setting !== undefined && <SecretDialog known={setting} onClose={() => setSetting(undefined)} />}
    </Page>
  );
}

function SecretDialog({ known, onClose }: { known: string; onClose(): void }): ReactNode {
  const [name, setName] = useState(known);
  const [value, setValue] = useState('');
  const save = useAction('secrets.set', () => {
    toast(`${name} is stored.`);
    onClose();
  });
  return (
    <FormDialog
      title={known ? `Set ${known}` : 'Add a secret'}
      verb="Store"
      action={save}
      onSubmit={() => save.mutate({ name, value })}
      onClose={onClose}
    >
      {!known && (
        <Field label="Name">
          <Input
            data-focus
            isCode
            required
            pattern="[A-Za-z_]\w*"
            placeholder="WIKI_TOKEN"
            value={name}
            onChange={setName}
          />
        </Field>
      )}
      <Field label="Value" hint="Servers that read it take it up without a restart of the gateway.">
        <Input data-focus required type="password" autoComplete="new-password" value={value} onChange={setValue} />
      </Field>
    </FormDialog>
  );
}
