/** The shortest needle. Every match then covers one whole gram at a multiple of the stride. */
export const MIN_NEEDLE_BYTES = 8;
const GRAM_BYTES = 4;
const STRIDE = MIN_NEEDLE_BYTES - GRAM_BYTES + 1;
const FILTER_BITS = 16;

interface Candidate {
  needle: Buffer;
  /** Where in the needle its gram stands. */
  offset: number;
}

const slotOf = (gram: number): number => Math.imul(gram, 0x9e3779b1) >>> (32 - FILTER_BITS);

/** Finds many byte strings in one pass that samples every fifth byte, so its cost does not grow with their number. */
export class Needles {
  readonly #filter = new Uint8Array(2 ** FILTER_BITS);
  readonly #candidates = new Map<number, Candidate[]>();

  add(text: string): void {
    const needle = Buffer.from(text);
    for (let offset = 0; offset < STRIDE; offset++) {
      const gram = needle.readInt32LE(offset);
      this.#filter[slotOf(gram)] = 1;
      this.#candidates.getOrInsert(gram, []).push({ needle, offset });
    }
  }

  /** Undoes one `add` of each text. One that was added twice is still found. */
  remove(texts: string[]): void {
    for (const needle of texts.map((text) => Buffer.from(text))) {
      for (let offset = 0; offset < STRIDE; offset++) {
        const gram = needle.readInt32LE(offset);
        const candidates = this.#candidates.get(gram) ?? [];
        const index = candidates.findIndex((each) => each.offset === offset && each.needle.equals(needle));
        if (index >= 0) candidates.splice(index, 1);
        if (candidates.length === 0) this.#candidates.delete(gram);
      }
    }
    // Grams share slots, so none can be cleared alone.
    this.#filter.fill(0);
    for (const gram of this.#candidates.keys()) this.#filter[slotOf(gram)] = 1;
  }

  /** The matches as `[start, end)`, at most `limit`, in no particular order. They may overlap. */
  find(bytes: Buffer, limit = Number.POSITIVE_INFINITY): { start: number; end: number }[] {
    const matches: { start: number; end: number }[] = [];
    const filter = this.#filter;
    const last = bytes.length - GRAM_BYTES;
    const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (let at = 0; at <= last; at += STRIDE) {
      const gram = words.getInt32(at, true);
      if (filter[slotOf(gram)] === 0) continue;
      for (const { needle, offset } of this.#candidates.get(gram) ?? []) {
        const start = at - offset;
        if (standsAt(bytes, start, needle) && matches.push({ start, end: start + needle.length }) >= limit) {
          return matches;
        }
      }
    }
    return matches;
  }
}

function standsAt(bytes: Buffer, start: number, needle: Buffer): boolean {
  if (start < 0 || start + needle.length > bytes.length) return false;
  // From the end, since keys of one kind share their beginning.
  for (let index = needle.length - 1; index >= 0; index--) {
    if (bytes[start + index] !== needle[index]) return false;
  }
  return true;
}
