import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useCallback, useRef } from 'react';
import { classes } from '../lib/classes.ts';

interface VirtualListProps<Row> {
  label: string;
  rows: readonly Row[];
  /** Must be the same function at each render. */
  keyOf(row: NoInfer<Row>): string;
  /** A guess. Rows are measured as they appear. */
  rowHeight: number;
  /** The row that is in sight at first. */
  startsAt?: number;
  className?: string;
  children(row: Row): ReactNode;
}

/** Renders only the rows in sight, and enough beyond them for Tab to reach the next. */
export function VirtualList<Row>({
  label,
  rows,
  keyOf,
  rowHeight,
  startsAt = 0,
  className,
  children,
}: VirtualListProps<Row>): ReactNode {
  const pane = useRef<HTMLElement>(null);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => pane.current,
    estimateSize: () => rowHeight,
    getItemKey: useCallback((index: number) => keyOf(rows[index] as Row), [rows, keyOf]),
    initialOffset: Math.max(startsAt - 2, 0) * rowHeight,
    overscan: 6,
    useFlushSync: false,
  });
  return (
    <section
      ref={pane}
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      className={classes('min-h-0 overflow-y-auto -outline-offset-2', className)}
    >
      <ul className="relative" style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ key, index, start }) => (
          <li
            key={key}
            ref={virtualizer.measureElement}
            data-index={index}
            aria-posinset={index + 1}
            aria-setsize={rows.length}
            className="absolute inset-x-0"
            style={{ top: start }}
          >
            {children(rows[index] as Row)}
          </li>
        ))}
      </ul>
    </section>
  );
}
