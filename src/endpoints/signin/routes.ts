import { html } from 'hono/html';
import { hashOf } from '../../identity/credential.ts';
import { allowanceOf, isReachable } from '../../identity/grants.ts';
import { findSignIn, type SignInRecord, takeLink } from '../../store/sign-ins.ts';
import type { HttpParts } from '../http/access.ts';
import type { WebApp } from '../http/web.ts';
import { formOf, noteRefusal, startSession, type Visit, visitorOf } from './browser.ts';
import { page } from './page.ts';
import { signInForm } from './sign-in-form.ts';
import { mountProviderSignIn } from './through-provider.ts';

const USED_LINK = 'This link has been used, or has expired';
const OTHER_WORKSPACE =
  'This link is for another workspace. Make it with the --config that the gateway was started with';

/** `/signin`: how a browser gets the console's cookie. */
export function mountSignIn(app: WebApp, parts: HttpParts): void {
  const { provider } = parts.settings;
  app.get('/signin/options', (c) => c.json({ provider: provider?.clientId ? provider.name : null }));
  if (provider?.clientId && parts.openId) mountProviderSignIn(app, parts, parts.openId);

  app.get('/signin', async (c) => {
    const code = c.req.query('code');
    if (!code || c.env.incoming.method === 'HEAD') return page(c, 'Sign in', signInForm(parts.settings, './'));
    const link = await findSignIn(parts.store, hashOf(code));
    if (!link && (await visitorOf(c, parts))) return c.redirect('./', 303);
    return link && !(await needsNoClick(c, link, parts)) ? confirmation(c, link.user, code) : useLink(c, code, parts);
  });

  app.post('/signin', async (c) => {
    const pasted = (await formOf(c)).get('code')?.trim() ?? '';
    return useLink(c, URL.parse(pasted)?.searchParams.get('code') ?? pasted, parts);
  });
}

/**
 * Only an operator's own link, unless a browser says that a page or a prefetch asked for it. Chat programs fetch the
 * invitations that pass through them, which must not use one up. And whoever is signed in unawares as another user would
 * lend that user their sign-ins to servers.
 */
async function needsNoClick(c: Visit, { kind, user, workspace }: SignInRecord, parts: HttpParts): Promise<boolean> {
  const { headers } = c.env.incoming;
  const isOpened = (headers['sec-fetch-site'] ?? 'none') === 'none';
  if (kind !== 'link' || !isOpened || headers['sec-purpose'] !== undefined) return false;
  return (await allowanceOf(parts.authenticator.realm, user, workspace)).rights.includes('operator');
}

function confirmation(c: Visit, user: string, code: string): Response {
  const form = html`
    <p>This link signs you in as <strong><bdi>${user}</bdi></strong>. It works once. If that is not you, close this page.</p>
    <form method="post" action="signin">
      <input type="hidden" name="code" value="${code}">
      <div class="actions"><button class="primary">Sign in</button></div>
    </form>`;
  return page(c, 'Welcome', form);
}

async function useLink(c: Visit, code: string, parts: HttpParts): Promise<Response> {
  const link = await takeLink(parts.store, hashOf(code));
  if (link && isReachable(link.workspace, parts.authenticator.realm)) return startSession(c, parts, link, './');
  const reason = link ? OTHER_WORKSPACE : USED_LINK;
  noteRefusal(c, parts, reason);
  const body = html`<p class="notice" role="alert">${reason}.</p>${signInForm(parts.settings, './')}`;
  return page(c, 'Sign in', body, 401);
}
