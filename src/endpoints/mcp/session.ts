import { randomUUID } from 'node:crypto';
import { Cancellation } from '../../protocol/cancellation.ts';
import type { Client } from '../../protocol/envelope.ts';
import { InFlight } from '../../protocol/in-flight.ts';
import { type Encoded, encodeNotification, type Id } from '../../protocol/jsonrpc.ts';
import type { CallerSession } from '../../upstream/caller.ts';
import { OpenQuestions } from './asking.ts';
import { type ListName, watchLists } from './changes.ts';
import type { Outlet, Site } from './exchange.ts';
import { Subscriptions } from './subscriptions.ts';

const keyOf = (id: Id): string | number => (typeof id === 'number' ? id : JSON.stringify(id));

/** What lasts between one client's requests: a legacy HTTP session, or a stdio connection of either era. */
export class Session implements CallerSession {
  readonly id: string;
  readonly site: Site;
  /** Set by the legacy handshake. */
  client: Client | undefined;
  lastActive: number = Date.now();
  /** Hands a message to the other replicas, one of which may hold the client's stream. */
  notifyElsewhere: ((message: Encoded) => void) | undefined;
  readonly questions = new OpenQuestions();
  readonly #ending = new Cancellation();
  #rootsListeners: (() => void)[] = [];
  readonly #onEnd: (session: Session) => void;
  readonly #inFlight = new InFlight<Cancellation>();
  #subscriptions: Subscriptions | undefined;
  #stream: Outlet | undefined;
  #missed: ListName[] = [];
  #stopWatching: (() => void) | undefined;

  constructor(site: Site, onEnd: (session: Session) => void, id: string = randomUUID()) {
    this.id = id;
    this.site = site;
    this.#onEnd = onEnd;
  }

  get isBusy(): boolean {
    return this.#stream !== undefined || this.#inFlight.size > 0;
  }

  get subscriptions(): Subscriptions {
    this.#subscriptions ??= new Subscriptions(this.site, (params) =>
      this.notifyHere(encodeNotification('notifications/resources/updated', params)),
    );
    return this.#subscriptions;
  }

  greet(client: Client): void {
    this.client = client;
    this.#stopWatching ??= watchLists(
      this.site,
      (list) => this.#tellOf(list),
      () => this.end(),
    );
  }

  /** Takes the stream for messages that answer no request. A newer one replaces an older. */
  attach(stream: Outlet): void {
    this.#stream?.end();
    this.#stream = stream;
    for (const list of this.#missed.splice(0)) this.#tellOf(list);
  }

  detach(stream: Outlet): void {
    if (this.#stream === stream) this.#stream = undefined;
    this.lastActive = Date.now();
  }

  /** False when the client has no stream open here. */
  notify(message: Encoded): boolean {
    if (!this.#stream) this.notifyElsewhere?.(message);
    return this.notifyHere(message);
  }

  notifyHere(message: Encoded): boolean {
    return this.#stream?.send(message) ?? false;
  }

  onEnd(listener: () => void): () => void {
    return this.#ending.onCancel(listener);
  }

  onRootsChanged(listener: () => void): () => void {
    this.#rootsListeners.push(listener);
    return () => {
      this.#rootsListeners = this.#rootsListeners.filter((each) => each !== listener);
    };
  }

  rootsChanged(): void {
    for (const listener of this.#rootsListeners) listener();
  }

  begin(id: Id, cancellation: Cancellation): void {
    this.#inFlight.set(keyOf(id), cancellation);
  }

  finish(id: Id): void {
    this.#inFlight.take(keyOf(id));
    this.lastActive = Date.now();
  }

  cancel(id: Id): void {
    this.#inFlight.get(keyOf(id))?.cancel();
  }

  end(): void {
    this.#stopWatching?.();
    for (const cancellation of this.#inFlight.values()) cancellation.cancel('The session ended');
    this.#stream?.end();
    this.#stream = undefined;
    this.#subscriptions?.close();
    this.#ending.cancel();
    this.#onEnd(this);
  }

  #tellOf(list: ListName): void {
    const told = this.notifyHere(encodeNotification(`notifications/${list}/list_changed`));
    if (!told && !this.#missed.includes(list)) this.#missed.push(list);
  }
}
