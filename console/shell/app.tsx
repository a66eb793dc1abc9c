import { type ReactNode, useEffect } from 'react';
import { kindOf } from '../api/client.ts';
import { useRead } from '../api/hooks.ts';
import { SignedIn } from '../api/me.ts';
import { keptStore, scopeKeptStores } from '../lib/store.ts';
import { Button } from '../ui/button.tsx';
import { Actions, Dialog } from '../ui/dialog.tsx';
import { Loaded, Loading } from '../ui/states.tsx';
import { Shell } from './shell.tsx';

const wantedPage = keptStore<string | undefined>('wanted-page', undefined, 'browser');

/** Signing in ends at the console's bare address, so the page that was wanted is kept until then. */
function signIn(): void {
  wantedPage.set(location.hash || undefined);
  location.replace('signin');
}

export function App(): ReactNode {
  const me = useRead('me.get', {});
  const isSignedOut = kindOf(me.error) === 'unauthenticated';
  const wasSignedIn = me.data !== undefined;

  useEffect(() => {
    if (isSignedOut && !wasSignedIn) signIn();
    if (!wasSignedIn) return;
    if (!location.hash && wantedPage.get()) location.replace(wantedPage.get() ?? '');
    wantedPage.set(undefined);
  }, [isSignedOut, wasSignedIn]);

  if (!me.data) {
    return (
      <main className="mx-auto max-w-lg p-10">
        {isSignedOut ? <Loading /> : <Loaded query={me}>{() => null}</Loaded>}
      </main>
    );
  }
  const scope = `${me.data.user} ${me.data.workspace}`;
  scopeKeptStores(scope);
  return (
    <SignedIn value={me.data}>
      <Shell key={scope} />
      {isSignedOut && (
        <Dialog title="You are signed out" onClose={() => me.refetch()}>
          <p>Your session has ended. Changes that you have not applied stay in this tab.</p>
          <Actions>
            <Button data-focus look="primary" onClick={signIn}>
              Sign in
            </Button>
          </Actions>
        </Dialog>
      )}
    </SignedIn>
  );
}
