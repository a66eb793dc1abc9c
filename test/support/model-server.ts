import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readAll } from 'node:stream/consumers';

/** One answer of the scripted model. `arguments` is an object, or the very text to send. */
export interface Reply {
  text?: string;
  calls?: { name: string; arguments?: object | string }[];
  /** `hang` keeps the stream open after the text, `drop` ends it there, and `length` runs out of tokens. */
  end?: 'hang' | 'drop' | 'length';
  /** Takes over the response. */
  raw?: (response: ServerResponse) => void;
}

const inThrees = (text: string) => text.match(/.{1,3}/gsu) ?? [];
const written = ({ arguments: args = {} }) => (typeof args === 'string' ? args : JSON.stringify(args));

function* openAiEvents({ text = '', calls = [], end }: Reply, round: number) {
  const delta = (fields: object, finish_reason: string | null = null) => ({
    choices: [{ index: 0, delta: fields, finish_reason }],
  });
  for (const content of inThrees(text)) yield delta({ content });
  for (const [index, call] of calls.entries()) {
    const start = {
      index,
      id: `call_${round}_${index}`,
      type: 'function',
      function: { name: call.name, arguments: '' },
    };
    yield delta({ tool_calls: [start] });
    for (const part of inThrees(written(call))) yield delta({ tool_calls: [{ index, function: { arguments: part } }] });
  }
  if (end === 'hang' || end === 'drop') return;
  yield delta({}, end ?? (calls.length > 0 ? 'tool_calls' : 'stop'));
  yield { choices: [], usage: { prompt_tokens: 10, completion_tokens: 5 } };
  yield '[DONE]';
}

function* anthropicEvents({ text = '', calls = [], end }: Reply, round: number) {
  yield { type: 'message_start', message: { role: 'assistant', usage: { input_tokens: 10, output_tokens: 1 } } };
  yield { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } };
  for (const part of inThrees(text)) {
    yield { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text: part } };
  }
  yield { type: 'content_block_stop', index: 0 };
  for (const [position, call] of calls.entries()) {
    const index = position + 1;
    const content_block = { type: 'tool_use', id: `toolu_${round}_${index}`, name: call.name, input: {} };
    yield { type: 'content_block_start', index, content_block };
    for (const partial_json of inThrees(written(call))) {
      yield { type: 'content_block_delta', index, delta: { type: 'input_json_delta', partial_json } };
    }
    yield { type: 'content_block_stop', index };
  }
  if (end === 'hang' || end === 'drop') return;
  const stop_reason = end === 'length' ? 'max_tokens' : calls.length > 0 ? 'tool_use' : 'end_turn';
  yield { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: 5 } };
  yield { type: 'message_stop' };
}

/** A model on loopback that speaks both APIs. Each request takes the next of `replies`. */
export async function scriptedModel() {
  const replies: Reply[] = [];
  const requests: { path?: string; headers: object; text: string; body: unknown; isClosed: boolean }[] = [];
  const server = createServer(async (request, response) => {
    const text = await readAll(request);
    const seen = { path: request.url, headers: request.headers, text, body: JSON.parse(text), isClosed: false };
    requests.push(seen);
    response.on('close', () => {
      seen.isClosed = true;
    });
    const reply = replies.shift() ?? { text: 'The script has ended.' };
    if (reply.raw) return reply.raw(response);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of (request.url?.endsWith('/messages') ? anthropicEvents : openAiEvents)(reply, requests.length)) {
      if (typeof event === 'object' && 'type' in event) response.write(`event: ${event.type}\n`);
      response.write(`data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`);
    }
    if (reply.end !== 'hang') response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, replies, requests, close };
}
