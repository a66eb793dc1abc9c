import { MetaKey } from '../../protocol/envelope.ts';
import { ErrorCode, RpcError } from '../../protocol/errors.ts';
import { isObject } from '../../protocol/json.ts';
import { encodeNotification } from '../../protocol/jsonrpc.ts';
import { Payload } from '../../protocol/payload.ts';
import { type ListName, watchLists } from './changes.ts';
import type { Exchange } from './exchange.ts';

const HONOURED: ListName[] = ['tools'];

/** A modern client's stream of changes. It lasts until the client leaves or the view goes. */
export function listen({ site, request, caller, outlet }: Exchange): Promise<Payload> {
  const filter = request.params.notifications;
  if (!isObject(filter)) throw new RpcError(ErrorCode.invalidParams, 'subscriptions/listen needs "notifications"');
  const _meta = { [MetaKey.subscriptionId]: request.id };
  const lists = HONOURED.filter((list) => filter[`${list}ListChanged`] === true);
  const notifications = Object.fromEntries(lists.map((list) => [`${list}ListChanged`, true]));
  outlet.send(encodeNotification('notifications/subscriptions/acknowledged', { _meta, notifications }));
  const tellOf = (list: ListName): void => {
    if (lists.includes(list)) outlet.send(encodeNotification(`notifications/${list}/list_changed`, { _meta }));
  };
  let stopWatching: () => void;
  const viewGone = new Promise<Payload>((resolve) => {
    stopWatching = watchLists(site, tellOf, () => resolve(Payload.of({ _meta })));
  });
  return caller.cancellation.race(viewGone).finally(() => stopWatching());
}
