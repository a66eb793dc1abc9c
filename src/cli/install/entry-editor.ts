import type { JsonObject } from '../../protocol/json.ts';

/** Changes the server entries in the text of a client's file, and no other byte of it. */
export interface EntryEditor {
  /** What a new file starts as. */
  readonly empty: string;
  /** An entry's text, for `insert`. */
  render(text: string, name: string, entry: JsonObject): string;
  /** The text of an entry that is there, for `insert`. */
  extract(text: string, name: string): string | undefined;
  insert(text: string, entryText: string): string;
  remove(text: string, name: string): string;
}

export function lineEndOf(text: string): string {
  return text.includes('\r\n') ? '\r\n' : '\n';
}
