import { type ReactNode, useState } from 'react';
import type { OutputOf } from '../../api/client.ts';
import { duration, visible } from '../../lib/format.ts';
import type { Fields } from '../../lib/json.ts';
import { Badge, type Tone } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { JsonBlock } from '../../ui/code.tsx';
import { Actions, Dialog } from '../../ui/dialog.tsx';
import { Group } from '../../ui/field.tsx';
import { Facts } from '../../ui/page.tsx';
import { Table } from '../../ui/table.tsx';

type Row = OutputOf<'audit.list'>[number];

export const OUTCOME_TONES: Record<Row['outcome'], Tone> = {
  ok: 'good',
  error: 'bad',
  failed: 'bad',
  timeout: 'bad',
  cancelled: 'neutral',
  refused: 'warn',
  approved: 'accent',
  denied: 'warn',
  accepted: 'accent',
};

const clock = new Intl.DateTimeFormat([], { timeStyle: 'medium', hourCycle: 'h23' });
const day = new Intl.DateTimeFormat([], { month: 'short', day: 'numeric' });

function timeOf({ time }: Row): ReactNode {
  const date = new Date(time);
  return (
    <time dateTime={time} className="whitespace-nowrap text-soft tabular-nums">
      <span className="max-md:hidden">{day.format(date)}, </span>
      {clock.format(date)}
    </time>
  );
}

const outcomeOf = ({ outcome }: Row): ReactNode => <Badge tone={OUTCOME_TONES[outcome]}>{outcome}</Badge>;
const short = (text: string | null): ReactNode => <p className="max-w-36 truncate">{visible(text ?? '')}</p>;

export function AuditTable({ rows }: { rows: Row[] }): ReactNode {
  const [opened, setOpened] = useState<Row>();
  const toolOf = (row: Row): ReactNode => (
    <button
      type="button"
      className="block min-h-6 max-w-full truncate rounded text-left text-xs hover:text-accent"
      onClick={() => setOpened(row)}
    >
      <span className="font-mono font-medium">{visible(row.tool)}</span>{' '}
      <span className="ml-1 text-soft">{row.reason && visible(row.reason)}</span>
    </button>
  );
  return (
    <>
      <Table
        label="Audit log"
        rows={rows}
        keyOf={({ id }) => id}
        columns={[
          { title: 'Time', cell: timeOf },
          { title: 'Tool', kind: 'main', cell: toolOf },
          { title: 'Outcome', cell: outcomeOf },
          { title: 'View', kind: 'extra', cell: ({ view }) => short(view) },
          { title: 'User', kind: 'extra', cell: ({ user }) => short(user) },
          { title: 'Client', kind: 'extra', cell: ({ client }) => short(client) },
          {
            title: 'Took',
            kind: 'extra',
            isNumber: true,
            cell: (row) => row.kind === 'call' && duration(Number(row.duration_ms)),
          },
        ]}
      />
      {opened && <RowDialog row={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}

function RowDialog({ row, onClose }: { row: Row; onClose(): void }): ReactNode {
  const { time, user, key, client, view, server, reason, duration_ms } = row;
  const kept: Fields = row;
  return (
    <Dialog title={visible(row.tool)} width="medium" onClose={onClose}>
      <Facts
        facts={{
          Time: new Date(time).toLocaleString(),
          Outcome: outcomeOf(row),
          Reason: reason && visible(reason),
          Took: duration(Number(duration_ms)),
          User: user,
          Key: key,
          Client: visible(client),
          View: view,
          Server: server,
        }}
      />
      {['Arguments', 'Result'].map((label) => {
        const value = kept[label.toLowerCase()];
        return (
          value !== undefined && (
            <Group key={label} label={label}>
              <JsonBlock label={label.toLowerCase()} value={value} revealsHidden />
            </Group>
          )
        );
      })}
      <Actions>
        <Button onClick={onClose}>Done</Button>
      </Actions>
    </Dialog>
  );
}
