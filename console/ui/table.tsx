import type { ReactNode } from 'react';
import { classes } from '../lib/classes.ts';

export interface Column<Row> {
  title: string;
  cell(row: Row): ReactNode;
  /** `main` takes the room that is left. `extra` is left out on a phone. `actions` sits at the end, with a heading for screen readers only. */
  kind?: 'main' | 'extra' | 'actions';
  isNumber?: boolean;
}

interface TableProps<Row> {
  label: string;
  rows: readonly Row[];
  keyOf(row: Row): string | number;
  columns: Column<Row>[];
}

function cellClasses<Row>({ kind, isNumber }: Column<Row>): string {
  return classes(
    'px-2 first:pl-4 last:pr-4 md:px-3',
    // The last column that a phone shows.
    !kind && 'max-md:not-has-[~:not([data-extra])]:pr-4',
    kind === 'main' && 'w-full max-w-0',
    kind === 'extra' && 'max-md:hidden',
    kind === 'actions' && 'w-px whitespace-nowrap last:pr-2',
    isNumber && 'text-right whitespace-nowrap tabular-nums',
  );
}

export function Table<Row>({ label, rows, keyOf, columns }: TableProps<Row>): ReactNode {
  return (
    <table aria-label={label} className="w-full text-left">
      <thead>
        <tr className="h-8 bg-sunken text-xs text-soft">
          {columns.map((column) => (
            <th
              key={column.title}
              scope="col"
              data-extra={column.kind === 'extra' || undefined}
              className={classes(cellClasses(column), 'font-medium whitespace-nowrap')}
            >
              <span className={classes(column.kind === 'actions' && 'sr-only')}>{column.title}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={keyOf(row)} className="h-10 border-t hover:bg-page">
            {columns.map((column) => (
              <td
                key={column.title}
                data-extra={column.kind === 'extra' || undefined}
                className={classes(cellClasses(column), 'py-1.5')}
              >
                {column.kind === 'actions' ? (
                  <div className="flex justify-end gap-1">{column.cell(row)}</div>
                ) : (
                  column.cell(row)
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
