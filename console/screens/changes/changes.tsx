import type { ReactNode } from 'react';
import { LockNotice, WithDraft } from '../../draft/with-draft.tsx';
import { go } from '../../lib/address.ts';
import type { ScreenProps } from '../../shell/screens.ts';
import { Choice } from '../../ui/choice.tsx';
import { Page } from '../../ui/page.tsx';
import { History } from './history.tsx';
import { WorkspaceSettings } from './settings.tsx';
import { TextEditor } from './text-editor.tsx';

const TABS = [
  ['editor', 'Editor'],
  ['history', 'History'],
  ['settings', 'Output and gateway'],
] as const;

export function Changes({ path: [wanted] }: ScreenProps): ReactNode {
  const tab = TABS.find(([id]) => id === wanted)?.[0] ?? 'editor';
  return (
    <WithDraft>
      {(draft) => (
        <Page
          title="Changes"
          lead={`Revision ${draft.served.revision} is being served. Every change makes a new one.`}
          fills={tab === 'editor'}
        >
          <Choice look="tabs" label="Part" value={tab} options={TABS} onChange={(next) => go('changes', next)} />
          {(tab !== 'editor' || draft.served.file) && <LockNotice draft={draft} />}
          {tab === 'editor' && <TextEditor draft={draft} />}
          {tab === 'history' && <History served={draft.served} />}
          {tab === 'settings' && <WorkspaceSettings draft={draft} />}
        </Page>
      )}
    </WithDraft>
  );
}
