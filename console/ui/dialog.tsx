import { X } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId, useLayoutEffect, useRef, useState } from 'react';
import { classes } from '../lib/classes.ts';
import { Button, IconButton } from './button.tsx';

/** Open for as long as it is rendered. The browser traps the focus in it, and gives the focus back. */
export function Modal({ onClose, className, ...rest }: ComponentProps<'dialog'> & { onClose(): void }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>('[data-focus]')?.focus();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      onCancel={(event) => {
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
      // A page can turn down only so many `cancel` events in a row, so Escape is taken before it becomes one.
      onKeyDown={(event) => {
        const isTaken = event.defaultPrevented || event.nativeEvent.isComposing;
        if (event.key !== 'Escape' || isTaken || document.querySelector(':popover-open')) return;
        event.preventDefault();
        onClose();
      }}
      className={classes('flex-col bg-panel text-ink shadow-float open:flex', className)}
      {...rest}
    />
  );
}

const WIDTHS = { narrow: 'w-md', medium: 'w-2xl', wide: 'w-4xl' };

interface DialogProps {
  title: string;
  width?: keyof typeof WIDTHS;
  /** Once something is typed or chosen in it, Escape and the cross ask before they discard that. */
  isForm?: boolean;
  onClose(): void;
  children: ReactNode;
}

export function Dialog({ title, width = 'narrow', isForm, onClose, children }: DialogProps): ReactNode {
  const id = useId();
  const isFilled = useRef(false);
  const [isAsking, setAsking] = useState(false);
  const dismiss = (): void => (isForm && isFilled.current ? setAsking(true) : onClose());
  return (
    <Modal
      aria-labelledby={id}
      onClose={dismiss}
      onInput={() => {
        isFilled.current = true;
      }}
      className={classes('mx-auto mt-[8vh] max-h-[84vh] max-w-[calc(100vw-1rem)] rounded-xl border', WIDTHS[width])}
    >
      <div className="flex items-center justify-between gap-3 border-b py-2.5 pr-3 pl-5">
        <h2 id={id} className="truncate text-base font-semibold">
          {title}
        </h2>
        <IconButton label="Close" icon={X} onClick={dismiss} />
      </div>
      <div className="flex flex-col gap-4 overflow-y-auto px-5 pt-4 *:shrink-0">{children}</div>
      {isAsking && (
        <Dialog title="Discard what you entered?" onClose={() => setAsking(false)}>
          <p>It has not been saved.</p>
          <Actions>
            <Button data-focus onClick={() => setAsking(false)}>
              Keep editing
            </Button>
            <Button look="danger" onClick={onClose}>
              Discard
            </Button>
          </Actions>
        </Dialog>
      )}
    </Modal>
  );
}

/** The last row of a dialog, which stays in sight while the rest scrolls. */
export function Actions({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="sticky bottom-0 z-10 -mx-5 mt-1 flex flex-wrap items-center justify-end gap-2 border-t bg-panel px-5 py-3">
      {children}
    </div>
  );
}
