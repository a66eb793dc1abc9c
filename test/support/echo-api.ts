import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Seen {
  method: string | undefined;
  url: string | undefined;
  headers: IncomingMessage['headers'];
  body: string;
}

/** Answers a request itself, or returns `false` to leave it to the usual `{"ok":true}`. */
type Special = (seen: Seen, response: ServerResponse) => unknown;

/** An API on loopback that keeps every request. */
export async function echoApi(special: Special = () => false) {
  const requests: Seen[] = [];
  const server = createServer(async (request, response) => {
    const seen = { method: request.method, url: request.url, headers: request.headers, body: await text(request) };
    requests.push(seen);
    if (special(seen, response) === false) response.setHeader('content-type', 'application/json').end('{"ok":true}');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = (): void => {
    server.close();
    server.closeAllConnections();
  };
  return { requests, close, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}
