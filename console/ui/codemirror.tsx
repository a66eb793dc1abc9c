import { javascript } from '@codemirror/lang-javascript';
import { json } from '@codemirror/lang-json';
import { python } from '@codemirror/lang-python';
import { yaml } from '@codemirror/lang-yaml';
import { indentUnit } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { Annotation, EditorState, type Extension, type Text } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { basicSetup } from 'codemirror';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { theme } from './codemirror-theme.ts';

const LANGUAGES = {
  yaml,
  json,
  python: () => [python(), indentUnit.of('    ')],
  javascript,
  typescript: () => javascript({ typescript: true }),
} satisfies Record<string, () => Extension>;

export interface Problem {
  message: string;
  line?: number;
  column?: number;
}

export interface EditorProps {
  label: string;
  language: keyof typeof LANGUAGES;
  value: string;
  /** Without it the text is read-only. */
  onChange?(text: string): void;
  problems?: readonly Problem[];
}

const fromProps = Annotation.define<true>();

/** Left to type over a selection itself, Chromium carries its colours along as inline styles, against the policy. */
const typingOver = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const { state } = view;
    if (inputType !== 'insertText' || data === null || state.selection.main.empty || state.readOnly) return false;
    view.dispatch(state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true });
    return true;
  },
});

function diagnosticOf({ message, line = 1, column = 1 }: Problem, document: Text): Diagnostic {
  const { from, to } = document.line(Math.min(Math.max(line, 1), document.lines));
  return { message, severity: 'error', from: Math.min(from + column - 1, to), to };
}

export function CodeMirror({ label, language, value, onChange, problems }: EditorProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  const isReadOnly = !onChange;
  const report = useEffectEvent((text: string) => onChange?.(text));
  const initial = useEffectEvent(() => value);

  useEffect(() => {
    // In a shadow root CodeMirror adopts a style sheet. Elsewhere it adds a <style>, which the policy refuses.
    const root = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: 'open' });
    const listener = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((each) => each.annotation(fromProps))) report(state.doc.toString());
    });
    const created = new EditorView({
      root,
      parent: root,
      doc: initial(),
      extensions: [
        basicSetup,
        lintGutter(),
        theme,
        listener,
        typingOver,
        LANGUAGES[language](),
        EditorState.readOnly.of(isReadOnly),
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      ],
    });
    setView(created);
    return () => created.destroy();
  }, [label, language, isReadOnly]);

  useEffect(() => {
    if (!view || view.state.doc.toString() === value) return;
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: value }, annotations: fromProps.of(true) });
  }, [view, value]);

  useEffect(() => {
    if (!view) return;
    const placed = (problems ?? []).filter(({ line }) => line !== undefined);
    view.dispatch(
      setDiagnostics(
        view.state,
        placed.map((problem) => diagnosticOf(problem, view.state.doc)),
      ),
    );
  }, [view, problems]);

  return <div ref={host} className="min-w-0 flex-1" />;
}
