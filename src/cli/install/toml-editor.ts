import { stringify } from 'smol-toml';
import { tableHeaderOf } from '../../config/dialects/toml.ts';
import { type EntryEditor, lineEndOf } from './entry-editor.ts';

/** Edits TOML line by line, since its libraries drop comments. An entry is its table with its subtables. */
export function tomlEditor(root: string): EntryEditor {
  return {
    empty: '',
    render(text, name, entry) {
      return stringify({ [root]: { [name]: entry } })
        .trim()
        .replaceAll('\n', lineEndOf(text));
    },
    extract(text, name) {
      const { own } = divide(text, root, name);
      return own.length > 0 ? own.join('').trim() : undefined;
    },
    insert(text, entryText) {
      const newline = lineEndOf(text);
      const gap = text.trim() === '' ? '' : text.endsWith('\n') ? newline : newline + newline;
      return text + gap + entryText + newline;
    },
    remove: (text, name) => divide(text, root, name).others.join(''),
  };
}

/** Comments after a table's last key introduce the next table, so they stay. */
function divide(text: string, root: string, name: string): { own: string[]; others: string[] } {
  const own: string[] = [];
  const others: string[] = [];
  let undecided: string[] = [];
  let isOwn = false;
  for (const line of text.split(/(?<=\n)/)) {
    const header = tableHeaderOf(line);
    if (!header && /^\s*(#|$)/.test(line)) {
      undecided.push(line);
      continue;
    }
    const wasOwn: boolean = isOwn;
    if (header) isOwn = header[0] === root && header[1] === name;
    if (isOwn && !wasOwn && undecided.at(-1)?.trim() === '') undecided.pop();
    (isOwn && wasOwn ? own : others).push(...undecided);
    (isOwn ? own : others).push(line);
    undecided = [];
  }
  return { own, others: [...others, ...undecided] };
}
