import type { JsonObject } from '../protocol/json.ts';

export type OnUpdate = (params: JsonObject) => void;

/** Who watches which of one server's resources. The server is subscribed once to each, however many watch it. */
export class Watchers {
  readonly #byUri = new Map<string, Set<OnUpdate>>();
  readonly #subscribe: (uris: string[]) => Promise<void>;
  #underWay: Promise<void> = Promise.resolve();
  #next: Promise<void> | undefined;

  /** `subscribe` makes these the server's subscriptions, and never rejects. */
  constructor(subscribe: (uris: string[]) => Promise<void>) {
    this.#subscribe = subscribe;
  }

  /** `ready` resolves once the server has been told. */
  add(uri: string, onUpdate: OnUpdate): { ready: Promise<void>; stop(): void } {
    const watchers = this.#byUri.getOrInsert(uri, new Set()).add(onUpdate);
    const stop = (): void => {
      if (!watchers.delete(onUpdate) || watchers.size > 0) return;
      this.#byUri.delete(uri);
      void this.#sync();
    };
    return { ready: watchers.size === 1 ? this.#sync() : (this.#next ?? this.#underWay), stop };
  }

  /** Call for each new connection. After a gap every watcher is told, since an update may have been missed. */
  async restore(afterGap: boolean): Promise<void> {
    const uris = [...this.#byUri.keys()];
    if (uris.length === 0) return;
    await this.#sync();
    if (afterGap) for (const uri of uris) this.#tell(uri, { uri });
  }

  /** An update may be of a part of what was subscribed to. */
  updated(params: JsonObject): void {
    const { uri } = params;
    if (typeof uri !== 'string') return;
    if (this.#byUri.has(uri)) return this.#tell(uri, params);
    for (const watched of this.#byUri.keys()) {
      if (uri.startsWith(watched.endsWith('/') ? watched : `${watched}/`)) this.#tell(watched, params);
    }
  }

  #tell(watched: string, params: JsonObject): void {
    for (const onUpdate of this.#byUri.get(watched) ?? []) onUpdate(params);
  }

  /** Changes made while the server is being told go together in the next telling. */
  #sync(): Promise<void> {
    this.#next ??= this.#underWay.then(() => {
      this.#next = undefined;
      this.#underWay = this.#subscribe([...this.#byUri.keys()]);
      return this.#underWay;
    });
    return this.#next;
  }
}
