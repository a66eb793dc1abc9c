import { setTimeout as sleep } from 'node:timers/promises';
import { VERSION } from '../config/package.ts';
import { MetaKey, withMeta } from '../protocol/envelope.ts';
import { ErrorCode, RpcError } from '../protocol/errors.ts';
import { APPS, APPS_SETTINGS } from '../protocol/extensions.ts';
import { isObject, type JsonObject } from '../protocol/json.ts';
import type { Payload } from '../protocol/payload.ts';
import { type Era, isRevision, MODERN, NEWEST_LEGACY, type Revision } from '../protocol/revisions.ts';
import { HttpFailure, ServerFailure } from './failure.ts';
import type { Peer } from './peer.ts';

/** What a server said of itself. */
export interface Greeting {
  revision: Revision;
  capabilities: JsonObject;
  instructions: string | undefined;
}

export interface EraChoice {
  /** From `protocol:` in the configuration. */
  pinned: Era | undefined;
  known: Era | undefined;
}

const CLIENT_INFO = { name: 'toolyard', version: VERSION };

/** The same for every start, so that a list never depends on who connected first. */
const CAPABILITIES = {
  elicitation: { form: {}, url: {} },
  sampling: { tools: {} },
  extensions: { [APPS]: APPS_SETTINGS },
};

/** How long a silent server is given before it is also tried in the old way. */
const PROBE_MS = 1500;
const PATIENT_PROBE_MS = 15_000;

export function withEnvelope(
  params: JsonObject,
  capabilities: JsonObject = CAPABILITIES,
  logLevel?: string,
): JsonObject {
  return withMeta(params, {
    [MetaKey.revision]: MODERN,
    [MetaKey.clientInfo]: CLIENT_INFO,
    [MetaKey.capabilities]: capabilities,
    [MetaKey.logLevel]: logLevel,
  });
}

/** Finds the server's era on the one connection, trying first what worked last time. */
export function handshake(peer: Peer, { pinned, known }: EraChoice): Promise<Greeting> {
  if (pinned) return pinned === 'modern' ? discover(peer) : initialize(peer);
  if (known === 'legacy') return initialize(peer).catch((error) => orElse(error, () => discover(peer)));
  return probe(peer, known === 'modern' ? PATIENT_PROBE_MS : PROBE_MS);
}

async function probe(peer: Peer, patienceMs: number): Promise<Greeting> {
  const modern = discover(peer);
  const answered = modern.catch((error) => {
    if (!mayBeOtherEra(error)) throw error;
    return undefined;
  });
  const greeting = await Promise.race([answered, sleep(patienceMs, undefined, { ref: false })]);
  // A server that was only slow to start refuses the handshake, and has answered the probe by then.
  return greeting ?? initialize(peer).catch((error) => orElse(error, () => modern));
}

async function orElse(error: unknown, otherEra: () => Promise<Greeting>): Promise<Greeting> {
  if (!mayBeOtherEra(error)) throw error;
  const giveUp = sleep(PROBE_MS, undefined, { ref: false });
  const greeting = await Promise.race([otherEra().catch(() => undefined), giveUp]);
  if (!greeting) throw error;
  return greeting;
}

/** A missing credential or an outage says nothing about the era. */
function mayBeOtherEra(error: unknown): boolean {
  if (error instanceof HttpFailure) return error.status !== 401 && error.status !== 403;
  return error instanceof RpcError || (error instanceof ServerFailure && error.kind === 'malformed');
}

async function discover(peer: Peer): Promise<Greeting> {
  const ask = (): Promise<Payload> =>
    peer.request('server/discover', withEnvelope({}), { revision: MODERN, untimed: true });
  const { value } = await ask().catch((error) => (offersModern(error) ? ask() : Promise.reject(error)));
  if (Array.isArray(value.supportedVersions) && value.supportedVersions.includes(MODERN))
    return greeting(MODERN, value);
  throw new ServerFailure('malformed', `does not offer revision ${MODERN}`);
}

/** A refusal of the revision names those to choose from. */
function offersModern(error: unknown): boolean {
  const data = error instanceof RpcError && error.code === ErrorCode.unsupportedRevision ? error.data : undefined;
  return isObject(data) && Array.isArray(data.supported) && data.supported.includes(MODERN);
}

export async function initialize(peer: Peer): Promise<Greeting> {
  const capabilities = peer.forwardsRoots ? { ...CAPABILITIES, roots: { listChanged: true } } : CAPABILITIES;
  const params = { protocolVersion: NEWEST_LEGACY, capabilities, clientInfo: CLIENT_INFO };
  const { value } = await peer.request('initialize', params, { revision: undefined, untimed: true });
  const revision = value.protocolVersion;
  if (!isRevision(revision) || revision > NEWEST_LEGACY) {
    throw new ServerFailure('malformed', `speaks a revision that Toolyard does not: ${String(revision).slice(0, 40)}`);
  }
  peer.revision = revision;
  await peer.notify('notifications/initialized');
  peer.transport.listen?.(revision);
  return greeting(revision, value);
}

function greeting(revision: Revision, { capabilities, instructions }: JsonObject): Greeting {
  return {
    revision,
    capabilities: isObject(capabilities) ? capabilities : {},
    instructions: typeof instructions === 'string' ? instructions : undefined,
  };
}
