import { request } from 'undici';
import * as z from 'zod';
import type { KnownServer } from '../config/known-servers.ts';
import { fromRegistry, registryEntrySchema } from '../config/registry-entry.ts';
import { isHttpUrl } from '../config/rules.ts';
import { Fault, messageOf } from '../protocol/fault.ts';
import { readBounded } from '../upstream/bounded-body.ts';
import { dispatcherFor } from '../upstream/network.ts';

const OFFICIAL_REGISTRY = 'https://registry.modelcontextprotocol.io';
const PATIENCE_MS = 30_000;
const LARGEST_ANSWER_BYTES = 8 * 1024 * 1024;

const listed = z.object({
  server: registryEntrySchema,
  _meta: z.record(z.string(), z.looseObject({ status: z.unknown().optional() }).catch({})).nullish(),
});
const page = z.object({
  servers: z.array(z.unknown()).nullable(),
  metadata: z.object({ nextCursor: z.string().nullish() }).nullish(),
});

export interface RegistryQuery {
  query: string;
  limit: number;
  cursor?: string;
}

/** Entries that are withdrawn, malformed or of a kind that Toolyard cannot run are counted and left out. */
export async function searchRegistry({ query, limit, cursor }: RegistryQuery, environment: NodeJS.ProcessEnv) {
  const parameters = new URLSearchParams({ search: query, version: 'latest', limit: String(limit) });
  if (cursor) parameters.set('cursor', cursor);
  const answer = page.safeParse(await get(`servers?${parameters}`, environment)).data;
  if (!answer) throw new Fault('failed', 'The registry did not answer with a list of servers.');
  const servers = answer.servers?.flatMap((item) => usable(item) ?? []) ?? [];
  const left_out = (answer.servers?.length ?? 0) - servers.length;
  return { servers, left_out, next_cursor: answer.metadata?.nextCursor || null };
}

export async function registryServer(name: string, environment: NodeJS.ProcessEnv): Promise<KnownServer> {
  const answer = await get(`servers/${encodeURIComponent(name)}/versions/latest`, environment);
  if (answer === undefined) throw new Fault('not_found', `The registry has no server named "${name}".`);
  const server = usable(answer);
  if (server?.name === name) return server;
  throw new Fault('failed', `"${name}" is withdrawn, or has no address and no npm, PyPI or OCI package for stdio.`);
}

function usable(item: unknown): KnownServer | undefined {
  const entry = listed.safeParse(item).data;
  const status = entry?._meta?.['io.modelcontextprotocol.registry/official']?.status;
  return entry && status !== 'deleted' ? fromRegistry(entry.server) : undefined;
}

/** Nothing for a 404. */
async function get(path: string, environment: NodeJS.ProcessEnv): Promise<unknown> {
  const base = environment.TOOLYARD_REGISTRY_URL || OFFICIAL_REGISTRY;
  if (!isHttpUrl(base)) throw new Fault('invalid', 'TOOLYARD_REGISTRY_URL must start with http:// or https://.');
  const url = new URL(`${base.replace(/\/*$/, '')}/v0.1/${path}`);
  const dispatcher = dispatcherFor(url, environment);
  try {
    const { statusCode, body } = await request(url, { dispatcher, signal: AbortSignal.timeout(PATIENCE_MS) });
    body.on('error', () => {});
    if (statusCode === 404) return undefined;
    if (statusCode !== 200) throw new Error(`it answered HTTP ${statusCode}`);
    return JSON.parse(new TextDecoder().decode(await readBounded(body, LARGEST_ANSWER_BYTES)));
  } catch (error) {
    throw new Fault('failed', `Cannot ask the registry at ${url.origin}: ${messageOf(error)}.`);
  } finally {
    await dispatcher.destroy();
  }
}
