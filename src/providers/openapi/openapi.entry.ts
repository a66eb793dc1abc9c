// Reads one OpenAPI document in a thread of its own, so that a huge or hostile one holds up no call.
import { readFileSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { readApi, type Source } from './operations.ts';
import { parseDocument } from './references.ts';

const { bytes, ...source } = workerData as Source & { bytes?: Uint8Array };

parentPort?.postMessage(JSON.stringify(readApi(parseDocument(bytes ?? readFileSync(source.file ?? '')), source)));
