export type Fields = Record<string, unknown>;

const MAY_BE_RESPELLED = /(^|[:,[])\s*-?([\d.]{16}|\d+\.\d*0\b|[\d.]+[eE])/;

/** `JSON.parse` that keeps the digits of a number such as `9007199254740993`. `JSON.stringify` writes them back. */
export function parseJson(text: string): unknown {
  if (!MAY_BE_RESPELLED.test(text)) return JSON.parse(text);
  return JSON.parse(text, (_key, value, context?: { source?: string }) =>
    typeof value === 'number' && context?.source && context.source !== String(value)
      ? JSON.rawJSON(context.source)
      : value,
  );
}

/** The value of the text, or undefined when it is not JSON. */
export function tryParseJson(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !JSON.isRawJSON?.(value);
}

/** `record[key]` for a name that a server or a user chose, and so may be `constructor`. */
export function own<T>(record: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

export function pretty(value: unknown): string {
  return JSON.stringify(value, undefined, 2) ?? '';
}

export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isFields(one) || !isFields(other)) return JSON.stringify(one) === JSON.stringify(other);
  return keysOf(one, other).every((key) => isSame(own(one, key), own(other, key)));
}

export function keysOf(...records: Fields[]): string[] {
  return [...new Set(records.flatMap(Object.keys))];
}

/** A copy with `value` at `path`, which shares all that it does not change. `undefined` removes the key. */
export function setIn<T>(root: T, [key, ...rest]: readonly string[], value: unknown): T {
  if (key === undefined) return value as T;
  const fields: Fields = isFields(root) ? root : {};
  const inner = setIn(own(fields, key), rest, value);
  if (inner !== undefined) return { ...fields, [key]: inner } as T;
  const { [key]: _removed, ...others } = fields;
  return others as T;
}

/** `setIn` that also drops the tables along the path which are left empty. */
export function setSparse<T>(root: T | undefined, [key, ...rest]: readonly string[], value: unknown): T | undefined {
  if (key === undefined) return value as T;
  const fields: Fields = isFields(root) ? root : {};
  const changed = setIn(fields, [key], setSparse(own(fields, key), rest, value));
  return Object.keys(changed).length > 0 ? (changed as T) : undefined;
}
