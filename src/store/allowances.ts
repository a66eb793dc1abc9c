/** Published, as `{user}`, whenever something changes that a user's keys, tokens or sessions depend on. */
export const ACCESS_CHANGED = 'access';

/** The two columns that keys and grants share. In `views`, `*` means all. */
export interface Allowed {
  views: readonly string[];
  rights: readonly ('use' | 'admin' | 'operator')[];
}

export type AsRow<Entry extends Allowed> = Omit<Entry, keyof Allowed> & Record<keyof Allowed, string>;

export function toRow<Entry extends Allowed>(entry: Entry): AsRow<Entry> {
  return { ...entry, views: JSON.stringify(entry.views), rights: JSON.stringify(entry.rights) };
}

export function fromRow<Entry extends Allowed>(row: AsRow<Entry>): Entry {
  return { ...row, views: JSON.parse(row.views), rights: JSON.parse(row.rights) } as Entry;
}
