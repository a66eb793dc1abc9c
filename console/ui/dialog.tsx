import { X } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { classes } from '../lib/classes.ts';
import { IconButton } from './button.tsx';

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
      className={classes('flex-col bg-panel text-ink shadow-float open:flex', className)}
      {...rest}
    />
  );
}

const WIDTHS = { narrow: 'w-md', medium: 'w-2xl', wide: 'w-4xl' };

interface DialogProps {
  title: string;
  width?: keyof typeof WIDTHS;
  onClose(): void;
  children: ReactNode;
}

export function Dialog({ title, width = 'narrow', onClose, children }: DialogProps): ReactNode {
  const id = useId();
  return (
    <Modal
      aria-labelledby={id}
      onClose={onClose}
      className={classes('mx-auto mt-[8vh] max-h-[84vh] max-w-[calc(100vw-1rem)] rounded-xl border', WIDTHS[width])}
    >
      <div className="flex items-center justify-between gap-3 border-b py-2.5 pr-3 pl-5">
        <h2 id={id} className="truncate text-base font-semibold">
          {title}
        </h2>
        <IconButton label="Close" icon={X} onClick={onClose} />
      </div>
      <div className="flex flex-col gap-4 overflow-y-auto px-5 pt-4 *:shrink-0">{children}</div>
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
