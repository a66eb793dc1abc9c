import type { ServerResponse } from 'node:http';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { DEFAULT_VIEW } from '../../config/selection.ts';
import { UnknownTool } from '../../pipeline/resolve.ts';
import { Cancellation, Cancelled } from '../../protocol/cancellation.ts';
import { RpcError } from '../../protocol/errors.ts';
import { Fault, messageOf } from '../../protocol/fault.ts';
import { isObject, type Json, type JsonObject, parseJson } from '../../protocol/json.ts';
import { errorResult } from '../../protocol/mcp.ts';
import type { Payload } from '../../protocol/payload.ts';
import { programCaller } from '../../upstream/caller.ts';
import { type Route, serverOf } from '../../views/route.ts';
import type { View } from '../../views/view.ts';
import { type HttpParts, siteOf } from '../http/access.ts';
import { bodyOf } from '../http/body.ts';
import { sendJson } from '../http/reply.ts';
import type { WebApp } from '../http/web.ts';

/** A view's tools for programs without MCP, in the shape of OpenAI's function calling. */
export function mountRestFace(app: WebApp, parts: HttpParts): void {
  const lists = new WeakMap<View, string>();

  app.get('/v1/tools', async (c) => {
    const { workspace, view: name } = await siteOf(c.env, c.req.query('view') ?? DEFAULT_VIEW, parts);
    await workspace.whenListable(name);
    const view = workspace.view(name);
    const list = lists.getOrInsertComputed(view, () =>
      JSON.stringify({ tools: [...view.routes.values()].flatMap(functionOf) }),
    );
    return reply(c.env.outgoing, list);
  });

  app.post('/v1/tools/:name/invoke', async (c) => {
    const { workspace, view, principal } = await siteOf(c.env, c.req.query('view') ?? DEFAULT_VIEW, parts);
    const { max_request_bytes, max_json_depth } = workspace.limits;
    const body = await bodyOf(c.env.incoming, max_request_bytes);
    if (!body) {
      const message = `The request is over ${max_request_bytes} bytes (see max_request_bytes).`;
      return c.json({ error: { kind: 'invalid', message } }, 413);
    }
    const params = { name: c.req.param('name'), arguments: argumentsIn(body, max_json_depth) };
    const cancellation = new Cancellation();
    const { incoming, outgoing } = c.env;
    outgoing.once('close', () => outgoing.writableFinished || cancellation.cancel());
    const caller = { ...programCaller(principal, 'rest', cancellation), headers: incoming.headers };
    const result = await workspace.pipeline.call(view, params, caller).catch(resultOfError);
    return reply(outgoing, JSON.stringify(toolResultOf(result)));
  });
}

/** Straight to the socket: a web `Response` and its stream would cost more than the call. */
function reply(outgoing: ServerResponse, json: string): Response {
  sendJson(outgoing, 200, json);
  return RESPONSE_ALREADY_SENT;
}

/** Results are never bounded here, so the tools that read cached output are of no use. */
function functionOf(route: Route): JsonObject[] {
  if (!serverOf(route) && route.name.endsWith('_cached_output')) return [];
  const { name, description = '', inputSchema } = route.tool;
  return [{ type: 'function', function: { name, description, parameters: inputSchema } }];
}

/** A model's `arguments` are JSON text, which may be passed on as it is. */
function argumentsIn(bytes: Buffer, maxDepth: number): JsonObject {
  const parse = (source: Buffer | string, what: string): Json => {
    try {
      return source.length === 0 ? {} : parseJson(source, maxDepth);
    } catch (error) {
      throw new Fault('invalid', `${what} is not JSON: ${messageOf(error)}.`);
    }
  };
  const body = parse(bytes, 'The body');
  const isBare = isObject(body) && body.arguments === undefined && Object.keys(body).length > 0;
  if (!isObject(body) || isBare) throw new Fault('invalid', 'The body must be {"arguments": {...}}.');
  const args = typeof body.arguments === 'string' ? parse(body.arguments, '"arguments"') : (body.arguments ?? {});
  if (!isObject(args)) throw new Fault('invalid', '"arguments" must be an object, or its JSON text.');
  return args;
}

function resultOfError(error: unknown): Payload {
  if (error instanceof UnknownTool) throw new Fault('not_found', error.message);
  if (error instanceof RpcError || error instanceof Cancelled) return errorResult(error.message);
  throw error;
}

function toolResultOf({ value: { content, structuredContent, isError } }: Payload): JsonObject {
  const blocks = Array.isArray(content) ? content : [];
  const isOnlyStructured = blocks.length === 0 && structuredContent !== undefined;
  return {
    type: 'tool_result',
    content: isOnlyStructured ? [{ type: 'text', text: JSON.stringify(structuredContent) }] : blocks,
    is_error: isError === true,
  };
}
