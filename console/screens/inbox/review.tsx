import { Check, ShieldCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { OutputOf } from '../../api/client.ts';
import { useAction, useRead } from '../../api/hooks.ts';
import { href } from '../../lib/address.ts';
import { capitalized, count, visible } from '../../lib/format.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button, LinkButton, once } from '../../ui/button.tsx';
import { Code } from '../../ui/code.tsx';
import { Confirm } from '../../ui/confirm.tsx';
import { Failure } from '../../ui/notice.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { toast } from '../../ui/toast.tsx';
import { SideBySide } from './side-by-side.tsx';

type Hold = OutputOf<'review.list'>[number];

const PAGE = 20;

const CAUSES: Record<Hold['cause'], string> = {
  suspicious: 'Suspicious',
  changed: 'Changed',
  new: 'New',
  name: 'Name clash',
};

/** The fingerprint makes sure that what is accepted is what was shown. */
const acceptanceOf = ({ server, tool, fingerprint }: Hold) => ({ server, tool, fingerprint: fingerprint ?? undefined });

export function Review(): ReactNode {
  const holds = useRead('review.list', {});
  const [limit, setLimit] = useState(PAGE);
  return (
    <Page
      title="Review"
      lead="Definitions that changed, appeared or look suspicious. No client sees them until you accept."
    >
      <Loaded query={holds}>
        {(all) => (
          <>
            {all.length === 0 && (
              <Card>
                <Empty icon={ShieldCheck} title="Nothing is held">
                  When a server changes a tool behind your back, it waits here with a diff. There is nothing to do until
                  then.
                </Empty>
              </Card>
            )}
            {[...Map.groupBy(all.slice(0, limit), ({ server }) => server)].map(([server, shown]) => (
              <ServerHolds key={server} server={server} holds={shown} />
            ))}
            {all.length > limit && (
              <Button className="self-center" onClick={() => setLimit(limit + PAGE)}>
                Show more of the {all.length}
              </Button>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function ServerHolds({ server, holds }: { server: string; holds: Hold[] }): ReactNode {
  const accept = useAction('review.accept');
  const acceptable = holds.filter(({ cause }) => cause !== 'name');
  return (
    <>
      {acceptable.length > 1 && (
        <div className="flex items-center justify-between gap-2">
          <p className="font-medium">
            {server}: {count(holds.length, 'definition')} held
          </p>
          <Confirm
            verb="Accept all"
            subject={`of ${server}`}
            consequence={`The ${acceptable.length} definitions shown are trusted, findings and all, and reach clients at once.`}
            onConfirm={() => Promise.all(acceptable.map((hold) => accept.mutateAsync(acceptanceOf(hold))))}
          />
        </div>
      )}
      {holds.map((hold) => (
        <HoldCard key={`${hold.kind} ${hold.tool} ${hold.reason}`} hold={hold} />
      ))}
    </>
  );
}

function HoldCard({ hold }: { hold: Hold }): ReactNode {
  const { server, tool, cause, reason, findings, before, after } = hold;
  const accept = useAction('review.accept', () => toast(`Accepted ${tool}.`));
  const title = (
    <span className="flex flex-wrap items-center gap-2">
      <span className="font-mono">
        <span className="font-normal text-soft">{server} / </span>
        {visible(tool)}
      </span>
      <Badge tone={cause === 'suspicious' ? 'bad' : 'warn'}>{CAUSES[cause]}</Badge>
    </span>
  );
  const action =
    cause === 'name' ? (
      <LinkButton href={href('views')}>Rename it in Views</LinkButton>
    ) : (
      <Button
        icon={Check}
        aria-label={`Accept ${tool}`}
        isBusy={accept.isPending}
        onClick={once(() => accept.mutate(acceptanceOf(hold)))}
      >
        Accept
      </Button>
    );
  return (
    <Card title={title} actions={action}>
      <Failure error={accept.error} />
      <p className="wrap-anywhere">{capitalized(visible(reason))}.</p>
      {findings.map(({ kind, strength, label, path, excerpt }) => (
        <div
          key={`${kind} ${path} ${excerpt}`}
          className={`border-l-2 pl-3 ${strength === 'strong' ? 'border-bad' : 'border-warn'}`}
        >
          <p className="font-medium wrap-anywhere">
            {capitalized(label)}{' '}
            <span className="font-normal text-soft">
              in {visible(path)} ({strength})
            </span>
          </p>
          <code className="wrap-anywhere text-soft">{visible(excerpt)}</code>
        </div>
      ))}
      {after &&
        (before ? (
          <SideBySide before={before} after={after} />
        ) : (
          <Code label="held definition" text={after} className="" />
        ))}
    </Card>
  );
}
