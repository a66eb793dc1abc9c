import { text as readAll } from 'node:stream/consumers';
import { createParser } from 'eventsource-parser';
import type { Dispatcher } from 'undici';
import type { Admin } from '../admin/registry.ts';
import { isHttpUrl } from '../config/rules.ts';
import { Fault, type FaultKind, messageOf } from '../protocol/fault.ts';
import { isObject, type Json, parseJson } from '../protocol/json.ts';
import { dispatcherFor } from '../upstream/network.ts';

/** What a person may have copied in place of the gateway's own address. */
const ENDPOINT = /(\/(api|admin\/mcp|(view\/[\w-]+\/)?(mcp|sse)))?\/*$/;

/** Performs operations on another gateway, with the key that the environment holds. */
export function remoteAdmin(address: string, environment: NodeJS.ProcessEnv): Admin {
  if (!isHttpUrl(address)) throw new Fault('invalid', '--url must be an address such as http://127.0.0.1:8888.');
  const key = (environment.TOOLYARD_ADMIN_KEY || environment.TOOLYARD_API_KEY)?.trim();
  if (!key) throw new Fault('invalid', '--url needs a key for that gateway. Put it in TOOLYARD_ADMIN_KEY.');
  const url = new URL(address);
  const dispatcher = dispatcherFor(url, environment);
  const perform = async (name: string, input: unknown, onEvent?: (event: Json) => void): Promise<Json> => {
    try {
      const response = await dispatcher.request({
        origin: url.origin,
        path: `${url.pathname.replace(ENDPOINT, '')}/api/${name}`,
        method: 'POST',
        body: JSON.stringify(input),
        headers: {
          authorization: `Bearer ${key}`,
          accept: onEvent ? 'text/event-stream' : 'application/json',
          'content-type': 'application/json',
          'x-toolyard-face': 'cli',
        },
      });
      return await resultOf(response, onEvent);
    } catch (error) {
      if (error instanceof Fault) throw error;
      throw new Fault('failed', `Cannot use the gateway at ${url.origin}: ${messageOf(error)}. Check --url.`);
    }
  };
  return perform as Admin;
}

async function resultOf(response: Dispatcher.ResponseData, onEvent?: (event: Json) => void): Promise<Json> {
  const { statusCode, headers, body } = response;
  const type = String(headers['content-type']);
  if (type.startsWith('text/event-stream')) return resultOfStream(body, onEvent);
  if (!type.startsWith('application/json')) throw new Error(`it answered ${statusCode}, and not as Toolyard does`);
  const value = parseJson(await readAll(body));
  if (statusCode === 200) return value;
  throw faultOf(value) ?? new Error(`it answered ${statusCode}`);
}

async function resultOfStream(body: Dispatcher.ResponseData['body'], onEvent?: (event: Json) => void): Promise<Json> {
  let last: { event?: string; value: Json } | undefined;
  const parser = createParser({
    onEvent({ event, data }) {
      if (event === 'message') onEvent?.(parseJson(data));
      else last = { event, value: parseJson(data) };
    },
  });
  const decoder = new TextDecoder();
  for await (const chunk of body) parser.feed(decoder.decode(chunk, { stream: true }));
  if (last?.event === 'result') return last.value;
  throw faultOf(last?.value) ?? new Error('the connection ended before the result');
}

function faultOf(value: Json | undefined): Fault | undefined {
  const error = isObject(value) && isObject(value.error) ? value.error : undefined;
  if (typeof error?.message !== 'string') return undefined;
  if (error.kind === 'unauthenticated')
    return new Fault('failed', 'That gateway refuses the key in TOOLYARD_ADMIN_KEY.');
  return new Fault((error.kind ?? 'failed') as FaultKind, error.message);
}
