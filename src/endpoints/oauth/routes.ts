import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import type { MiddlewareHandler } from 'hono';
import { Tally } from '../../identity/refusals.ts';
import type { HttpParts } from '../http/access.ts';
import { baseOf, senderOf } from '../http/address.ts';
import type { WebApp } from '../http/web.ts';
import { noteRefusal, type Visit } from '../signin/browser.ts';
import type { AuthorizationServer } from './authorization-server.ts';
import { offersOAuth } from './challenge.ts';
import { askConsent, takeConsent } from './consent.ts';
import { mountMetadata, ROUTES } from './metadata.ts';

/** What one sender may ask in a minute. These are the requests by which a stranger can make a record, or a fetch. */
const LIMITS = { [ROUTES.registration]: 60, [ROUTES.authorization]: 120 };

/** Without a public URL there is a server for each name of the host, and `Host` is the sender's to choose. */
const MOST_SERVERS = 8;

/** `/.well-known` and `/oauth`: what lets a client that knows only the gateway's URL get a token. */
export function mountOAuth(app: WebApp, parts: HttpParts): void {
  if (!offersOAuth(parts)) return;
  mountMetadata(app, parts);
  if (!parts.settings.issuesTokens) return;

  const servers = new Map<string, Promise<AuthorizationServer>>();
  const serverFor = (c: Visit): Promise<AuthorizationServer> => {
    const base = baseOf(c.env.incoming, parts.settings);
    const known = servers.get(base.href);
    if (known) return known;
    if (servers.size >= MOST_SERVERS) servers.clear();
    const opening = import('./authorization-server.ts').then(({ AuthorizationServer }) =>
      AuthorizationServer.open(base, parts),
    );
    servers.set(base.href, opening);
    opening.catch(() => servers.delete(base.href));
    return opening;
  };

  for (const [path, most] of Object.entries(LIMITS)) app.use(path, limited(most, parts));
  app.get('/oauth/consent/:uid', async (c) => askConsent(c, await serverFor(c), parts));
  app.post('/oauth/consent/:uid', async (c) => takeConsent(c, await serverFor(c), parts));
  for (const path of [...Object.values(ROUTES), `${ROUTES.authorization}/:uid`]) {
    app.on(['GET', 'POST'], path, async (c) => {
      // The router decodes a path and the library does not, so another spelling would get past what is done by path.
      if (c.env.incoming.method === 'HEAD' || c.env.incoming.url?.split('?')[0] !== c.req.path) return c.notFound();
      await (await serverFor(c)).serve(c.env);
      return RESPONSE_ALREADY_SENT;
    });
  }
}

function limited(most: number, parts: HttpParts): MiddlewareHandler {
  const tally = new Tally();
  return async (c, next) => {
    if (tally.add(senderOf(c.env.incoming, parts.settings)) <= most) return next();
    const reason = `More than ${most} requests a minute to ${c.req.path}`;
    noteRefusal(c as Visit, parts, reason);
    return c.json({ error: 'temporarily_unavailable', error_description: reason }, 429, { 'retry-after': '60' });
  };
}
