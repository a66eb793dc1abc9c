import type { ReactNode } from 'react';
import { Group, Input } from '../ui/field.tsx';
import { Rows } from './rows.tsx';
import { useTyped } from './use-typed.ts';

type Table = Record<string, string>;

interface PairsProps {
  label: string;
  /** What one row is, such as "variable". */
  noun: string;
  hint?: ReactNode;
  example: [name: string, value: string];
  value: Table | undefined;
  onChange(table: Table | undefined): void;
}

/** A table of names and values, such as headers. */
export function Pairs({ label, noun, hint, example, value: table, onChange }: PairsProps): ReactNode {
  const [rows, setRows] = useTyped(table, (known) =>
    Object.entries(known ?? {}).map(([name, value]) => ({ name, value })),
  );

  function change(next: typeof rows): void {
    const named = next.filter(({ name }) => name.trim() !== '').map(({ name, value }) => [name.trim(), value]);
    const changed = named.length > 0 ? Object.fromEntries(named) : undefined;
    setRows(next, changed);
    onChange(changed);
  }

  return (
    <Group label={label} hint={hint}>
      <Rows noun={noun} rows={rows} blank={{ name: '', value: '' }} onChange={change}>
        {(row, set, place) => (
          <div className="grid grid-cols-[2fr_3fr] gap-2">
            <Input
              isCode
              aria-label={`Name of ${place}`}
              placeholder={example[0]}
              value={row.name}
              onChange={(name) => set({ name })}
            />
            <Input
              isCode
              aria-label={`Value of ${place}`}
              placeholder={example[1]}
              value={row.value}
              onChange={(value) => set({ value })}
            />
          </div>
        )}
      </Rows>
    </Group>
  );
}
