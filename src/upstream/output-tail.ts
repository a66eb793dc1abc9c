import { stripVTControlCharacters } from 'node:util';
import type { Masker } from '../safety/mask.ts';
import type { Log } from '../telemetry/log.ts';

const KEPT_LINES = 200;
const LONGEST_LINE = 2000;
const LOGGED_LINES_PER_SECOND = 200;

/** What a server prints. It goes to the log, masked, and the end is kept to explain a failure. */
export class OutputTail {
  readonly #log: Log;
  readonly #masker: Masker;
  readonly #lines: string[] = [];
  #second = 0;
  #linesThisSecond = 0;

  constructor(log: Log, masker: Masker) {
    this.#log = log;
    this.#masker = masker;
  }

  get lines(): string[] {
    return [...this.#lines];
  }

  /** Returns the line as it was kept. Masking comes before the cut, which could otherwise split a secret. */
  add(text: string): string {
    const line = this.#masker.text(stripVTControlCharacters(text)).slice(0, LONGEST_LINE);
    if (this.#lines.push(line) > KEPT_LINES) this.#lines.shift();
    const second = Math.floor(Date.now() / 1000);
    this.#linesThisSecond = second === this.#second ? this.#linesThisSecond + 1 : 1;
    this.#second = second;
    if (this.#linesThisSecond < LOGGED_LINES_PER_SECOND) this.#log.info(line);
    if (this.#linesThisSecond === LOGGED_LINES_PER_SECOND)
      this.#log.warn('It prints too fast: some lines are left out');
    return line;
  }

  /** The start of a text from the server, fit to quote in an error. */
  excerpt(text: string): string {
    return this.#masker.text(text).replace(/\s+/g, ' ').trim().slice(0, 300);
  }
}
