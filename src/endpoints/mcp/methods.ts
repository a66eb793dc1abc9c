import { textIn } from '../../pipeline/library.ts';
import { withoutEnvelope } from '../../protocol/envelope.ts';
import { ErrorCode, RpcError } from '../../protocol/errors.ts';
import { type JsonObject, numberOf } from '../../protocol/json.ts';
import { logLevelOf } from '../../protocol/logging.ts';
import { Payload } from '../../protocol/payload.ts';
import { type Era, eraOf, MODERN } from '../../protocol/revisions.ts';
import { type ListField, listOf } from '../../views/lists.ts';
import type { Exchange, Method } from './exchange.ts';
import { discover, initialize } from './greeting.ts';
import { listen } from './listen.ts';
import { TASK_METHODS } from './tasks.ts';

function list(field: ListField): Method {
  return async ({ site: { workspace, view, principal }, request, caller }) => {
    if ((request.params.cursor ?? undefined) !== undefined) {
      throw new RpcError(ErrorCode.invalidParams, 'Unknown cursor: the list has one page');
    }
    await workspace.whenListable(view);
    return listOf(workspace.view(view), field, eraOf(caller.client.revision), principal.user);
  };
}

/** A client's state and its wish for a legacy task are no server's business: Toolyard keeps both itself. */
function paramsOf({ request }: Exchange): JsonObject {
  const params = withoutEnvelope(request.params);
  const isPlain = params.task === undefined && params.requestState === undefined;
  return isPlain ? params : { ...params, task: undefined, requestState: undefined };
}

function callTool(exchange: Exchange): Promise<Payload> {
  const { site, caller } = exchange;
  return site.workspace.pipeline.call(site.view, paramsOf(exchange), caller);
}

function getPrompt(exchange: Exchange): Promise<Payload> {
  const { site, caller } = exchange;
  return site.workspace.library.prompt(site.view, paramsOf(exchange), caller);
}

function complete(exchange: Exchange): Promise<Payload> {
  const { site, caller } = exchange;
  return site.workspace.library.complete(site.view, paramsOf(exchange), caller);
}

/** A server says how long its resource stays fresh. Who may have it is the view's affair, so it is always private. */
async function readResource(exchange: Exchange): Promise<Payload> {
  const { site, caller } = exchange;
  const result = await site.workspace.library.read(site.view, paramsOf(exchange), caller);
  const ttlMs = result.field('ttlMs');
  if (caller.client.revision === MODERN) {
    const fresh = Math.max(0, Math.floor(numberOf(ttlMs) ?? 0));
    return result.edit({ resultType: 'complete', ttlMs: fresh, cacheScope: 'private' });
  }
  const hasHints = ttlMs !== undefined || result.field('cacheScope') !== undefined;
  return hasHints ? result.edit({ ttlMs: undefined, cacheScope: undefined }) : result;
}

async function subscribe({ request, caller, session }: Exchange): Promise<Payload> {
  await session?.subscriptions.add(textIn(request.params, 'uri', request.method), caller);
  return Payload.of({});
}

function unsubscribe({ request, session }: Exchange): Payload {
  session?.subscriptions.remove(textIn(request.params, 'uri', request.method));
  return Payload.of({});
}

function setLogLevel({ request, caller }: Exchange): Payload {
  caller.client.logLevel = logLevelOf(request.params.level);
  return Payload.of({});
}

const IN_BOTH_ERAS: [string, Method][] = [
  ['tools/list', list('tools')],
  ['tools/call', callTool],
  ['prompts/list', list('prompts')],
  ['prompts/get', getPrompt],
  ['resources/list', list('resources')],
  ['resources/templates/list', list('resourceTemplates')],
  ['resources/read', readResource],
  ['completion/complete', complete],
];

export const METHODS: Record<Era, ReadonlyMap<string, Method>> = {
  legacy: new Map([
    ...IN_BOTH_ERAS,
    ['initialize', initialize],
    ['ping', () => Payload.of({})],
    ['logging/setLevel', setLogLevel],
    ['resources/subscribe', subscribe],
    ['resources/unsubscribe', unsubscribe],
  ]),
  modern: new Map([...IN_BOTH_ERAS, ...TASK_METHODS, ['server/discover', discover], ['subscriptions/listen', listen]]),
};
