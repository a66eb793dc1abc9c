import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Code } from '../../ui/code.tsx';
import { Actions, Dialog } from '../../ui/dialog.tsx';

interface ShownOnceProps {
  title: string;
  label: string;
  text: string;
  onClose(): void;
  children: ReactNode;
}

/** A credential that was just made, and that the gateway cannot show again. */
export function ShownOnce({ title, label, text, onClose, children }: ShownOnceProps): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <Code label={label} text={text} />
      <Actions>
        <Button look="primary" onClick={onClose}>
          Done
        </Button>
      </Actions>
    </Dialog>
  );
}
