import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { packageFile } from '../../config/package.ts';
import { resolvePath } from '../../config/provider-files.ts';
import { isHttpUrl } from '../../config/rules.ts';
import { codeOf, Fault, messageOf } from '../../protocol/fault.ts';
import { credentialsInText } from '../../safety/credentials.ts';
import type { DialContext } from '../../upstream/server.ts';
import type { Hosting } from '../hosting.ts';
import { RestClient } from '../rest/client.ts';
import { fixedOf, reservedBy } from '../rest/credentials.ts';
import { requestOf } from '../rest/request.ts';
import type { Api, Source } from './operations.ts';

const MOST_ORIGINS = 5;
const WORKER_LIMITS = { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 64 };

/** The provider's OpenAPI document. `base` is its `base_url`, when it has one. */
export async function loadApi(hosting: Hosting, base: URL | undefined, context: DialContext): Promise<Api> {
  const { rest = {} } = hosting.provider;
  const place = hosting.expand(rest.openapi ?? '');
  const reserved = reservedBy(rest);
  try {
    if (!isHttpUrl(place)) return await readInWorker({ file: resolvePath(hosting.folder, place), reserved }, context);
    for (const credential of credentialsInText(place)) hosting.masker.add(credential);
    const bytes = await fetchDocument(new URL(place), base, hosting, context);
    const api = await readInWorker({ bytes, reserved }, context);
    return { ...api, address: URL.parse(api.address, place)?.href ?? api.address };
  } catch (error) {
    const cause = codeOf(error) === 'ENOENT' ? 'there is no such file' : messageOf(error).split('\n')[0];
    throw new Fault('invalid', `its OpenAPI document ${place} cannot be read: ${cause}`);
  }
}

/** The API's credentials go with the request only where the document is on the API's own origin. */
async function fetchDocument(
  first: URL,
  base: URL | undefined,
  hosting: Hosting,
  context: DialContext,
): Promise<Buffer> {
  let url = first;
  for (let origins = 0; origins < MOST_ORIGINS; origins++) {
    const client = new RestClient(url, hosting.environment);
    const isOwn = url.origin === (base ?? first).origin;
    const anonymous = await fixedOf({}, url, hosting);
    // An unset key costs the calls, and not the list, when the document is public.
    const fixed = isOwn ? await fixedOf(hosting.provider.rest ?? {}, url, hosting).catch(() => anonymous) : anonymous;
    const operation = { name: '', method: 'GET', path: url.pathname + url.search, parameters: [], inputSchema: {} };
    const request = requestOf(new URL(url.origin), operation, {}, fixed);
    const { status, bytes, elsewhere } = await client
      .send(request, context.limits().max_server_message_bytes, context.signal)
      .finally(() => client.close());
    if (status === 200) return bytes;
    if (!elsewhere || !isHttpUrl(elsewhere.href)) throw new Error(`its server answered HTTP ${status}`);
    url = elsewhere;
  }
  throw new Error('it redirects in a loop');
}

async function readInWorker(workerData: Source & { bytes?: Buffer }, { signal }: DialContext): Promise<Api> {
  const worker = new Worker(packageFile('dist/openapi.entry.js'), { workerData, resourceLimits: WORKER_LIMITS });
  try {
    const [json] = await once(worker, 'message', { signal });
    return JSON.parse(json);
  } finally {
    void worker.terminate();
  }
}
