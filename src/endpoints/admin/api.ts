import type { IncomingMessage, ServerResponse } from 'node:http';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import type { Performer } from '../../admin/operation.ts';
import { perform } from '../../admin/perform.ts';
import { ConfigError } from '../../config/problems.ts';
import type { Principal } from '../../identity/principal.ts';
import { Cancellation } from '../../protocol/cancellation.ts';
import { Fault, messageOf } from '../../protocol/fault.ts';
import { type Json, parseJson } from '../../protocol/json.ts';
import { type HttpParts, principalOf } from '../http/access.ts';
import { bodyOf } from '../http/body.ts';
import { HttpOutlet } from '../http/outlet.ts';
import { STATUS_OF_FAULT, sendJson } from '../http/reply.ts';
import type { WebApp } from '../http/web.ts';
import { openApiDocument } from './openapi.ts';

const NAMED_FACES = ['cli', 'console'];
const NOT_KEPT = { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' };

/** One request for an operation, once its sender is known. */
interface Visit {
  request: IncomingMessage;
  response: ServerResponse;
  principal: Principal;
  parts: HttpParts;
}

/** `POST /api/NOUN.VERB` performs an operation. With `Accept: text/event-stream` its events come before its result. */
export function mountAdminApi(app: WebApp, parts: HttpParts): void {
  app.get('/api/openapi.json', async (c) => {
    await principalOf(c.env, parts);
    return c.body(JSON.stringify(openApiDocument(parts.settings.publicUrl)), 200, {
      'content-type': 'application/json',
    });
  });

  app.get('/api/events', async ({ env }) => {
    const { incoming: request, outgoing: response } = env;
    await answer('events.watch', {}, true, { request, response, parts, principal: await principalOf(env, parts) });
    return RESPONSE_ALREADY_SENT;
  });

  app.post('/api/:name{[\\w-]+\\.[\\w.-]+}', async (c) => {
    const { incoming: request, outgoing: response } = c.env;
    const principal = await principalOf(c.env, parts);
    const maxSize = parts.served.limits.max_request_bytes;
    const message = `The request is over ${maxSize} bytes (see max_request_bytes).`;
    const body = await bodyOf(request, maxSize);
    if (!body) return c.json({ error: { kind: 'invalid', message } }, 413);
    const wantsStream = /^text\/event-stream/.test(request.headers.accept ?? '');
    await answer(c.req.param('name'), inputOf(body, request, parts), wantsStream, {
      request,
      response,
      principal,
      parts,
    });
    return RESPONSE_ALREADY_SENT;
  });
}

function inputOf(body: Buffer, { headers }: IncomingMessage, { served }: HttpParts): Json {
  // A form on another site can post with a cookie, but cannot set this type.
  const isSafe = headers.authorization !== undefined || /^application\/json\b/i.test(headers['content-type'] ?? '');
  if (!isSafe) throw new Fault('invalid', 'Content-Type must be application/json.');
  try {
    return body.length === 0 ? {} : parseJson(body, served.limits.max_json_depth);
  } catch (error) {
    throw new Fault('invalid', `The request is not valid JSON: ${messageOf(error)}.`);
  }
}

/** The stream opens with the first event, so whatever fails before that has its own HTTP status. */
async function answer(name: string, input: Json, wantsStream: boolean, visit: Visit): Promise<void> {
  const { request, response, principal, parts } = visit;
  const cancellation = new Cancellation();
  const outlet = wantsStream ? new HttpOutlet(response, 'legacy') : undefined;
  response.on('close', () => response.writableEnded || cancellation.cancel('The caller closed the connection'));
  const heartbeat = outlet && setInterval(() => outlet.beat(), parts.served.limits.heartbeat_seconds * 1000).unref();
  const performer: Performer = {
    principal,
    cancellation,
    face: NAMED_FACES.find((face) => face === request.headers['x-toolyard-face']) ?? 'api',
    onEvent: outlet && ((event) => outlet.send(JSON.stringify(event))),
  };
  try {
    const result = JSON.stringify((await perform(name, input, performer, parts)) ?? null);
    if (outlet) outlet.send(result, 'result');
    else sendJson(response, 200, result, NOT_KEPT);
  } catch (thrown) {
    const fault = cancellation.reason ? new Fault('failed', `${cancellation.reason.message}.`) : faultOf(thrown, parts);
    const problems = fault instanceof ConfigError ? fault.problems : undefined;
    const body = JSON.stringify({ error: { kind: fault.kind, message: fault.message, problems } });
    if (response.headersSent) outlet?.send(body, 'error');
    else sendJson(response, STATUS_OF_FAULT[fault.kind], body, NOT_KEPT);
  } finally {
    clearInterval(heartbeat);
    outlet?.end();
  }
}

function faultOf(thrown: unknown, { served }: HttpParts): Fault {
  if (thrown instanceof Fault) return thrown;
  served.log.error('An operation failed unexpectedly', { error: thrown instanceof Error ? thrown.stack : `${thrown}` });
  return new Fault('failed', "Internal error. The gateway's log has the cause.");
}
