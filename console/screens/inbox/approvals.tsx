import { Bell, Inbox } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useRead } from '../../api/hooks.ts';
import { href } from '../../lib/address.ts';
import { count } from '../../lib/format.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { ApprovalCard } from './approval-card.tsx';

const MOST_SHOWN = 25;

export function Approvals(): ReactNode {
  // One that expires makes no event.
  const approvals = useRead('approvals.list', {}, { everyMs: 15_000 });
  const [permission, setPermission] = useState(window.Notification?.permission);
  const notify = permission === 'default' && (
    <Button icon={Bell} onClick={async () => setPermission(await Notification.requestPermission())}>
      Notify me
    </Button>
  );
  return (
    <Page
      title="Approvals"
      lead="Calls that wait for a person, oldest first. One that nobody answers does not run."
      actions={notify}
    >
      <Loaded query={approvals}>
        {(pending) => (
          <>
            {pending.length === 0 && (
              <Card>
                <Empty
                  icon={Inbox}
                  title="Nothing waits"
                  action={<LinkButton href={href('views')}>Open Views</LinkButton>}
                >
                  Tick Approval beside a tool in a view, and its calls wait here when their client cannot ask.
                </Empty>
              </Card>
            )}
            {pending.slice(0, MOST_SHOWN).map((approval) => (
              <ApprovalCard key={approval.id} approval={approval} />
            ))}
            {pending.length > MOST_SHOWN && (
              <p className="text-soft">{count(pending.length - MOST_SHOWN, 'more waits', 'more wait')} behind these.</p>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
