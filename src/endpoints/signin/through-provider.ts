import { html } from 'hono/html';
import { placesOf } from '../../identity/grants.ts';
import type { SignInChecks } from '../../identity/provider.ts';
import { userOf } from '../../identity/users.ts';
import { messageOf } from '../../protocol/fault.ts';
import type { HttpParts } from '../http/access.ts';
import { baseOf } from '../http/address.ts';
import { readCookie } from '../http/session-cookie.ts';
import type { WebApp } from '../http/web.ts';
import { noteRefusal, setCookie, startSession, type Visit } from './browser.ts';
import type { OpenId } from './open-id.ts';
import { page } from './page.ts';
import { signInForm } from './sign-in-form.ts';

const CHECKS = 'signin';
const CHECKS_MS = 900_000;

/** `/signin/oidc` sends a browser to the OpenID provider, and `/signin/callback` takes it back. */
export function mountProviderSignIn(app: WebApp, parts: HttpParts, openId: OpenId): void {
  const callbackOf = (c: Visit): URL => new URL('signin/callback', baseOf(c.env.incoming, parts.settings));

  // The checks travel sealed in a cookie, so a sign-in that is never finished stores nothing.
  app.get('/signin/oidc', (c) =>
    orExplain(c, parts, async () => {
      const { url, checks } = await (await openId()).provider.beginSignIn(callbackOf(c));
      setCookie(c, parts, CHECKS, parts.store.sealJson(checks, CHECKS).toString('base64url'), Date.now() + CHECKS_MS);
      return c.redirect(url, 303);
    }),
  );

  app.get('/signin/callback', (c) =>
    orExplain(c, parts, async () => {
      const { realm } = parts.authenticator;
      const arrival = Object.assign(callbackOf(c), { search: new URL(c.req.url).search });
      const user = await userOf(realm, await (await openId()).provider.finishSignIn(arrival, takeChecks(c, parts)));
      const [workspace] = await placesOf(realm, user);
      return workspace === undefined ? waiting(c, user) : startSession(c, parts, { user, workspace }, '../');
    }),
  );
}

function takeChecks(c: Visit, parts: HttpParts): SignInChecks {
  const sealed = readCookie(CHECKS, c.env.incoming, parts.settings) ?? '';
  setCookie(c, parts, CHECKS, '', 0);
  try {
    return parts.store.openJson<SignInChecks>(Buffer.from(sealed, 'base64url'), CHECKS);
  } catch {
    throw new Error('It was not begun in this browser, or took too long');
  }
}

function waiting(c: Visit, user: string): Response {
  const body = html`
    <p>You are known here as <strong>${user}</strong>, but have no grant yet. An admin can give you one under Users in
      the console, or with:</p>
    <p><code>toolyard users grant ${user} --view default</code></p>
    <div class="actions"><a class="button" href="oidc">Try again</a></div>`;
  return page(c, 'Ask an admin to let you in', body, 403);
}

async function orExplain(c: Visit, parts: HttpParts, step: () => Promise<Response>): Promise<Response> {
  try {
    return await step();
  } catch (error) {
    // Only the error's code is shown: its description can be anyone's text, put into a link.
    const code = /^\w{1,40}$/.exec(String((error as { error?: unknown }).error ?? ''))?.[0];
    const detail = parts.served.masker.text(code ? `The provider answered ${code}` : messageOf(error));
    noteRefusal(c, parts, `A sign-in through the OpenID provider failed: ${detail}`);
    const body = html`<p class="notice" role="alert">${detail}</p>${signInForm(parts.settings, '../')}`;
    return page(c, 'The sign-in failed', body, 401);
  }
}
