import type { IncomingMessage, ServerResponse } from 'node:http';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { Fault } from '../../protocol/fault.ts';
import { mountAdminApi } from '../admin/api.ts';
import { mountAdminMcp } from '../admin/mcp.ts';
import { mountOAuth } from '../oauth/routes.ts';
import { mountRestFace } from '../rest/routes.ts';
import { visitorOf } from '../signin/browser.ts';
import { mountSignIn } from '../signin/routes.ts';
import { mountUpstreamSignIn } from '../upstream/routes.ts';
import type { HttpParts } from './access.ts';
import { serveConsole } from './console.ts';
import { mountMonitoring } from './monitoring.ts';
import { mountOutputs } from './outputs.ts';
import { STATUS_OF_FAULT } from './reply.ts';

export type WebApp = Hono<{ Bindings: HttpBindings }>;
export type Listener = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** Everything on the port but the views. It is loaded on first use, and a request reaches it past the guard. */
export function webListener(parts: HttpParts): Listener {
  const app: WebApp = new Hono();

  mountMonitoring(app, parts);
  mountSignIn(app, parts);
  mountUpstreamSignIn(app, parts, (c) => visitorOf(c, parts));
  mountOAuth(app, parts);
  mountRestFace(app, parts);
  mountAdminApi(app, parts);
  mountAdminMcp(app, parts);
  mountOutputs(app, parts);
  serveConsole(app);

  app.notFound((c) => c.json({ error: { kind: 'not_found', message: 'Nothing is here. MCP is at /mcp.' } }, 404));
  app.onError((error, c) => {
    if (error instanceof Fault) {
      return c.json({ error: { kind: error.kind, message: error.message } }, STATUS_OF_FAULT[error.kind]);
    }
    parts.served.log.error('A request failed unexpectedly', { error: error.stack });
    return c.json({ error: { kind: 'failed', message: "Internal error. The gateway's log has the cause." } }, 500);
  });
  return getRequestListener(app.fetch, { overrideGlobalObjects: false });
}
