import type { ReactNode } from 'react';
import { LinkButton } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { Loaded } from '../ui/states.tsx';
import { type Editable, type Served, useDraft, useServed } from './draft.ts';

type Screen = (draft: Editable) => ReactNode;

/** Gives a screen the draft, once the configuration has loaded. */
export function WithDraft({ children }: { children: Screen }): ReactNode {
  return <Loaded query={useServed()}>{(served) => <Drafted served={served} screen={children} />}</Loaded>;
}

function Drafted({ served, screen }: { served: Served; screen: Screen }): ReactNode {
  return screen(useDraft(served));
}

/** Says why a screen is read-only, when it is. */
export function LockNotice({ draft: { served, isLocked } }: { draft: Editable }): ReactNode {
  if (served.file_error) {
    return (
      <Notice tone="bad">
        The last save of <code>{served.file}</code> was not applied, so revision {served.revision} still serves.
        {`\n${served.file_error}`}
      </Notice>
    );
  }
  if (served.file) {
    return (
      <Notice>
        Read-only: <code>{served.file}</code> rules this workspace. Edit that file, and each save applies live.
      </Notice>
    );
  }
  if (!isLocked) return null;
  const editor = (
    <LinkButton isSmall href="#/changes">
      Open the editor
    </LinkButton>
  );
  return (
    <Notice tone="warn" action={editor}>
      The editor holds text that cannot be read yet. Mend or discard it to make changes here.
    </Notice>
  );
}
