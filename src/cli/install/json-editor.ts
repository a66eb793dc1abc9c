import { createScanner, findNodeAtLocation, type Node, parseTree } from 'jsonc-parser';
import { type EntryEditor, lineEndOf } from './entry-editor.ts';

/** Edits JSON with comments. (The library's own edits lay their neighbours out anew, and drop comments.) */
export function jsonEditor(root: string): EntryEditor {
  const propertyOf = (text: string, name: string): Node | undefined => nodeAt(text, [root, name])?.parent;
  return {
    empty: '{}\n',
    render(text, name, entry) {
      const indent = indentOf(text);
      const lines = JSON.stringify(entry, undefined, indent).split('\n');
      return `${JSON.stringify(name)}: ${lines.join(lineEndOf(text) + indent + indent)}`;
    },
    extract(text, name) {
      const property = propertyOf(text, name);
      return property && text.slice(property.offset, endOf(property));
    },
    insert(given, entryText) {
      let text = nodeAt(given, [])
        ? given
        : `${given}${/[^\n]$/.test(given) ? lineEndOf(given) : ''}{}${lineEndOf(given)}`;
      const servers = nodeAt(text, [root]);
      if (!servers) text = prepend(text, nodeAt(text, []) as Node, `${JSON.stringify(root)}: {}`, 1);
      else if (servers.type === 'null') text = `${text.slice(0, servers.offset)}{}${text.slice(endOf(servers))}`;
      return prepend(text, nodeAt(text, [root]) as Node, entryText, 2);
    },
    remove(text, name) {
      const property = propertyOf(text, name);
      return property ? without(text, property) : text;
    },
  };
}

function nodeAt(text: string, path: string[]): Node | undefined {
  const tree = parseTree(text, [], { allowTrailingComma: true, allowEmptyContent: true });
  return tree && findNodeAtLocation(tree, path);
}

const endOf = ({ offset, length }: Node): number => offset + length;

function indentOf(text: string): string {
  return /^([ \t]+)"/m.exec(text)?.[1] ?? '  ';
}

/** A first property brings its own comma, so no line of the person's changes. */
function prepend(text: string, object: Node, property: string, depth: number): string {
  const [newline, indent] = [lineEndOf(text), indentOf(text)];
  const inside = object.offset + 1;
  const commentOnThatLine = /^[ \t]*\/\/[^\r\n]*/.exec(text.slice(inside, endOf(object)))?.[0] ?? '';
  const at = inside + commentOnThatLine.length;
  const isBare = object.length === 2;
  const after = object.children?.length ? ',' : isBare ? newline + indent.repeat(depth - 1) : '';
  return text.slice(0, at) + newline + indent.repeat(depth) + property + after + text.slice(at);
}

function without(text: string, property: Node): string {
  const siblings = property.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(property) - 1];
  const comma = commaAfter(text, property) ?? (previous && commaAfter(text, previous));
  const blanked = comma === undefined ? text : `${text.slice(0, comma)}\0${text.slice(comma + 1)}`;
  const [before, after] = [blanked.slice(0, property.offset), blanked.slice(endOf(property))];
  const trimmed = before.trimEnd();
  // What follows must not be drawn up into a comment that ends the line before.
  const isSafeToJoin = /^\0?[ \t]*\r?\n/.test(after) || !/\/\/[^\n]*$/.test(trimmed);
  const lineBefore = before.replace(/(\r?\n)?[ \t]*$/, '');
  const joined = ((isSafeToJoin ? lineBefore : before) + after).replace('\0', '');
  const inside = (property.parent?.offset ?? 0) + 1;
  return joined.slice(0, inside) + joined.slice(inside).replace(/^\s+\}/, '}');
}

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}
