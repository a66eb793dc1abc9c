import { once } from 'node:events';
import type { Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { Fault, messageOf } from '../../protocol/fault.ts';
import { http } from '../../upstream/node-http.ts';
import type { WebApp } from '../http/web.ts';
import { mountUpstreamSignIn } from './routes.ts';

/** A port for sign-ins alone, in a process that serves no HTTP. */
export async function listenOnLoopback(
  port: number,
  parts: Parameters<typeof mountUpstreamSignIn>[1],
): Promise<Server> {
  const app: WebApp = new Hono();
  mountUpstreamSignIn(app, parts);
  const server = http.createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    throw new Fault('failed', `Cannot wait for the sign-in on port ${port}: ${messageOf(error)}.`);
  }
  return server.unref();
}
