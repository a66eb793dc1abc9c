import { isObject } from '../../protocol/json.ts';

/** What `install` calls Toolyard's entry in a client's file. */
export const OWN_ENTRY = 'toolyard';

const OWN_PROGRAM = /(^|[\\/])toolyard(@[\w.-]+|\.js|\.cmd|\.exe)?$/i;

/** Whether an entry of a client's file starts Toolyard itself, which would then serve itself without end. */
export function isOwnEntry(name: string, entry: unknown): boolean {
  if (name.toLowerCase() === OWN_ENTRY) return true;
  if (!isObject(entry)) return false;
  const { path, args } = isObject(entry.command) ? entry.command : { path: entry.command, args: entry.args };
  const words = [path, args].flat().map(String);
  return words.some((word, index) => OWN_PROGRAM.test(word) && words[index + 1] === 'stdio');
}
