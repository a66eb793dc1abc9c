import { setTimeout as sleep } from 'node:timers/promises';
import { VERSION } from '../../config/package.ts';
import { clientName, MetaKey } from '../../protocol/envelope.ts';
import { ErrorCode, RpcError } from '../../protocol/errors.ts';
import { APPS, APPS_SETTINGS, TASKS, withExtension } from '../../protocol/extensions.ts';
import { isObject, type JsonObject } from '../../protocol/json.ts';
import { Payload } from '../../protocol/payload.ts';
import { eraOf, isRevision, NEWEST_LEGACY, REVISIONS } from '../../protocol/revisions.ts';
import { instructionsOf } from '../../views/instructions.ts';
import type { Exchange, Site } from './exchange.ts';

/** The same whichever servers are up, since any may join while a client is connected. */
const CAPABILITIES = {
  tools: { listChanged: true },
  prompts: { listChanged: true },
  resources: { listChanged: true, subscribe: true },
  completions: {},
  logging: {},
  extensions: { [APPS]: APPS_SETTINGS },
};

/** Instructions are told only once, so on a first start the greeting waits this long for servers to give theirs. */
const INSTRUCTIONS_WAIT_MS = 700;

/** All of a workspace's greetings share one wait, so a silent server does not hold up one client after another. */
const waits = new WeakMap<object, Promise<void>>();

function serverInfo({ workspace }: Site): JsonObject {
  const { name = 'toolyard', description } = workspace.gateway;
  return { name, version: VERSION, description };
}

async function instructions({ workspace, view }: Site): Promise<string | undefined> {
  const listable = workspace.whenListable(view);
  if (listable) {
    const timeUp = waits.getOrInsertComputed(workspace, () => sleep(INSTRUCTIONS_WAIT_MS, undefined, { ref: false }));
    await Promise.race([listable, timeUp]);
  }
  return instructionsOf(workspace.view(view), workspace.gateway.description);
}

export async function initialize({ site, request: { params }, session }: Exchange): Promise<Payload> {
  const wanted = params.protocolVersion;
  if (typeof wanted !== 'string') throw new RpcError(ErrorCode.invalidParams, 'initialize needs a "protocolVersion"');
  const revision = isRevision(wanted) && eraOf(wanted) === 'legacy' ? wanted : NEWEST_LEGACY;
  const capabilities = isObject(params.capabilities) ? params.capabilities : {};
  session?.greet({ name: clientName(params.clientInfo), revision, capabilities, session: session.id });
  return Payload.of({
    protocolVersion: revision,
    capabilities: CAPABILITIES,
    serverInfo: serverInfo(site),
    instructions: await instructions(site),
  });
}

export async function discover({ site }: Exchange): Promise<Payload> {
  return Payload.of({
    supportedVersions: [...REVISIONS],
    capabilities: withExtension(CAPABILITIES, TASKS, {}),
    instructions: await instructions(site),
    ttlMs: 0,
    cacheScope: 'private',
    _meta: { [MetaKey.serverInfo]: serverInfo(site) },
  });
}
