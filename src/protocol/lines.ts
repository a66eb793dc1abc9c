const NEWLINE = 0x0a;
const KEPT_END_BYTES = 256;

export interface LineEvents {
  line(bytes: Buffer): void;
  /** A line passed the limit. Only its two ends were kept. */
  overflow(ends: Buffer): void;
}

/** Cuts a byte stream into lines, however it is chunked, in bounded memory. Empty lines are skipped. */
export class LineSplitter {
  readonly #maxBytes: number;
  readonly #events: LineEvents;
  #parts: Buffer[] = [];
  #size = 0;

  constructor(maxBytes: number, events: LineEvents) {
    this.#maxBytes = maxBytes;
    this.#events = events;
  }

  push(chunk: Buffer): void {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      this.#keep(chunk.subarray(start, end));
      start = end + 1;
      this.flush();
    }
    if (start < chunk.length) this.#keep(chunk.subarray(start));
  }

  /** Ends the current line, as the end of the stream does. */
  flush(): void {
    const [first] = this.#parts;
    const bytes = first && this.#parts.length === 1 ? first : Buffer.concat(this.#parts);
    const overflowed = this.#size > this.#maxBytes;
    this.#parts = [];
    this.#size = 0;
    const line = bytes[bytes.length - 1] === 0x0d ? bytes.subarray(0, -1) : bytes;
    if (overflowed) this.#events.overflow(line);
    else if (line.length > 0) this.#events.line(line);
  }

  #keep(part: Buffer): void {
    this.#parts.push(part);
    this.#size += part.length;
    if (this.#size <= this.#maxBytes) return;
    const all = Buffer.concat(this.#parts);
    const tailStart = Math.max(KEPT_END_BYTES, all.length - KEPT_END_BYTES);
    this.#parts = [Buffer.concat([all.subarray(0, KEPT_END_BYTES), all.subarray(tailStart)])];
  }
}
