import { html } from 'hono/html';
import type { StoredSignIn } from '../../store/upstream-sign-ins.ts';
import { EVERYONE } from '../../store/upstream-tokens.ts';
import type { Attempt } from '../../upstream/oauth/access.ts';
import type { Shared } from '../../workspace/workspace.ts';
import { isLoopback } from '../http/guard.ts';
import { cookieHeader, readCookie } from '../http/session-cookie.ts';
import type { Visit } from '../signin/browser.ts';
import { page } from '../signin/page.ts';

type Parts = Pick<Shared, 'store' | 'settings'>;
type SignIn = StoredSignIn<Attempt>;

/** Whether this request could be another person's, who was sent the link and would lend their account unawares. */
export function couldBeAnyone(c: Visit, { content }: SignIn, { settings }: Parts): boolean {
  const hosts = [content.redirectUri, c.req.url].map((address) => new URL(address).hostname);
  return settings.publicUrl !== undefined || !hosts.every(isLoopback);
}

/** Each sign-in has its own cookie, so that several can be under way in one browser. */
const purposeOf = ({ id }: SignIn): string => `upstream_${id.slice(0, 12)}`;

const proofOf = ({ id }: SignIn, { store }: Parts): string => store.vault.digest(id, 'confirmed upstream sign-in');

export function hasConfirmed(c: Visit, signIn: SignIn, parts: Parts): boolean {
  return readCookie(purposeOf(signIn), c.env.incoming, parts.settings) === proofOf(signIn, parts);
}

export function noteConfirmed(c: Visit, signIn: SignIn, parts: Parts): void {
  const cookie = { purpose: purposeOf(signIn), value: proofOf(signIn, parts), expiresAt: signIn.expires_at };
  c.header('set-cookie', cookieHeader(cookie, c.env.incoming, parts.settings));
}

/** It is shown at the link and at the callback. `link` leads from the request's address to the link. */
export function confirmationPage(c: Visit, signIn: SignIn, link: string, status: 200 | 403): Response {
  const { server, holder, workspace, content } = signIn;
  const isShared = holder === EVERYONE;
  const whom = isShared
    ? html`<strong>every user</strong> of the Toolyard workspace <strong><bdi>${workspace}</bdi></strong>`
    : html`the Toolyard user <strong><bdi>${holder}</bdi></strong>`;
  const body = html`
    <p>You are about to sign in to <strong><bdi>${server}</bdi></strong> at
      <strong>${new URL(content.authorizeUrl).host}</strong>. From then on, ${whom} can act there as you.</p>
    <p class="notice">Continue only if ${isShared ? 'you mean to share your account' : 'you are that user'}.
      If someone sent you this link, close this page.</p>
    <form method="post" action="${link}">
      <div class="actions">
        <button class="primary">${isShared ? 'Continue for everyone' : html`Continue as <bdi>${holder}</bdi>`}</button>
      </div>
    </form>`;
  return page(c, `Sign in to ${server}?`, body, status);
}
