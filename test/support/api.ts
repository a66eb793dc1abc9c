import { createParser } from 'eventsource-parser';
import { onTestFinished } from 'vitest';
import type { JsonObject } from '../../src/protocol/json.ts';
import { ADMIN_KEY } from './yard.ts';

/** One request to the admin API, with its status. */
export async function post(url: string, name: string, input: object | string = {}, key = ADMIN_KEY) {
  const response = await fetch(`${url}/api/${name}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
    body: typeof input === 'string' ? input : JSON.stringify(input),
  });
  const text = await response.text();
  return { status: response.status, text, body: JSON.parse(text) };
}

/** Performs operations on a gateway, and throws the message of any that fails. */
export function apiAt(url: string, key = ADMIN_KEY) {
  return async (name: string, input: object = {}) => {
    const { status, body } = await post(url, name, input, key);
    if (status !== 200) throw new Error(`${status} ${body.error.message}`);
    return body;
  };
}

/** Performs an operation as a stream. `events` fills as they come, and `done` is the `result` or `error` event. */
export async function stream(url: string, name: string, input: object = {}, key = ADMIN_KEY) {
  const abort = new AbortController();
  onTestFinished(() => abort.abort());
  const response = await fetch(`${url}/api/${name}`, {
    headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json', accept: 'text/event-stream' },
    signal: abort.signal,
    ...(name === 'events' ? {} : { method: 'POST', body: JSON.stringify(input) }),
  });
  if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
  const events: JsonObject[] = [];
  let last: unknown;
  const parser = createParser({
    onEvent({ event = 'message', data }) {
      if (event === 'message') events.push(JSON.parse(data));
      else last = { [event]: JSON.parse(data) };
    },
  });
  const read = async () => {
    for await (const text of response.body?.pipeThrough(new TextDecoderStream()) ?? []) parser.feed(text);
  };
  const done = read().then(
    () => last,
    () => last,
  );
  return { events, done, stop: () => abort.abort() };
}
