import { isFields, isSame, keysOf, own } from '../lib/json.ts';

export interface Merged<T> {
  value: T;
  /** The places that both sides changed, where `mine` was kept. */
  clashes: string[];
}

/** Puts the changes from `base` to `mine` on top of `theirs`. Lists count as single values. */
export function merge<T>(base: T, mine: T, theirs: T): Merged<T> {
  const clashes: string[] = [];

  function at(path: string[], was: unknown, my: unknown, their: unknown): unknown {
    if (isSame(my, was) || isSame(my, their)) return their;
    if (isSame(their, was)) return my;
    if (!isFields(my) || !isFields(their)) {
      clashes.push(path.join('.'));
      return my;
    }
    const old = isFields(was) ? was : {};
    const members = keysOf(their, my).map((key) => [
      key,
      at([...path, key], own(old, key), own(my, key), own(their, key)),
    ]);
    return Object.fromEntries(members.filter(([, value]) => value !== undefined));
  }

  return { value: at([], base, mine, theirs) as T, clashes };
}
