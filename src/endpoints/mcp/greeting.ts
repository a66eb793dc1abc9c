import { VERSION } from '../../config/package.ts';
import { clientName, MetaKey } from '../../protocol/envelope.ts';
import { ErrorCode, RpcError } from '../../protocol/errors.ts';
import { isObject, type JsonObject } from '../../protocol/json.ts';
import { Payload } from '../../protocol/payload.ts';
import { eraOf, isRevision, NEWEST_LEGACY, REVISIONS } from '../../protocol/revisions.ts';
import type { Exchange, Site } from './exchange.ts';

/** The same whichever servers are up, so that the handshake waits for none. */
const CAPABILITIES = { tools: { listChanged: true } };

function serverInfo({ workspace }: Site): JsonObject {
  const { name = 'toolyard', description } = workspace.gateway;
  return { name, version: VERSION, description };
}

function instructions({ workspace, view }: Site): string | undefined {
  const parts = [workspace.gateway.description, workspace.view(view).instructions];
  return parts.filter(Boolean).join('\n\n') || undefined;
}

export function initialize({ site, request: { params }, session }: Exchange): Payload {
  const wanted = params.protocolVersion;
  if (typeof wanted !== 'string') throw new RpcError(ErrorCode.invalidParams, 'initialize needs a "protocolVersion"');
  const revision = isRevision(wanted) && eraOf(wanted) === 'legacy' ? wanted : NEWEST_LEGACY;
  const capabilities = isObject(params.capabilities) ? params.capabilities : {};
  session?.greet({ name: clientName(params.clientInfo), revision, capabilities, session: session.id });
  return Payload.of({
    protocolVersion: revision,
    capabilities: CAPABILITIES,
    serverInfo: serverInfo(site),
    instructions: instructions(site),
  });
}

export function discover({ site }: Exchange): Payload {
  return Payload.of({
    supportedVersions: [...REVISIONS],
    capabilities: CAPABILITIES,
    instructions: instructions(site),
    ttlMs: 0,
    cacheScope: 'private',
    _meta: { [MetaKey.serverInfo]: serverInfo(site) },
  });
}
