import { useMutation } from '@tanstack/react-query';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { Button } from './button.tsx';
import { Actions, Dialog } from './dialog.tsx';
import { Failure } from './notice.tsx';

type ConfirmProps = Omit<ComponentProps<typeof Button>, 'children'> & {
  /** The button's word, such as "Revoke". */
  verb: string;
  /** What it is done to. */
  subject: string;
  consequence: string;
  onConfirm(): unknown;
};

/** A button for what cannot be undone. */
export function Confirm({ verb, subject, consequence, onConfirm, ...button }: ConfirmProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const action = useMutation({ mutationFn: async () => onConfirm(), onSuccess: close });
  return (
    <>
      <Button aria-label={`${verb} ${subject}`} onClick={() => setOpen(true)} {...button}>
        <span className={button.icon && 'max-sm:hidden'}>{verb}</span>
      </Button>
      {isOpen && (
        <Dialog title={`${verb} ${subject}?`} onClose={close}>
          <p className="text-left whitespace-normal">{consequence}</p>
          <Failure error={action.error} />
          <Actions>
            <Button data-focus onClick={close}>
              Cancel
            </Button>
            <Button look="danger" isBusy={action.isPending} onClick={() => action.mutate()}>
              {verb}
            </Button>
          </Actions>
        </Dialog>
      )}
    </>
  );
}
