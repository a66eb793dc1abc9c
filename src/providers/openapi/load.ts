import { once } from 'node:events';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { packageFile } from '../../config/package.ts';
import { resolvePath, stampOf } from '../../config/provider-files.ts';
import { isHttpUrl } from '../../config/rules.ts';
import { codeOf, Fault, messageOf } from '../../protocol/fault.ts';
import { credentialsInText } from '../../safety/credentials.ts';
import type { DialContext } from '../../upstream/server.ts';
import type { Hosting } from '../hosting.ts';
import { reservedBy } from '../rest/credentials.ts';
import { Documents } from './documents.ts';
import type { Reading } from './openapi.entry.ts';
import type { Api, Source } from './operations.ts';

const WORKER_LIMITS = { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 64 };

/** The provider's OpenAPI document. `base` is its `base_url`, when it has one. */
export async function loadApi(hosting: Hosting, base: URL | undefined, context: DialContext): Promise<Api> {
  const { rest = {} } = hosting.provider;
  const place = hosting.expand(rest.openapi ?? '');
  const reserved = reservedBy(rest);
  const documents = new Documents(hosting, base ?? (isHttpUrl(place) ? new URL(place) : undefined), context);
  try {
    if (!isHttpUrl(place)) {
      const file = resolvePath(hosting.folder, place);
      const read = () => readInWorker({ location: pathToFileURL(file).href, reserved }, documents, context);
      return JSON.parse(await asOfStamp(file, hosting, read));
    }
    for (const credential of credentialsInText(place)) hosting.masker.add(credential);
    const bytes = await documents.first(new URL(place));
    const api: Api = JSON.parse(await readInWorker({ bytes, location: place, reserved }, documents, context));
    return { ...api, address: URL.parse(api.address, place)?.href ?? api.address };
  } catch (error) {
    const cause = codeOf(error) === 'ENOENT' ? 'there is no such file' : messageOf(error).split('\n')[0];
    throw new Fault('invalid', `its OpenAPI document ${place} cannot be read: ${cause}`);
  }
}

/** Keeps a copy of what was read, from which the provider's last good version starts once its file is broken. */
async function asOfStamp(file: string, { stamp, home }: Hosting, read: () => Promise<string>): Promise<string> {
  const [copy, heading] = [join(home, 'openapi'), `${stamp}\n`];
  if (stamp === undefined) return read();
  if (stamp !== stampOf(file)) {
    const kept = await readFile(copy, 'utf8').catch(() => '');
    return kept.startsWith(heading) ? kept.slice(heading.length) : read();
  }
  const json = await read();
  await mkdir(home, { recursive: true, mode: 0o700 })
    .then(() => writeFile(copy, heading + json))
    .catch(() => {});
  return json;
}

async function readInWorker(
  workerData: Source & { bytes?: Buffer },
  documents: Documents,
  { signal }: DialContext,
): Promise<string> {
  const worker = new Worker(packageFile('dist/openapi.entry.js'), { workerData, resourceLimits: WORKER_LIMITS });
  try {
    for (;;) {
      const [reading] = (await once(worker, 'message', { signal })) as [Reading];
      if (typeof reading === 'string') return reading;
      worker.postMessage(await documents.further(reading));
    }
  } finally {
    void worker.terminate();
  }
}
