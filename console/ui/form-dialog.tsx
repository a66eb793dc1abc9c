import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { Actions, Dialog } from './dialog.tsx';
import { Form } from './field.tsx';
import { Failure } from './notice.tsx';

interface FormDialogProps {
  title: string;
  verb: string;
  /** What submitting sets off. When it fails, the dialog stays, with all that was typed. */
  action: { isPending: boolean; error: unknown };
  onSubmit(): void;
  onClose(): void;
  children: ReactNode;
}

export function FormDialog({ title, verb, action, onSubmit, onClose, children }: FormDialogProps): ReactNode {
  return (
    <Dialog title={title} isForm onClose={onClose}>
      <Form onSubmit={onSubmit}>
        {children}
        <Failure error={action.error} />
        <Actions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" look="primary" isBusy={action.isPending}>
            {verb}
          </Button>
        </Actions>
      </Form>
    </Dialog>
  );
}
