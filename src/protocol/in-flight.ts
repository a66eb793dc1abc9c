/**
 * A table whose entries come and go with each call. A `Map` would cost a sixth of the call: V8 links each table that
 * it outgrows to the next, so one that has reached the old generation keeps every later entry alive.
 */
export class InFlight<T> {
  readonly #entries: Record<string | number, T> = Object.create(null);
  #size = 0;

  get size(): number {
    return this.#size;
  }

  get(key: string | number): T | undefined {
    return this.#entries[key];
  }

  set(key: string | number, value: T): void {
    if (this.#entries[key] === undefined) this.#size++;
    this.#entries[key] = value;
  }

  /** Removes an entry and returns it. */
  take(key: string | number): T | undefined {
    const value = this.#entries[key];
    if (value === undefined) return undefined;
    delete this.#entries[key];
    this.#size--;
    return value;
  }

  /** A copy, so entries may be taken while it is walked. */
  values(): T[] {
    return Object.values(this.#entries);
  }

  takeAll(): T[] {
    return Object.keys(this.#entries).map((key) => this.take(key) as T);
  }
}
