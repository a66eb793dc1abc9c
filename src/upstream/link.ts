import type { JsonObject } from '../protocol/json.ts';
import type { Payload } from '../protocol/payload.ts';
import type { Caller } from './caller.ts';
import type { Connection } from './server.ts';

/** A connection with a count of its calls in flight, so that it can be closed once they are done. */
export class Link {
  readonly connection: Connection;
  #inFlight = 0;
  #onIdle: (() => void) | undefined;
  #retired: Promise<void> | undefined;

  constructor(connection: Connection) {
    this.connection = connection;
  }

  request(method: string, params: JsonObject, caller: Caller): Promise<Payload> {
    const answer = this.connection.request(method, params, caller);
    this.#inFlight++;
    answer.then(this.#finished, this.#finished);
    return answer;
  }

  /** Closes when the last call ends, or after `drainMs`. A later call can shorten the wait. */
  retire(drainMs: number): Promise<void> {
    this.#retired ??= new Promise<void>((resolve) => {
      this.#onIdle = resolve;
    }).then(() => this.connection.close());
    const timer = setTimeout(() => this.#onIdle?.(), this.#inFlight > 0 ? drainMs : 0);
    return this.#retired.finally(() => clearTimeout(timer));
  }

  readonly #finished = (): void => {
    if (--this.#inFlight === 0) this.#onIdle?.();
  };
}
