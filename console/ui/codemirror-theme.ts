import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const colour = (name: string): string => `var(--color-${name})`;

/** The console's own colours, which follow light and dark by themselves. */
export const theme: Extension = [
  EditorView.theme({
    '&': { height: '100%', color: colour('ink'), fontSize: 'var(--text-xs)' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'var(--font-mono)', lineHeight: '20px', fontVariantLigatures: 'none' },
    '.cm-content': { padding: '8px 0' },
    '.cm-cursor': { borderLeftColor: colour('ink') },
    '.cm-gutters': { background: colour('sunken'), color: colour('soft'), borderColor: colour('line') },
    '.cm-activeLine, .cm-activeLineGutter': { background: 'none' },
    '&.cm-focused .cm-activeLine': { background: 'rgb(128 128 128 / 0.07)' },
    '.cm-selectionBackground': { background: 'rgb(90 120 240 / 0.25) !important' },
    '.cm-tooltip, .cm-panels': { background: colour('panel'), color: colour('ink'), borderColor: colour('edge') },
    '.cm-textfield, .cm-button': { background: colour('sunken'), borderColor: colour('edge'), fontSize: 'inherit' },
    '.cm-foldPlaceholder': { background: colour('hover'), color: colour('soft'), border: 'none' },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.keyword, tags.definition(tags.propertyName), tags.propertyName], color: colour('accent') },
      { tag: [tags.string, tags.regexp], color: colour('good') },
      { tag: [tags.number, tags.bool, tags.null, tags.typeName], color: colour('warn') },
      { tag: [tags.comment, tags.meta], color: colour('soft') },
      { tag: tags.function(tags.definition(tags.variableName)), fontWeight: '600' },
    ]),
  ),
];
