import { FlaskConical, Pencil, Power, RotateCw, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useAction, useRead } from '../../api/hooks.ts';
import { useRight } from '../../api/me.ts';
import { type Editable, isReviewing } from '../../draft/draft.ts';
import { LockNotice } from '../../draft/with-draft.tsx';
import { href } from '../../lib/address.ts';
import { capitalized, count } from '../../lib/format.ts';
import { setIn } from '../../lib/json.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { Code } from '../../ui/code.tsx';
import { Failure, Notice } from '../../ui/notice.tsx';
import { Card, Facts, Page } from '../../ui/page.tsx';
import { RiskChip } from '../../ui/risk.tsx';
import { Loaded } from '../../ui/states.tsx';
import { NeededSecrets } from '../access/needed-secrets.tsx';
import { addressOf, withoutEntry } from './entries.ts';
import { ServerDialog } from './server-dialog.tsx';
import type { ServerRow } from './servers.tsx';
import { SignIns } from './sign-in.tsx';
import { StateDot, transportOf } from './state.tsx';

export function ServerPage({ row, draft }: { row: ServerRow; draft: Editable }): ReactNode {
  const { name, entry, status, isEdited } = row;
  const [isEditing, setEditing] = useState(false);
  const restart = useAction('servers.restart');
  const missing = useRead('secrets.missing', {}).data?.filter(({ used_by }) => used_by.includes(name)) ?? [];
  const isOperator = useRight('operator');
  const isProvider = status?.kind === 'provider' || entry?.provider !== undefined;
  const mayEdit = entry && !draft.isLocked && (isOperator || isProvider);
  const isRunning = status && status.state !== 'disabled';

  const propose: Editable['edit'] = (change) => {
    draft.edit(change);
    isReviewing.set(true);
  };

  const actions = (
    <>
      {isRunning && (
        <>
          <LinkButton icon={FlaskConical} href={href('inspector', 'server', name)}>
            Inspect
          </LinkButton>
          <Button icon={RotateCw} isBusy={restart.isPending} onClick={() => restart.mutate({ name })}>
            Restart
          </Button>
        </>
      )}
      {isProvider && (
        <LinkButton icon={Pencil} href={href('studio', name)}>
          Open in Tool Studio
        </LinkButton>
      )}
      {mayEdit && !isProvider && (
        <Button icon={Pencil} onClick={() => setEditing(true)}>
          Edit
        </Button>
      )}
    </>
  );

  return (
    <Page title={name} parent={{ title: 'Servers', href: href('servers') }} lead={entry?.description} actions={actions}>
      <LockNotice draft={draft} />
      {isEdited && (
        <Notice tone="warn">{entry ? 'Your changes to this server are' : 'Its removal is'} not applied yet.</Notice>
      )}
      <Failure error={restart.error} />
      {status?.state === 'failed' && <Notice tone="bad">{capitalized(status.reason ?? '')}</Notice>}
      {status && status.warnings.length > 0 && <Notice tone="warn">{status.warnings.slice(0, 10).join('\n')}</Notice>}
      {missing.length > 0 && (
        <Card title="It needs these secrets">
          <NeededSecrets needs={missing} />
        </Card>
      )}
      <SignIns server={name} />
      <Card title="Connection">
        <Facts
          facts={{
            Status: status && <StateDot server={status} />,
            [entry?.command ? 'Command' : 'Address']: entry && <code>{addressOf(entry)}</code>,
            Transport: status && transportOf(status),
            Protocol: status?.revision,
            Risk: status && <RiskChip risk={status.risk} />,
            Tools: status && count(status.tools, 'tool'),
            Restarts: status?.restarts || undefined,
          }}
        />
      </Card>
      {isRunning && <ServerLog name={name} />}
      {mayEdit && (
        <div className="flex gap-2">
          <Button
            icon={Power}
            onClick={() =>
              propose((config) =>
                setIn(config, ['mcp_servers', name, 'enabled'], entry.enabled === false ? undefined : false),
              )
            }
          >
            {entry.enabled === false ? 'Activate' : 'Deactivate'}
          </Button>
          <Button look="danger" icon={Trash2} onClick={() => propose((config) => withoutEntry(config, name))}>
            Remove
          </Button>
        </div>
      )}
      {isEditing && entry && <ServerDialog start={{ name, entry }} draft={draft} onClose={() => setEditing(false)} />}
    </Page>
  );
}

function ServerLog({ name }: { name: string }): ReactNode {
  const log = useRead('servers.log', { name }, { everyMs: 2000 });
  return (
    <Card title="End of the log">
      <Loaded query={log}>
        {({ lines }) =>
          lines.length > 0 ? (
            <Code label="log" text={lines.join('\n')} follows />
          ) : (
            <p className="text-soft">It has printed nothing.</p>
          )
        }
      </Loaded>
    </Card>
  );
}
