import { UnknownResource } from '../../pipeline/library.ts';
import { MetaKey, withMeta } from '../../protocol/envelope.ts';
import { ErrorCode, RpcError } from '../../protocol/errors.ts';
import { isObject, type JsonObject } from '../../protocol/json.ts';
import { encodeNotification } from '../../protocol/jsonrpc.ts';
import { Payload } from '../../protocol/payload.ts';
import type { Caller } from '../../upstream/caller.ts';
import type { Server } from '../../upstream/server.ts';
import { wholeSources } from '../../views/shelf.ts';
import { LIST_NAMES, watchLists } from './changes.ts';
import type { Exchange, Site } from './exchange.ts';
import { Subscriptions } from './subscriptions.ts';

/** A server's word that a list has changed, and the change that it makes to the view, are told as one. */
const MERGE_MS = 10;

/** A modern client's stream of changes. It lasts until the client leaves or the view goes. */
export async function listen({ site, request, caller, outlet }: Exchange): Promise<Payload> {
  const { workspace } = site;
  const { lists, uris } = filterOf(request.params);
  const _meta = { [MetaKey.subscriptionId]: request.id };
  const send = (method: string, params: JsonObject = {}): boolean =>
    outlet.send(encodeNotification(`notifications/${method}`, withMeta(params, _meta)));
  let isAcknowledged = false;
  const subscriptions = new Subscriptions(site, (params) => isAcknowledged && send('resources/updated', params));
  const cleanups = [takeSeat(site), (): void => subscriptions.close()];
  try {
    const honoured = uris && (await caller.cancellation.race(subscribeAll(uris, subscriptions, caller)));
    const ofLists = Object.fromEntries(lists.map((list) => [`${list}ListChanged`, true]));
    isAcknowledged = send('subscriptions/acknowledged', {
      notifications: { ...ofLists, resourceSubscriptions: honoured },
    });

    const changed = new Set<string>();
    const flush = (): void => {
      for (const list of changed) send(`${list}/list_changed`);
      changed.clear();
    };
    const tellOf = (list: string): void => {
      if (!lists.includes(list)) return;
      if (changed.size === 0) setTimeout(flush, MERGE_MS);
      changed.add(list);
    };
    const onAnnouncement = (from: Server, list: string): void => {
      const view = workspace.views.get(site.view);
      if (view && wholeSources(view).some(({ server }) => server === from)) tellOf(list);
    };
    workspace.events.on('announcement', onAnnouncement);
    cleanups.push(
      () => workspace.events.off('announcement', onAnnouncement),
      () => changed.clear(),
    );
    await caller.cancellation.race(new Promise<void>((viewGone) => cleanups.push(watchLists(site, tellOf, viewGone))));
    return Payload.of({ _meta });
  } finally {
    for (const cleanup of cleanups) cleanup();
  }
}

const openStreams = new WeakMap<object, { count: number }>();

/** A listening stream costs what a session does, and has the same bound. Returns the way to give the place up. */
function takeSeat({ workspace }: Site): () => void {
  const open = openStreams.getOrInsertComputed(workspace, () => ({ count: 0 }));
  if (open.count >= workspace.limits.max_sessions) {
    throw new RpcError(ErrorCode.invalidRequest, 'Too many streams are listening (see max_sessions)');
  }
  open.count++;
  return () => void open.count--;
}

function filterOf({ notifications: filter }: JsonObject): { lists: string[]; uris: string[] | undefined } {
  if (!isObject(filter)) throw new RpcError(ErrorCode.invalidParams, 'subscriptions/listen needs "notifications"');
  const uris = filter.resourceSubscriptions;
  if (uris !== undefined && !(Array.isArray(uris) && uris.every((uri) => typeof uri === 'string'))) {
    throw new RpcError(ErrorCode.invalidParams, '"resourceSubscriptions" must be a list of URIs');
  }
  return {
    lists: LIST_NAMES.filter((list) => filter[`${list}ListChanged`] === true),
    uris: uris && [...new Set(uris)],
  };
}

/** Resolves to those whose updates will be told. */
async function subscribeAll(uris: string[], subscriptions: Subscriptions, caller: Caller): Promise<string[]> {
  subscriptions.checkRoom(uris.length);
  const notUnknown = (error: unknown): boolean | Promise<never> =>
    error instanceof UnknownResource ? false : Promise.reject(error);
  const isHonoured = await Promise.all(uris.map((uri) => subscriptions.add(uri, caller).catch(notUnknown)));
  return uris.filter((_uri, index) => isHonoured[index]);
}
