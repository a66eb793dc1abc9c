import { stampOf } from '../config/provider-files.ts';

const POLL_MS = 150;

/**
 * Tells when any of a set of files is no longer as it was read. It polls, since that alone works the same through
 * editors' renames, links, container mounts and folders that do not exist yet.
 */
export class FileWatch {
  isClosed = false;
  readonly #onChange: () => Promise<void>;
  #stamps = new Map<string, string>();
  #timer: NodeJS.Timeout | undefined;
  #isBusy = false;

  /** `onChange` must not reject. It is never run twice at once. */
  constructor(onChange: () => Promise<void>) {
    this.#onChange = onChange;
  }

  watch(stamps: Map<string, string>): void {
    clearInterval(this.#timer);
    this.#stamps = stamps;
    if (stamps.size > 0 && !this.isClosed) this.#timer = setInterval(() => this.#poll(), POLL_MS).unref();
  }

  close(): void {
    this.isClosed = true;
    clearInterval(this.#timer);
  }

  async #poll(): Promise<void> {
    if (this.#isBusy || [...this.#stamps].every(([path, stamp]) => stampOf(path) === stamp)) return;
    this.#isBusy = true;
    await this.#onChange();
    this.#isBusy = false;
  }
}
