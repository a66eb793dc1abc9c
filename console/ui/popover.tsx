import { type ComponentProps, type ReactNode, type ToggleEvent, useId, useLayoutEffect, useRef, useState } from 'react';

const GAP = 6;

/** A button that opens a note beside itself. The browser closes it on Escape or a click elsewhere. */
export function Popover({ note, ...button }: ComponentProps<'button'> & { note: ReactNode }): ReactNode {
  const id = useId();
  const anchor = useRef<HTMLButtonElement>(null);
  const panel = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);

  useLayoutEffect(() => {
    if (!isOpen || !anchor.current || !panel.current) return;
    const { left, top, bottom } = anchor.current.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height, style } = panel.current;
    style.left = `${Math.max(GAP, Math.min(left, innerWidth - width - GAP))}px`;
    style.top = `${bottom + GAP + height < innerHeight ? bottom + GAP : Math.max(GAP, top - GAP - height)}px`;
  }, [isOpen]);

  return (
    <>
      <button type="button" ref={anchor} popoverTarget={id} {...button} />
      <div
        id={id}
        ref={panel}
        popover="auto"
        onToggle={({ newState }: ToggleEvent) => setOpen(newState === 'open')}
        className="fixed inset-auto w-80 max-w-[calc(100vw-1rem)] rounded-lg border bg-panel p-3 text-sm font-normal whitespace-normal text-ink shadow-float empty:invisible"
      >
        {isOpen && note}
      </div>
    </>
  );
}
