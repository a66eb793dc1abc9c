/** Why work stopped when its caller left or called it off. */
export class Cancelled extends Error {}

/** Tells work that its caller no longer wants it. An `AbortController` would cost a tenth of a call to create. */
export class Cancellation {
  #reason: Cancelled | undefined;
  #listeners: ((reason: Cancelled) => void)[] = [];
  #controller: AbortController | undefined;

  get reason(): Cancelled | undefined {
    return this.#reason;
  }

  /** For APIs that take an `AbortSignal`. */
  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    if (this.#reason) this.#controller.abort(this.#reason);
    return this.#controller.signal;
  }

  cancel(message = 'The caller cancelled the request'): void {
    if (this.#reason) return;
    const reason = new Cancelled(message);
    this.#reason = reason;
    this.#controller?.abort(reason);
    for (const listener of this.#listeners.splice(0)) listener(reason);
  }

  /** Calls `listener` once on cancellation, at once if that has happened. Returns the way to stop listening. */
  onCancel(listener: (reason: Cancelled) => void): () => void {
    if (this.#reason) listener(this.#reason);
    else this.#listeners.push(listener);
    return () => {
      const index = this.#listeners.indexOf(listener);
      if (index >= 0) this.#listeners.splice(index, 1);
    };
  }

  /** Waits for `work`, but not past cancellation. */
  race<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      work.then(resolve, reject).finally(this.onCancel(reject));
    });
  }
}
