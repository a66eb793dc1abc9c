import { KeyRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useAction } from '../../api/hooks.ts';
import { useMe } from '../../api/me.ts';
import { Button } from '../../ui/button.tsx';
import { Code, paintJson } from '../../ui/code.tsx';
import { Field, Select } from '../../ui/field.tsx';
import { Failure, Notice } from '../../ui/notice.tsx';
import { Card } from '../../ui/page.tsx';
import { CLIENTS, endpointOf } from './snippets.ts';

export function Connect({ file }: { file: string | null }): ReactNode {
  const { views } = useMe();
  const [title, setTitle] = useState('');
  const [wanted, setWanted] = useState('default');
  const key = useAction('keys.create');
  const client = CLIENTS.find((each) => each.title === title) ?? CLIENTS[0];
  const view = views.includes(wanted) ? wanted : views[0];
  if (!client || !view) return <Notice>You have no grant for any view yet. Ask an admin for one.</Notice>;

  const made = key.variables?.views?.[0] === view ? key.data?.key : undefined;
  const text = client.snippet({
    view,
    file,
    url: endpointOf(view),
    headers: { Authorization: `Bearer ${made ?? 'YOUR_KEY'}` },
  });
  return (
    <Card title="Connect a client">
      <div className="grid grid-cols-2 gap-3">
        <Field label="Client">
          <Select value={client.title} options={CLIENTS.map((each) => each.title)} onChange={setTitle} />
        </Field>
        <Field label="View">
          <Select value={view} options={views} onChange={setWanted} />
        </Field>
      </div>
      <div className="flex flex-col gap-2">
        <p className="text-soft">{client.place}</p>
        <Code label="snippet" text={text} paint={text.startsWith('{') ? paintJson : undefined} />
      </div>
      {made && !client.needsNoKey && (
        <Notice tone="good">Your new key is in the snippet. Copy it now: it is shown only this once.</Notice>
      )}
      <Failure error={key.error} />
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2 empty:hidden">
        {!made && !client.needsNoKey && (
          <Button
            icon={KeyRound}
            isBusy={key.isPending}
            onClick={() => key.mutate({ name: client.title, views: [view] })}
          >
            Create a key for it
          </Button>
        )}
        {client.installs && !file && (
          <p className="text-xs text-soft">
            Or run{' '}
            <code className="text-ink">
              toolyard install {client.installs}
              {view !== 'default' && ` --view ${view}`}
            </code>
          </p>
        )}
      </div>
    </Card>
  );
}
