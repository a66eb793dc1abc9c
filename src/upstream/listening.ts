import { setTimeout as sleep } from 'node:timers/promises';
import { Cancellation } from '../protocol/cancellation.ts';
import { RpcError } from '../protocol/errors.ts';
import { isObject, type JsonObject } from '../protocol/json.ts';
import { MODERN } from '../protocol/revisions.ts';
import { withEnvelope } from './handshake.ts';
import type { Peer } from './peer.ts';
import type { DialContext } from './server.ts';

const RELISTEN_MS = 1000;
const ACKNOWLEDGEMENT_MS = 5000;

/** Keeps one `subscriptions/listen` open to a modern server, for its lists and the resources that are watched. */
export class Listening {
  readonly #peer: Peer;
  readonly #context: DialContext;
  readonly #lists: JsonObject = {};
  #current: Cancellation | undefined;

  constructor(peer: Peer, capabilities: JsonObject, context: DialContext) {
    this.#peer = peer;
    this.#context = context;
    for (const list of ['tools', 'prompts', 'resources']) {
      const capability = capabilities[list];
      if (isObject(capability) && capability.listChanged === true) this.#lists[`${list}ListChanged`] = true;
    }
  }

  /** A filter cannot be changed, so a new stream is opened. The old one ends after that, and nothing is missed. */
  async follow(uris: string[]): Promise<void> {
    const previous = this.#current;
    const filter = uris.length > 0 ? { ...this.#lists, resourceSubscriptions: uris } : this.#lists;
    this.#current = new Cancellation();
    const until = this.#current;
    if (Object.keys(filter).length > 0) {
      const opened = new Promise<void>((done) => void this.#keepOpen(filter, until, done));
      await Promise.race([opened, sleep(ACKNOWLEDGEMENT_MS, undefined, { ref: false })]);
    }
    previous?.cancel('The subscriptions changed');
  }

  async #keepOpen(notifications: JsonObject, until: Cancellation, opened: () => void): Promise<void> {
    const params = withEnvelope({ notifications });
    let onAcknowledged = opened;
    while (!this.#peer.isClosed && !until.reason) {
      const options = { revision: MODERN, untimed: true, subscription: { until, onAcknowledged } } as const;
      const ending = await this.#peer.request('subscriptions/listen', params, options).catch((error) => error);
      opened();
      if (ending instanceof RpcError) return this.#context.log.warn(`It will not tell of changes: ${ending.message}`);
      await sleep(RELISTEN_MS, undefined, { ref: false });
      onAcknowledged = (): void => this.#catchUp(notifications);
    }
  }

  /** Whatever changed between two streams was missed. */
  #catchUp({ resourceSubscriptions: uris }: JsonObject): void {
    this.#context.refresh();
    for (const uri of Array.isArray(uris) ? uris : []) {
      this.#context.onNotification('notifications/resources/updated', { uri });
    }
  }
}
