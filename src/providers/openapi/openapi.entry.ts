// Reads one OpenAPI document in a thread of its own, so that a huge or hostile one holds up no call.
import { readFileSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { readApi, type Source } from './operations.ts';
import { parseDocument } from './parse.ts';
import { References } from './references.ts';

/** By URL. One that could not be fetched has no bytes. */
export type Fetched = [url: string, bytes: Uint8Array | undefined][];

/** Either the `Api` as JSON, or the URLs of documents that it needs first. */
export type Reading = string | string[];

const { bytes, ...source } = workerData as Source & { bytes?: Uint8Array };
const root = parseDocument(bytes ?? readFileSync(new URL(source.location)));
const references = new References(root, source.location);

function read(fetched: Fetched): void {
  references.add(fetched);
  const api = readApi(root, references, source);
  parentPort?.postMessage(references.wanted.size > 0 ? [...references.wanted] : JSON.stringify(api));
}

parentPort?.on('message', read);
read([]);
