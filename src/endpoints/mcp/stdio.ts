import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { decode, type Encoded, guessId, invalid, type Message, partsOf } from '../../protocol/jsonrpc.ts';
import { LineSplitter } from '../../protocol/lines.ts';
import type { Outlet, Site } from './exchange.ts';
import { serveInSession } from './serve.ts';
import { Session } from './session.ts';

/** How long requests that are under way may still take once the client has closed its end. */
const LAST_REPLIES_MS = 2000;

/** Serves one view on a pair of streams. Resolves when the client has gone. */
export async function serveStdio(site: Site, input: Readable, output: Writable): Promise<void> {
  const write = (message?: Encoded): boolean => {
    if (message === undefined || !output.writable) return false;
    if (!output.writableCorked) {
      output.cork();
      process.nextTick(() => output.uncork());
    }
    for (const part of typeof message === 'string' ? [`${message}\n`] : [...partsOf(message), '\n']) output.write(part);
    // A client that does not read is not read either.
    if (output.writableNeedDrain) input.pause();
    return true;
  };
  const outlet: Outlet = { send: write, end: write };
  const { promise: gone, resolve: leave } = withResolvers();
  const session = new Session(site, leave);
  session.attach(outlet);

  const serve = (received: Message | Message[]): void => serveInSession(received, session, outlet);
  const maxBytes = site.workspace.limits.max_request_bytes;
  const lines = new LineSplitter(maxBytes, {
    line: (bytes) => serve(decode(bytes, site.workspace.limits.max_json_depth)),
    overflow: (ends) => serve(invalid(guessId(ends), `The message is over ${maxBytes} bytes (see max_request_bytes)`)),
  });
  output.on('drain', () => input.resume()).on('error', leave);
  input.on('data', (chunk: Buffer) => lines.push(chunk)).on('error', leave);
  input.once('end', () => {
    lines.flush();
    leave();
  });

  await gone;
  session.detach(outlet);
  session.questions.abandon();
  for (const deadline = Date.now() + LAST_REPLIES_MS; session.isBusy && Date.now() < deadline;) await sleep(10);
  session.end();
}

function withResolvers(): { promise: Promise<void>; resolve: () => void } {
  let resolve!: () => void;
  const promise = new Promise<void>((done) => {
    resolve = () => done();
  });
  return { promise, resolve };
}
