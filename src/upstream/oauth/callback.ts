import { hash } from 'node:crypto';
import { messageOf } from '../../protocol/fault.ts';
import { Masker } from '../../safety/mask.ts';
import type { Store } from '../../store/store.ts';
import { endSignIn, readSignIns, type StoredSignIn, takeSignIn } from '../../store/upstream-sign-ins.ts';
import { saveTokens } from '../../store/upstream-tokens.ts';
import { type Attempt, credentialsOf } from './access.ts';
import type { Return } from './flows.ts';

/** Under the gateway's address, or that of a listener on loopback. */
export const CALLBACK_PATH = 'upstream/callback';
export const LINK_PATH = 'upstream/login/';

/** Where browsers come back to this process. */
export interface Callbacks {
  /** Whether the process stays long enough for a link that it gives to a caller. */
  readonly isLasting: boolean;
  /** Listens, if nothing does yet. */
  open(port: number | undefined): Promise<Return>;
}

export const signInId = (state: string): string => hash('sha256', state, 'base64url');

export async function openSignIn(store: Store, state: string): Promise<StoredSignIn<Attempt> | undefined> {
  return (await readSignIns<Attempt>(store, { id: signInId(state), state: 'open' }))[0];
}

/** Redeems the answer that a browser brought, once. Resolves to why it failed, if it did. */
export async function finishSignIn(
  signIn: StoredSignIn<Attempt>,
  answer: URLSearchParams,
  store: Store,
  environment: NodeJS.ProcessEnv,
): Promise<string | undefined> {
  const { id, content: attempt } = signIn;
  const { Flows } = await import('./flows.ts');
  if (!(await takeSignIn(store, id))) return 'this link has been used';
  try {
    const flows = new Flows({ ...attempt.target, url: new URL(attempt.target.url) }, environment);
    await saveTokens(store, signIn, await flows.finish(attempt, answer));
    await endSignIn(store, id);
    return undefined;
  } catch (error) {
    const masker = new Masker();
    const known = [attempt.target.clientSecret, attempt.verifier, answer.get('code'), ...credentialsOf(attempt)];
    for (const credential of known) masker.add(credential ?? '');
    const reason = masker.text(messageOf(error)).slice(0, 500);
    await endSignIn(store, id, reason);
    return reason;
  }
}
