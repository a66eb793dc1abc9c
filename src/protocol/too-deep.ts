const [QUOTE, BACKSLASH] = [0x22, 0x5c];
const OPENERS = [0x5b, 0x7b];
const CLOSERS = [0x5d, 0x7d];
/** The message, its result and the list. */
const AROUND_AN_ITEM = 3;

/** Stands in a list for an item that was nested too deeply to read. */
export const TOO_DEEP = 'nested too deeply';

/** A reply to a list request without the items that pass the depth limit, so that one costs the others nothing. */
export function withoutDeepItems(bytes: Buffer, maxDepth: number): Buffer {
  const kept: Buffer[] = [];
  let [depth, deepest, itemStart, copied] = [0, 0, 0, 0];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] ?? 0;
    if (byte === QUOTE) {
      for (at++; at < bytes.length && bytes[at] !== QUOTE; at++) if (bytes[at] === BACKSLASH) at++;
    } else if (OPENERS.includes(byte)) {
      if (depth === AROUND_AN_ITEM) [itemStart, deepest] = [at, 0];
      deepest = Math.max(deepest, ++depth);
    } else if (CLOSERS.includes(byte) && --depth === AROUND_AN_ITEM && deepest > maxDepth) {
      kept.push(bytes.subarray(copied, itemStart), Buffer.from(JSON.stringify(TOO_DEEP)));
      copied = at + 1;
    }
  }
  return Buffer.concat([...kept, bytes.subarray(copied)]);
}
