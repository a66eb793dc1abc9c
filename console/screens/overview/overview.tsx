import { Server } from 'lucide-react';
import type { ReactNode } from 'react';
import type { OutputOf } from '../../api/client.ts';
import { useRead } from '../../api/hooks.ts';
import { useRight } from '../../api/me.ts';
import { href } from '../../lib/address.ts';
import { capitalized, count } from '../../lib/format.ts';
import { useWaiting } from '../../shell/waiting.ts';
import { LinkButton } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { SignIns } from '../servers/sign-in.tsx';
import { type ServerStatus, StateDot } from '../servers/state.tsx';
import { Connect } from './connect.tsx';
import { Guide } from './guide.tsx';
import { Traffic } from './traffic.tsx';

const MOST_SERVERS = 8;

export function Overview(): ReactNode {
  const isAdmin = useRight('admin');
  const status = useRead('status.get', {}, { enabled: isAdmin });
  return (
    <Page title="Overview" lead={status.data ? leadOf(status.data) : 'Your servers, behind one endpoint.'}>
      <Waiting />
      {!isAdmin && <Connect file={null} />}
      {isAdmin && (
        <Loaded query={status}>
          {({ servers, workspace, warnings }) => (
            <>
              {warnings.length > 0 && <Notice tone="warn">{warnings.join('\n')}</Notice>}
              <Guide hasServers={servers.length > 0} />
              <Traffic />
              <div className="grid grid-cols-1 gap-4 lg:grid-cols-2">
                <Health servers={servers} />
                <Connect file={workspace.file} />
              </div>
            </>
          )}
        </Loaded>
      )}
      <SignIns />
    </Page>
  );
}

function leadOf({ servers, views, workspace }: OutputOf<'status.get'>): string {
  const tools = servers.reduce((sum, server) => sum + server.tools, 0);
  const source = workspace.file ?? `revision ${workspace.revision}`;
  return `${count(servers.length, 'server')} · ${count(tools, 'tool')} · ${count(views.length, 'view')} · ${source}`;
}

function Waiting(): ReactNode {
  const { approvals, review, secrets } = useWaiting();
  const matters = [
    [approvals, `${count(approvals, 'call waits', 'calls wait')} for approval.`, 'approvals', 'Decide'],
    [review, `${count(review, 'definition is', 'definitions are')} held from clients.`, 'review', 'Review'],
    [secrets, `${count(secrets, 'secret is', 'secrets are')} needed and not set.`, 'secrets', 'Set'],
  ] as const;
  return (
    <div className="flex flex-wrap gap-2 *:flex-1 *:basis-80 empty:hidden">
      {matters.map(
        ([amount, text, screen, verb]) =>
          amount > 0 && (
            <Notice
              key={screen}
              tone="warn"
              action={
                <LinkButton isSmall href={href(screen)}>
                  {verb}
                </LinkButton>
              }
            >
              {text}
            </Notice>
          ),
      )}
    </div>
  );
}

function Health({ servers }: { servers: ServerStatus[] }): ReactNode {
  const failedFirst = servers.toSorted((a, b) => Number(b.state === 'failed') - Number(a.state === 'failed'));
  const all = (
    <LinkButton isSmall look="quiet" href={href('servers')}>
      {servers.length > MOST_SERVERS ? `All ${servers.length}` : 'Manage'}
    </LinkButton>
  );
  return (
    <Card title="Server health" isFlush actions={all}>
      {servers.length === 0 && (
        <Empty icon={Server} title="No servers yet">
          Add one, and its health shows here.
        </Empty>
      )}
      <ul className="divide-y">
        {failedFirst.slice(0, MOST_SERVERS).map((server) => (
          <li key={server.name}>
            <a
              href={href('servers', server.name)}
              className="grid grid-cols-[1fr_auto_6.5rem] items-center gap-x-4 px-4 py-2.5 -outline-offset-2 hover:bg-page"
            >
              <span className="truncate font-medium">{server.name}</span>
              <span className="text-soft tabular-nums">{count(server.tools, 'tool')}</span>
              <StateDot server={server} />
              {server.state === 'failed' && (
                <span className="col-span-3 truncate text-xs text-soft">{capitalized(server.reason ?? '')}</span>
              )}
            </a>
          </li>
        ))}
      </ul>
    </Card>
  );
}
