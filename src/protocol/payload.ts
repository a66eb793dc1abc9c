import { DEEPEST_JSON, isObject, type Json, type JsonObject, own, parseJson } from './json.ts';
import { type Member, outline } from './outline.ts';

/**
 * The result of a request: a JSON object, kept as the server's own bytes until someone needs its value.
 * It is immutable. To change it, call `edit`, or `Payload.of` with a changed copy of `value`.
 */
export class Payload {
  #value: JsonObject | undefined;
  #bytes: Buffer | undefined;
  #members: Member[] | undefined;
  /** The position, in the terms of `#members`, of the first byte. */
  #offset = 0;
  #hasOptionalEscapes = false;

  static of(value: JsonObject): Payload {
    const payload = new Payload();
    payload.#value = value;
    return payload;
  }

  /** Takes the bytes of one valid JSON object, free of line breaks. */
  static fromBytes(bytes: Buffer, members?: Member[], offset = 0, hasOptionalEscapes = true): Payload {
    const payload = new Payload();
    payload.#hasOptionalEscapes = hasOptionalEscapes;
    payload.#bytes = bytes;
    payload.#members = members;
    payload.#offset = offset;
    return payload;
  }

  /** Whether a search of `bytes` could miss a text that `value` holds, because it is written with `\u…` or `\/`. */
  get mayHaveOptionalEscapes(): boolean {
    return this.#hasOptionalEscapes;
  }

  get value(): JsonObject {
    this.#value ??= parseJson(this.bytes) as JsonObject;
    return this.#value;
  }

  get bytes(): Buffer {
    this.#bytes ??= Buffer.from(JSON.stringify(this.#value));
    return this.#bytes;
  }

  /** One top-level field, read without parsing the others. */
  field(key: string): Json | undefined {
    if (this.#value) return own(this.#value, key);
    const bytes = this.bytesOf(key);
    return bytes && parseJson(bytes);
  }

  /** The JSON of one top-level field. */
  bytesOf(key: string): Buffer | undefined {
    const member = this.#outline().findLast((each) => each.key === key);
    return member && this.bytes.subarray(member.valueStart - this.#offset, member.end - this.#offset);
  }

  /** Whether a top-level field is there and is an object, without parsing it. */
  kindOf(key: string): 'object' | 'other' | undefined {
    if (this.#value) {
      const value = own(this.#value, key);
      return value === undefined ? undefined : isObject(value) ? 'object' : 'other';
    }
    const member = this.#outline().findLast((each) => each.key === key);
    return member && (this.bytes[member.valueStart - this.#offset] === OPEN ? 'object' : 'other');
  }

  /** A copy with top-level fields set, or removed where `changes` says `undefined`. The others keep their bytes. */
  edit(changes: JsonObject): Payload {
    if (!this.#bytes) return Payload.of({ ...this.#value, ...changes });
    const kept = this.#outline().filter((member) => !Object.hasOwn(changes, member.key));
    const added = Buffer.from(JSON.stringify(changes));
    const size = kept.reduce((sum, member) => sum + member.end - member.start + 1, added.length);
    const bytes = Buffer.allocUnsafe(size);
    const members: Member[] = [];
    let at = 0;
    const append = (source: Buffer, offset: number, { key, start, valueStart, end }: Member): void => {
      bytes[at] = at === 0 ? OPEN : COMMA;
      const shift = ++at - start;
      members.push({ key, start: at, valueStart: valueStart + shift, end: end + shift, members: undefined });
      at += source.copy(bytes, at, start - offset, end - offset);
    };
    for (const member of kept) append(this.#bytes, this.#offset, member);
    for (const member of membersOf(added)) append(added, 0, member);
    if (at === 0) return Payload.of({});
    bytes[at] = CLOSE;
    return Payload.fromBytes(bytes.subarray(0, at + 1), members, 0, this.#hasOptionalEscapes);
  }

  #outline(): Member[] {
    this.#members ??= membersOf(this.bytes);
    return this.#members;
  }
}

const OPEN = '{'.charCodeAt(0);
const CLOSE = '}'.charCodeAt(0);
const COMMA = ','.charCodeAt(0);

function membersOf(bytes: Buffer): Member[] {
  return outline(bytes, DEEPEST_JSON, 1).members ?? [];
}
