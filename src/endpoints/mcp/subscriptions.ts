import { forCaller, UnknownResource } from '../../pipeline/library.ts';
import { ErrorCode, RpcError } from '../../protocol/errors.ts';
import { messageOf } from '../../protocol/fault.ts';
import type { JsonObject } from '../../protocol/json.ts';
import { offersUpdates } from '../../protocol/mcp.ts';
import type { Caller } from '../../upstream/caller.ts';
import type { Watch } from '../../upstream/server.ts';
import type { Place } from '../../views/shelf.ts';
import { qualifiedUri } from '../../views/uris.ts';
import type { Site } from './exchange.ts';

interface Subscription {
  caller: Caller;
  /** Absent while the view does not let the URI be read. */
  current?: Place & Watch;
}

const LONGEST_URI = 8192;

/** The resources that one session or one listening stream has subscribed to. They follow the view as it changes. */
export class Subscriptions {
  readonly #site: Site;
  readonly #onUpdate: (params: JsonObject) => void;
  readonly #byUri = new Map<string, Subscription>();
  #stopFollowing: (() => void) | undefined;
  #isClosed = false;

  constructor(site: Site, onUpdate: (params: JsonObject) => void) {
    this.#site = site;
    this.#onUpdate = onUpdate;
  }

  /** Resolves once the server has been told, to whether it tells of updates at all. */
  async add(uri: string, caller: Caller): Promise<boolean> {
    const { workspace, view } = this.#site;
    await workspace.whenListable(view);
    const place =
      uri.length > LONGEST_URI ? undefined : await workspace.library.seek(uri, workspace.view(view), caller);
    if (this.#isClosed) return false;
    if (!place) throw new UnknownResource(uri);
    if (!this.#byUri.has(uri)) this.checkRoom(1);
    const subscription = this.#byUri.get(uri) ?? { caller };
    try {
      this.#point(uri, subscription, place);
    } catch (error) {
      throw forCaller(error, place.server.name, workspace.masker);
    }
    this.#byUri.set(uri, subscription);
    this.#stopFollowing ??= workspace.views.watch(workspace.view(view), (_before, after) => after && this.#follow());
    await subscription.current?.ready;
    return offersUpdates(place.server.catalog?.capabilities ?? {});
  }

  checkRoom(count: number): void {
    const most = this.#site.workspace.limits.max_subscriptions;
    if (this.#byUri.size + count <= most) return;
    throw new RpcError(
      ErrorCode.invalidParams,
      `At most ${most} resources can be subscribed to (see max_subscriptions)`,
    );
  }

  remove(uri: string): void {
    this.#byUri.get(uri)?.current?.stop();
    this.#byUri.delete(uri);
  }

  close(): void {
    this.#isClosed = true;
    this.#stopFollowing?.();
    for (const uri of [...this.#byUri.keys()]) this.remove(uri);
  }

  #follow(): void {
    const { workspace, view } = this.#site;
    for (const [uri, subscription] of this.#byUri) {
      try {
        this.#point(uri, subscription, workspace.library.locate(uri, workspace.view(view), subscription.caller));
      } catch (error) {
        workspace.log.warn(`A subscription is interrupted: its server ${messageOf(error)}`);
      }
    }
  }

  #point(uri: string, subscription: Subscription, place: Place | undefined): void {
    const { current, caller } = subscription;
    if (current?.server === place?.server && current?.address === place?.address) return;
    current?.stop();
    subscription.current = undefined;
    if (!place) return;
    const { server, address } = place;
    const watch = server.watch(address, caller, (params) => {
      const updated = address === uri ? params.uri : qualifiedUri(server.name, String(params.uri));
      this.#onUpdate(this.#site.workspace.masker.value({ ...params, uri: updated }));
    });
    subscription.current = { server, address, ...watch };
  }
}
