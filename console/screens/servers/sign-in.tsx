import { ExternalLink, LogIn } from 'lucide-react';
import type { ReactNode } from 'react';
import type { OutputOf } from '../../api/client.ts';
import { useAction, useRead } from '../../api/hooks.ts';
import { webAddress } from '../../lib/format.ts';
import { Dot } from '../../ui/badge.tsx';
import { Button, LinkButton } from '../../ui/button.tsx';
import { Failure } from '../../ui/notice.tsx';
import { Card } from '../../ui/page.tsx';
import { toast } from '../../ui/toast.tsx';

/** The servers that want this person to sign in, or one of them. */
export function SignIns({ server }: { server?: string }): ReactNode {
  const logins = useRead('logins.list', {}).data?.filter((login) => (server ?? login.server) === login.server) ?? [];
  if (logins.length === 0) return null;
  return (
    <Card title={server === undefined ? 'Your sign-ins to servers' : 'Sign-in'}>
      {logins.map((login) => (
        <SignIn key={`${login.server} ${login.signed_in}`} login={login} />
      ))}
    </Card>
  );
}

function SignIn({ login: { server, signed_in, shared } }: { login: OutputOf<'logins.list'>[number] }): ReactNode {
  const start = useAction('logins.start', ({ url }) => open(webAddress(url), '_blank', 'noreferrer'));
  const signOut = useAction('logins.remove', ({ warning }) => {
    if (warning) toast(warning);
  });
  const outcome = useRead(
    'logins.wait',
    { id: start.data?.id ?? '', seconds: 0 },
    { enabled: start.isSuccess, everyMs: 2000 },
  ).data;
  const isOpen = start.data && (outcome?.state ?? 'open') === 'open';
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <span className="font-medium">{server}</span>
        <span className="mr-auto text-soft">
          <Dot tone={signed_in ? 'good' : isOpen ? 'accent' : 'warn'}>
            {signed_in
              ? `Signed in${shared ? ', for everyone' : ''}`
              : isOpen
                ? 'Waiting for you in the other tab'
                : 'Not signed in'}
          </Dot>
        </span>
        {signed_in && (
          <Button isBusy={signOut.isPending} onClick={() => signOut.mutate({ server })}>
            Sign out
          </Button>
        )}
        {!signed_in && isOpen && (
          <LinkButton icon={ExternalLink} href={webAddress(start.data.url)} target="_blank" rel="noreferrer">
            Open it again
          </LinkButton>
        )}
        {!signed_in && !isOpen && (
          <Button look="primary" icon={LogIn} isBusy={start.isPending} onClick={() => start.mutate({ server })}>
            Sign in
          </Button>
        )}
      </div>
      <Failure error={start.error ?? signOut.error ?? (outcome?.state === 'failed' && outcome.reason)} />
    </>
  );
}
