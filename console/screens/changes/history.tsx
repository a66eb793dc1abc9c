import { History as HistoryIcon, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useAction, useRead } from '../../api/hooks.ts';
import type { Served } from '../../draft/draft.ts';
import { capitalized } from '../../lib/format.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Actions, Dialog } from '../../ui/dialog.tsx';
import { UnifiedDiff } from '../../ui/diff.tsx';
import { Failure } from '../../ui/notice.tsx';
import { Card } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { Table } from '../../ui/table.tsx';
import { Time } from '../../ui/time.tsx';
import { toast } from '../../ui/toast.tsx';

const PAGE = 50;

/** A revision against the one before it, or, for a rollback, against the one that is served. */
interface Comparison {
  revision: number;
  from?: number;
}

export function History({ served }: { served: Served }): ReactNode {
  const [limit, setLimit] = useState(PAGE);
  const [comparison, setComparison] = useState<Comparison>();
  const history = useRead('config.history', { limit }, { keepsLast: true });
  return (
    <Loaded query={history}>
      {(revisions) => (
        <Card isFlush>
          {revisions.length === 0 ? (
            <Empty icon={HistoryIcon} title="No revisions yet">
              Each change that you apply is kept here, and can be rolled back.
            </Empty>
          ) : (
            <Table
              label="Revisions"
              rows={revisions}
              keyOf={({ revision }) => revision}
              columns={[
                { title: 'No.', cell: ({ revision }) => <span className="font-medium tabular-nums">{revision}</span> },
                {
                  title: 'Change',
                  cell: ({ revision, summary, note }) => (
                    <>
                      <span className="wrap-anywhere">{capitalized(summary)}</span>{' '}
                      {revision === served.revision && <Badge tone="good">Serving</Badge>}
                      {note && <p className="text-xs wrap-anywhere text-soft">{note}</p>}
                    </>
                  ),
                },
                { title: 'By', kind: 'extra', cell: ({ author, face }) => [author, face].filter(Boolean).join(' · ') },
                { title: 'When', kind: 'extra', cell: ({ time }) => <Time at={time} /> },
                {
                  title: 'Actions',
                  kind: 'actions',
                  cell: ({ revision }) => (
                    <>
                      {!served.file && revision !== served.revision && (
                        <Button
                          isSmall
                          look="quiet"
                          icon={Undo2}
                          aria-label={`Roll back to revision ${revision}`}
                          onClick={() => setComparison({ revision, from: served.revision })}
                        >
                          <span className="max-sm:hidden">Roll back</span>
                        </Button>
                      )}
                      <Button
                        isSmall
                        aria-label={`Diff of revision ${revision}`}
                        onClick={() => setComparison({ revision })}
                      >
                        Diff
                      </Button>
                    </>
                  ),
                },
              ]}
            />
          )}
          {revisions.length === limit && (
            <Button className="m-3 self-center" onClick={() => setLimit(limit + PAGE)}>
              Show older revisions
            </Button>
          )}
          {comparison && <RevisionDialog comparison={comparison} onClose={() => setComparison(undefined)} />}
        </Card>
      )}
    </Loaded>
  );
}

function RevisionDialog({ comparison, onClose }: { comparison: Comparison; onClose(): void }): ReactNode {
  const { revision, from } = comparison;
  const difference = useRead('config.diff', comparison);
  const rollback = useAction('config.rollback', (applied) => {
    toast(`Rolled back to revision ${revision}, as revision ${applied.revision}.`);
    onClose();
  });
  return (
    <Dialog
      title={from === undefined ? `Revision ${revision}` : `Roll back to revision ${revision}`}
      width="wide"
      onClose={onClose}
    >
      <Loaded query={difference}>
        {({ summary, diff }) => (
          <>
            <p className="font-medium">{capitalized(summary)}</p>
            {diff && <UnifiedDiff diff={diff} />}
          </>
        )}
      </Loaded>
      <Failure error={rollback.error} />
      <Actions>
        <Button onClick={onClose}>{from === undefined ? 'Done' : 'Cancel'}</Button>
        {from !== undefined && (
          <Button
            look="primary"
            isBusy={rollback.isPending}
            disabled={!difference.data}
            onClick={() => rollback.mutate({ revision, base_revision: from })}
          >
            Roll back
          </Button>
        )}
      </Actions>
    </Dialog>
  );
}
