import type { EventSourceMessage } from 'eventsource-parser';

const USUAL_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;
/** A stream is given up when this many attempts in a row bring no event. */
const MOST_FRUITLESS = 3;

/** How far a legacy server's event stream got, so that it can be taken up again with `Last-Event-ID`. */
export class StreamPosition {
  #lastEventId: string | undefined;
  #retryMs = USUAL_RETRY_MS;
  #fruitless = 0;

  get retryMs(): number {
    return this.#retryMs;
  }

  get headers(): Record<string, string> {
    return this.#lastEventId === undefined ? {} : { 'last-event-id': this.#lastEventId };
  }

  saw({ id }: EventSourceMessage): void {
    if (!id || !/^[ -~]+$/.test(id)) return;
    this.#lastEventId = id;
    this.#fruitless = 0;
  }

  retryAfter(milliseconds: number): void {
    this.#retryMs = Math.min(milliseconds, LONGEST_RETRY_MS);
  }

  /** Counts an attempt. False when the server numbers no events, or has stopped sending any. */
  mayResume(): boolean {
    return this.#lastEventId !== undefined && this.#fruitless++ < MOST_FRUITLESS;
  }
}
