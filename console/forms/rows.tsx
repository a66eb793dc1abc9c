import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../ui/button.tsx';

interface RowsProps<Row> {
  /** What one row is, such as "step". */
  noun: string;
  rows: readonly Row[];
  blank: Row;
  onChange(rows: Row[]): void;
  /** `place` names the row for a screen reader, such as "step 2". */
  children(row: Row, change: (fields: Partial<Row>) => void, place: string): ReactNode;
}

/** A list of like things that can be added, changed and removed. */
export function Rows<Row>({ noun, rows, blank, onChange, children }: RowsProps<Row>): ReactNode {
  return (
    <>
      {rows.map((row, index) => (
        <div key={index} className="flex items-start gap-1">
          <div className="min-w-0 flex-1">
            {children(row, (fields) => onChange(rows.with(index, { ...row, ...fields })), `${noun} ${index + 1}`)}
          </div>
          <IconButton
            label={`Remove ${noun} ${index + 1}`}
            icon={X}
            className="mt-0.5"
            onClick={() => onChange(rows.toSpliced(index, 1))}
          />
        </div>
      ))}
      <Button isSmall icon={Plus} className="self-start" onClick={() => onChange([...rows, blank])}>
        Add {noun}
      </Button>
    </>
  );
}
