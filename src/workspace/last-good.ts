import type { ServerConfig } from '../config/schema.ts';
import { messageOf } from '../protocol/fault.ts';
import {
  deleteGoodProviders,
  type GoodProvider,
  readGoodProviders,
  saveGoodProvider,
} from '../store/good-providers.ts';
import type { Store } from '../store/store.ts';
import type { Log } from '../telemetry/log.ts';
import type { Dial, Server } from '../upstream/server.ts';
import { connectionKey } from './dial.ts';

interface LastGoodParts {
  workspace: string;
  store: Store;
  log: Log;
}

/** Keeps the version of each provider that last started, so that any process can serve it after a broken save. */
export class LastGood {
  readonly #parts: LastGoodParts;
  #stored = new Map<string, GoodProvider>();
  #writes: Promise<void> = Promise.resolve();

  constructor(parts: LastGoodParts) {
    this.#parts = parts;
  }

  async read(): Promise<void> {
    await this.#writes;
    this.#stored = await readGoodProviders(this.#parts.store, this.#parts.workspace);
  }

  /** The entry with its provider as it last started, when that is another version of the same file. */
  before(name: string, config: ServerConfig): ServerConfig | undefined {
    const good = this.#stored.get(name);
    if (!good || !config.loaded || good.loaded?.file !== config.loaded.file) return undefined;
    return connectionKey({ ...config, ...good }) === connectionKey(config) ? undefined : { ...config, ...good };
  }

  keep(name: string, { provider, loaded }: ServerConfig): void {
    const [known, good] = [this.#stored.get(name), { provider, loaded }];
    if (!loaded || (known && connectionKey(known) === connectionKey(good))) return;
    this.#stored.set(name, good);
    this.#write(() => saveGoodProvider(this.#parts.store, this.#parts.workspace, name, good));
  }

  /** A provider that was removed or disabled must not come back behind a later one of its name. */
  keepOnly(providers: string[]): void {
    const gone = [...this.#stored.keys()].filter((name) => !providers.includes(name));
    for (const name of gone) this.#stored.delete(name);
    if (gone.length > 0) this.#write(() => deleteGoodProviders(this.#parts.store, this.#parts.workspace, gone));
  }

  close(): Promise<void> {
    return this.#writes;
  }

  #write(write: () => Promise<void>): void {
    this.#writes = this.#writes
      .then(write)
      .catch((error) => this.#parts.log.warn(`Cannot store a provider's last good version: ${messageOf(error)}`));
  }
}

/** Starts an earlier version only once the saved one has failed. When that starts, it ends this attempt. */
export function unlessStarted(saved: Server, dial: Dial): Dial {
  return async (context) => {
    if (saved.state === 'idle' || saved.state === 'starting') {
      context.onSetUp('trying the saved version');
      await saved.ready().catch(() => {});
      context.signal.throwIfAborted();
      context.onSetUp(undefined);
      context.log.warn('The saved version did not start, so the last good one serves');
    }
    return dial(context);
  };
}
