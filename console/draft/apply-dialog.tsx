import { type ReactNode, useState } from 'react';
import { queries, useAction, useRead } from '../api/hooks.ts';
import { useRight } from '../api/me.ts';
import { isSame } from '../lib/json.ts';
import { Button } from '../ui/button.tsx';
import { Actions, Dialog } from '../ui/dialog.tsx';
import { Form, Input } from '../ui/field.tsx';
import { Failure, Notice } from '../ui/notice.tsx';
import { Loaded } from '../ui/states.tsx';
import { toast } from '../ui/toast.tsx';
import { type Draft, draftStore, proposalOf, type Served, useServed } from './draft.ts';
import { Effects } from './effects.tsx';
import { merge } from './merge.ts';

/** The one way from a draft to a revision. Whatever fails here, the draft stays. */
export function ApplyDialog({ draft, onClose }: { draft: Draft; onClose(): void }): ReactNode {
  const served = useServed().data;
  const isBehind = served !== undefined && served.revision !== draft.revision;
  const [note, setNote] = useState('');
  const apply = useAction('config.apply', async ({ revision, changed }) => {
    // The screens fall back on what is served, so that is read before the draft goes.
    await queries.refetchQueries({ queryKey: ['config.get', '{}'] });
    // An apply waits for servers to start, and the dialog can be closed meanwhile. What was edited since then stays.
    const latest = draftStore.get();
    if (latest && isSame(proposalOf(latest), proposalOf(draft))) draftStore.set(undefined);
    toast(changed ? `Applied as revision ${revision}.` : 'Nothing differed, so no revision was made.');
  });
  const isApplying = apply.isPending || apply.isSuccess;
  const preview = useRead('config.preview', proposalOf(draft), { enabled: !isBehind && !isApplying });
  const isOperator = useRight('operator');
  const forbidden = isOperator ? [] : (preview.data?.needs_operator ?? []);

  return (
    <Dialog title="Review & Apply" width="wide" onClose={onClose}>
      <Form onSubmit={() => apply.mutate({ ...proposalOf(draft), note: note.trim() || undefined })}>
        {isBehind && !isApplying ? (
          <Conflict draft={draft} served={served} onMerged={apply.reset} />
        ) : (
          <Loaded query={preview}>{(effects) => <Effects preview={effects} />}</Loaded>
        )}
        {forbidden.length > 0 && <Notice tone="warn">Only an operator may change {forbidden.join(', ')}.</Notice>}
        {!isBehind && <Failure error={apply.error} />}
        <Actions>
          <Input
            data-focus
            aria-label="Note"
            placeholder="A note for the history (optional)"
            maxLength={500}
            className="flex-1 basis-full sm:basis-48"
            value={note}
            onChange={setNote}
          />
          <Button onClick={onClose}>Keep editing</Button>
          <Button
            type="submit"
            look="primary"
            isBusy={isApplying}
            disabled={!isApplying && (isBehind || !preview.data || forbidden.length > 0)}
          >
            Apply
          </Button>
        </Actions>
      </Form>
    </Dialog>
  );
}

function Conflict({ draft, served, onMerged }: { draft: Draft; served: Served; onMerged(): void }): ReactNode {
  const { value, clashes } = merge(draft.base, draft.config, served.config);
  const isUnread = draft.typed?.isRead === false;
  function rebase(): void {
    draftStore.set({ revision: served.revision, base: served.config, config: value });
    onMerged();
  }
  const action = (
    <Button disabled={isUnread} onClick={rebase}>
      Put my changes on top
    </Button>
  );
  return (
    <Notice tone="warn" action={action}>
      Revision {served.revision} was applied while you edited revision {draft.revision}. Your changes are safe.{' '}
      {clashes.length > 0
        ? `Both changed ${clashes.join(', ')}, where yours would win.`
        : 'They touch different places.'}
      {isUnread && ' Mend the text in the editor first.'}
    </Notice>
  );
}
