import { type ReactNode, useState } from 'react';
import type { Editable } from '../../draft/draft.ts';
import { go } from '../../lib/address.ts';
import { own } from '../../lib/json.ts';
import { Button } from '../../ui/button.tsx';
import { Actions, Dialog } from '../../ui/dialog.tsx';
import { Field, Form, Input, Select } from '../../ui/field.tsx';
import { Notice } from '../../ui/notice.tsx';
import { viewsIn, withView } from './selection.ts';

export function NewView({ draft, onClose }: { draft: Editable; onClose(): void }): ReactNode {
  const views = viewsIn(draft.config);
  const [name, setName] = useState('');
  const [model, setModel] = useState('');
  const isTaken = own(views, name) !== undefined;
  function create(): void {
    draft.edit((config) => withView(config, name, own(views, model) ?? {}));
    go('views', name);
    onClose();
  }
  const copies = Object.keys(views).map((view) => [view, `A copy of ${view}`] as const);
  return (
    <Dialog title="New view" isForm onClose={onClose}>
      <Form onSubmit={create}>
        <Field label="Name" hint="Letters, digits, _ and -. It becomes part of the view's address.">
          <Input data-focus required pattern="\w[\w\-]{0,39}" placeholder="support" value={name} onChange={setName} />
        </Field>
        <Field label="Start with">
          <Select value={model} options={[['', 'No tools'], ...copies]} onChange={setModel} />
        </Field>
        {isTaken && <Notice tone="warn">There is a view of that name already. Choose another.</Notice>}
        <Actions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" look="primary" disabled={isTaken}>
            Create
          </Button>
        </Actions>
      </Form>
    </Dialog>
  );
}
