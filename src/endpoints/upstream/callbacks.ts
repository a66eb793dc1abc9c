import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { CALLBACK_PATH, type Callbacks } from '../../upstream/oauth/callback.ts';
import { CLIENT_METADATA_PATH } from '../../upstream/oauth/client-metadata.ts';
import type { Return } from '../../upstream/oauth/flows.ts';
import type { mountUpstreamSignIn } from './routes.ts';

type Parts = Parameters<typeof mountUpstreamSignIn>[1];

/** Long enough for the page that says "Signed in" to reach its browser. */
const GOODBYE_MS = 300;

/** Browsers come back to the gateway's own address, or else to a port that is opened when it is first needed. */
export class SignInCallbacks implements Callbacks {
  isLasting = false;
  /** Where this process serves HTTP, if it does. */
  address: URL | undefined;
  readonly #parts: Parts;
  readonly #listeners = new Map<number, Promise<Server>>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async open(port = 0): Promise<Return> {
    const base = this.address ?? `http://127.0.0.1:${((await this.#listener(port)).address() as AddressInfo).port}/`;
    const isPublic = this.address?.protocol === 'https:';
    return {
      redirectUri: new URL(CALLBACK_PATH, base).href,
      clientMetadataUrl: isPublic ? new URL(CLIENT_METADATA_PATH, base).href : undefined,
    };
  }

  async close(): Promise<void> {
    for (const outcome of await Promise.allSettled(this.#listeners.values())) {
      if (outcome.status === 'rejected') continue;
      await Promise.race([once(outcome.value.close(), 'close'), sleep(GOODBYE_MS)]);
      outcome.value.closeAllConnections();
    }
  }

  #listener(port: number): Promise<Server> {
    const listener =
      this.#listeners.get(port) ??
      import('./loopback.ts').then(({ listenOnLoopback }) => listenOnLoopback(port, this.#parts));
    this.#listeners.set(port, listener);
    listener.catch(() => this.#listeners.delete(port));
    return listener;
  }
}
