// Reads huge results in a thread of its own, since parsing one would hold up every other call for seconds.
import { parentPort } from 'node:worker_threads';
import type { Bounds } from '../config/bounds.ts';
import { type JsonObject, parseJson } from '../protocol/json.ts';
import { digestOf } from './digest.ts';

parentPort?.on('message', ({ bytes, bounds }: { bytes: ArrayBuffer; bounds: Bounds }) => {
  parentPort?.postMessage(digestOf(parseJson(Buffer.from(bytes)) as JsonObject, bounds));
});
