import { type ReactNode, useEffect, useState } from 'react';
import { asJson } from '../../api/client.ts';
import { useRead } from '../../api/hooks.ts';
import { draftOn, draftStore, type Editable } from '../../draft/draft.ts';
import { useStore } from '../../lib/store.ts';
import { useDebounced } from '../../lib/use-debounced.ts';
import { Choice } from '../../ui/choice.tsx';
import { Editor } from '../../ui/editor.tsx';
import { Failure, Notice } from '../../ui/notice.tsx';
import { Loaded } from '../../ui/states.tsx';

const FORMATS = [
  ['yaml', 'YAML'],
  ['json', 'JSON'],
] as const;

/** The whole draft as text. The gateway reads it as it is typed, and the other screens follow. */
export function TextEditor({ draft: { config, served, edit } }: { draft: Editable }): ReactNode {
  const typed = useStore(draftStore)?.typed;
  const [format, setFormat] = useState(typed?.format ?? 'yaml');
  const written = useRead('draft.write', { config: asJson(config), format }, { enabled: !typed, keepsLast: true });
  const settled = useDebounced(typed?.text, 250);
  const read = useRead('draft.read', { text: settled ?? '' }, { enabled: settled !== undefined, keepsLast: true });
  const reading = typed && settled === typed.text && !read.isPlaceholderData ? read.data : undefined;
  const problems = typed ? read.data?.problems : undefined;

  useEffect(() => {
    const draft = draftStore.get();
    if (!reading?.config || !draft?.typed) return;
    draftStore.set({ ...draft, config: reading.config, typed: { ...draft.typed, isRead: true } });
  }, [reading]);

  function type(text: string): void {
    draftStore.set({ ...draftOn(served), typed: { text, format, isRead: false } });
  }

  function convert(next: typeof format): void {
    if (typed) edit((same) => same);
    setFormat(next);
  }

  const editor = (text: string): ReactNode => (
    <Editor
      label="Configuration"
      className="min-h-0 flex-1 max-lg:h-[60vh] max-lg:flex-none"
      language={format}
      value={text}
      problems={problems}
      onChange={served.file ? undefined : type}
    />
  );
  const text = typed?.text ?? written.data?.text;
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <p className="text-xs text-soft">Credentials show as [masked:…]. Leave those as they are to keep them.</p>
        <fieldset disabled={typed?.isRead === false}>
          <Choice label="Format" value={format} options={FORMATS} onChange={convert} />
        </fieldset>
      </div>
      {text === undefined ? <Loaded query={written}>{() => null}</Loaded> : editor(text)}
      <Failure error={typed && read.error} />
      {problems && problems.length > 0 && (
        <Notice tone="bad">
          {problems
            .slice(0, 5)
            .map(({ line, message }) => `Line ${line}: ${message}`)
            .join('\n')}
        </Notice>
      )}
    </>
  );
}
