import { isObject, type JsonObject } from '../protocol/json.ts';
import { Payload } from '../protocol/payload.ts';
import { ELICIT } from '../protocol/questions.ts';
import { askCaller, type Caller } from '../upstream/caller.ts';
import type { Hosting } from './hosting.ts';

const ONE_TEXT = { type: 'object', properties: { answer: { type: 'string' } }, required: ['answer'] };

/** Does what a handler asks through its context: `ask {message, schema}` or `call_tool {tool, arguments}`. */
export async function serveHandler(
  hosting: Hosting,
  method: string,
  params: JsonObject,
  caller: Caller,
): Promise<Payload> {
  if (method === 'call_tool') {
    if (typeof params.tool === 'string' && isObject(params.arguments)) {
      return hosting.callTool(params.tool, params.arguments, caller);
    }
    throw new Error('call_tool takes "server.tool" and an object of arguments');
  }
  const { message, schema } = params;
  if (typeof message !== 'string') throw new Error('ask takes a message, and optionally a schema');
  const requestedSchema = isObject(schema) ? { type: 'object', ...schema } : ONE_TEXT;
  const question = { method: ELICIT, params: { message, requestedSchema }, server: hosting.name };
  const { action, content } = await askCaller(caller, question, caller.cancellation);
  return Payload.of(action === 'accept' ? { action, content: content ?? {} } : { action: action ?? 'cancel' });
}
