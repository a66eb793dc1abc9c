import { html } from 'hono/html';
import type { Principal } from '../../identity/principal.ts';
import type { StoredSignIn } from '../../store/upstream-sign-ins.ts';
import { EVERYONE } from '../../store/upstream-tokens.ts';
import type { Attempt } from '../../upstream/oauth/access.ts';
import { CALLBACK_PATH, finishSignIn, LINK_PATH, openSignIn } from '../../upstream/oauth/callback.ts';
import { CLIENT_METADATA_PATH, clientMetadataFor } from '../../upstream/oauth/client-metadata.ts';
import type { Shared } from '../../workspace/workspace.ts';
import { isUnprovenWrite } from '../http/session-cookie.ts';
import type { WebApp } from '../http/web.ts';
import type { Visit } from '../signin/browser.ts';
import { page } from '../signin/page.ts';
import { confirmationPage, couldBeAnyone, hasConfirmed, noteConfirmed } from './confirmation.ts';

type Parts = Pick<Shared, 'store' | 'settings' | 'log'>;

interface Admission {
  signIn: StoredSignIn<Attempt>;
  /** Whether the person at this browser is known to mean it. */
  isMeant: boolean;
}

/**
 * The browser's part in signing in to a server. `visitorOf` tells who is signed in to the console on that browser.
 * A port that is opened for sign-ins alone has no console, and only this machine reaches it.
 */
export function mountUpstreamSignIn(
  app: WebApp,
  parts: Parts,
  visitorOf?: (c: Visit) => Promise<Principal | undefined>,
): void {
  const { store, settings, log } = parts;

  const admitted = async (c: Visit, state: string | undefined): Promise<Admission | Response> => {
    const signIn = await openSignIn(store, state ?? '');
    if (!signIn)
      return page(c, 'This link has lapsed', html`<p>It was used, or is too old. Ask for a new one.</p>`, 400);
    const visitor = await visitorOf?.(c);
    if (!visitor || signIn.holder === EVERYONE || visitor.user === signIn.holder) {
      const isOwn = visitor?.user === signIn.holder;
      const isLocal = !visitorOf || !couldBeAnyone(c, signIn, parts);
      return { signIn, isMeant: isOwn || isLocal || hasConfirmed(c, signIn, parts) };
    }
    const warning = html`<p>Signing in with it would let another user of this gateway act as you.</p>`;
    return page(c, "This link is someone else's", warning, 403);
  };

  app.get(`/${LINK_PATH}:state`, async (c) => {
    const admission = await admitted(c, c.req.param('state'));
    if (admission instanceof Response) return admission;
    const { signIn, isMeant } = admission;
    if (!isMeant) return confirmationPage(c, signIn, signIn.content.state, 200);
    c.header('cache-control', 'no-store');
    return c.redirect(signIn.content.authorizeUrl);
  });

  // Whoever made the link knows all of it, so only `Origin` shows that the form is the gateway's own.
  app.post(`/${LINK_PATH}:state`, async (c) => {
    const admission = await admitted(c, c.req.param('state'));
    if (admission instanceof Response) return admission;
    const { signIn } = admission;
    if (isUnprovenWrite(c.env.incoming)) return confirmationPage(c, signIn, signIn.content.state, 403);
    // A port for sign-ins alone does not check whose `Origin` it is, so it vouches for nobody.
    if (visitorOf) noteConfirmed(c, signIn, parts);
    c.header('cache-control', 'no-store');
    return c.redirect(signIn.content.authorizeUrl, 303);
  });

  app.get(`/${CALLBACK_PATH}`, async (c) => {
    const admission = await admitted(c, c.req.query('state'));
    if (admission instanceof Response) return admission;
    const { signIn, isMeant } = admission;
    // This browser came round the link. Its code is not redeemed, and confirming fetches a new one.
    if (!isMeant) return confirmationPage(c, signIn, `../${LINK_PATH}${signIn.content.state}`, 403);
    const { server, holder, workspace } = signIn;
    const reason = await finishSignIn(signIn, new URL(c.req.url).searchParams, store, settings.environment);
    if (reason !== undefined) {
      log.warn(`A sign-in to "${server}" failed: ${reason}`, { user: holder, workspace });
      return page(c, `Not signed in to ${server}`, html`<p>The cause: ${reason}.</p>`, 400);
    }
    log.info(`Signed in to "${server}"`, { user: holder, workspace });
    const whose = holder === EVERYONE ? "all of the workspace's users" : holder;
    return page(
      c,
      `Signed in to ${server}`,
      html`<p>Toolyard now uses it for <strong>${whose}</strong>. You can close this page.</p>`,
    );
  });

  const { publicUrl } = settings;
  if (publicUrl?.protocol !== 'https:') return;
  const client_id = new URL(CLIENT_METADATA_PATH, publicUrl).href;
  app.get(`/${CLIENT_METADATA_PATH}`, (c) =>
    c.json({ client_id, ...clientMetadataFor(new URL(CALLBACK_PATH, publicUrl).href) }),
  );
}
