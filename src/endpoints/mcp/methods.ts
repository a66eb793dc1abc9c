import { withoutEnvelope } from '../../protocol/envelope.ts';
import { ErrorCode, RpcError } from '../../protocol/errors.ts';
import { Payload } from '../../protocol/payload.ts';
import type { Era } from '../../protocol/revisions.ts';
import { toolListOf } from '../../views/tool-list.ts';
import type { Exchange, Method } from './exchange.ts';
import { discover, initialize } from './greeting.ts';
import { listen } from './listen.ts';

async function listTools({ site: { workspace, view }, request, caller }: Exchange): Promise<Payload> {
  if ((request.params.cursor ?? undefined) !== undefined) {
    throw new RpcError(ErrorCode.invalidParams, 'Unknown cursor: the list has one page');
  }
  await workspace.whenListable(view);
  return toolListOf(workspace.view(view), caller.client.revision);
}

function callTool({ site, request, caller }: Exchange): Promise<Payload> {
  return site.workspace.pipeline.call(site.view, withoutEnvelope(request.params), caller);
}

const IN_BOTH_ERAS: [string, Method][] = [
  ['tools/list', listTools],
  ['tools/call', callTool],
];

export const METHODS: Record<Era, ReadonlyMap<string, Method>> = {
  legacy: new Map([...IN_BOTH_ERAS, ['initialize', initialize], ['ping', () => Payload.of({})]]),
  modern: new Map([...IN_BOTH_ERAS, ['server/discover', discover], ['subscriptions/listen', listen]]),
};
