import { type ReactNode, useEffect } from 'react';
import { useStore } from '../lib/store.ts';
import { Dot } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/confirm.tsx';
import { ApplyDialog } from './apply-dialog.tsx';
import { type Draft, draftStore, isReviewing, touchedBy } from './draft.ts';

/** Follows the person from screen to screen while anything is unapplied. */
export function DraftBar(): ReactNode {
  const draft = useStore(draftStore);
  const isOpen = useStore(isReviewing);
  useEffect(() => {
    if (!draft) isReviewing.set(false);
  }, [draft]);
  if (!draft) return null;
  return (
    <>
      <Bar draft={draft} />
      {isOpen && <ApplyDialog draft={draft} onClose={() => isReviewing.set(false)} />}
    </>
  );
}

function Bar({ draft }: { draft: Draft }): ReactNode {
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('beforeunload', (event) => event.preventDefault(), listening);
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 's' || !(event.metaKey || event.ctrlKey)) return;
      event.preventDefault();
      isReviewing.set(true);
    };
    addEventListener('keydown', onKey, listening);
    return () => listening.abort();
  }, []);
  return (
    <section
      aria-label="Unapplied changes"
      className="flex h-13 shrink-0 items-center gap-2 border-t bg-panel px-4 md:px-7"
    >
      <Dot tone="warn">
        <span className="font-medium">Not applied</span>
      </Dot>
      <p className="min-w-0 flex-1 truncate text-soft max-sm:invisible">
        {touchedBy(draft).join(', ') || 'the text in the editor'}
      </p>
      <Confirm
        look="quiet"
        verb="Discard"
        subject="your changes"
        consequence="Every edit since the last Apply is dropped. What is being served stays as it is."
        onConfirm={() => draftStore.set(undefined)}
      />
      <Button look="primary" onClick={() => isReviewing.set(true)}>
        Review & Apply
      </Button>
    </section>
  );
}
