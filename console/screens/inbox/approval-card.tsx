import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { OutputOf } from '../../api/client.ts';
import { useAction } from '../../api/hooks.ts';
import { visible } from '../../lib/format.ts';
import { Button, once } from '../../ui/button.tsx';
import { JsonBlock } from '../../ui/code.tsx';
import { Failure } from '../../ui/notice.tsx';
import { Card, Facts } from '../../ui/page.tsx';
import { type Risk, RiskChip } from '../../ui/risk.tsx';
import { Time } from '../../ui/time.tsx';
import { toast } from '../../ui/toast.tsx';

export function ApprovalCard({ approval }: { approval: OutputOf<'approvals.list'>[number] }): ReactNode {
  const { id, tool, server, view, user, client, risk, created_at, expires_at } = approval;
  const approve = useAction('approvals.approve', () => toast(`Approved ${tool}.`));
  const deny = useAction('approvals.deny', () => toast(`Denied ${tool}.`));
  return (
    <Card
      title={<span className="font-mono">{tool}</span>}
      actions={<RiskChip risk={risk as Risk} />}
      className="@container"
    >
      <div className="grid grid-cols-1 items-start gap-4 @2xl:grid-cols-[16rem_minmax(0,1fr)]">
        <Facts
          facts={{
            From: `${user}, in ${visible(client)}`,
            Server: server,
            View: view,
            Asked: <Time at={created_at} />,
            Expires: <Time at={expires_at} />,
          }}
        />
        <div className="flex flex-col gap-1">
          <p className="text-xs text-soft">Exactly these arguments will be sent, once:</p>
          <JsonBlock label="arguments" value={approval.arguments} revealsHidden className="" />
        </div>
      </div>
      <Failure error={approve.error ?? deny.error} />
      <div className="flex justify-end gap-2">
        <Button icon={X} isBusy={deny.isPending} onClick={() => deny.mutate({ id })}>
          Deny
        </Button>
        <Button look="primary" icon={Check} isBusy={approve.isPending} onClick={once(() => approve.mutate({ id }))}>
          Approve
        </Button>
      </div>
    </Card>
  );
}
