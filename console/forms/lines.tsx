import type { ComponentProps, ReactNode } from 'react';
import { TextArea } from '../ui/field.tsx';
import { useTyped } from './use-typed.ts';

type LinesProps = Omit<ComponentProps<typeof TextArea>, 'value' | 'onChange'> & {
  value: readonly string[] | undefined;
  onChange(lines: string[] | undefined): void;
};

/** A list, typed one item to a line. */
export function Lines({ value, onChange, ...rest }: LinesProps): ReactNode {
  const [text, setText] = useTyped(value, (lines) => lines?.join('\n') ?? '');
  function change(next: string): void {
    const filled = next.split('\n').filter((line) => line.trim() !== '');
    const lines = filled.length > 0 ? filled : undefined;
    setText(next, lines);
    onChange(lines);
  }
  return <TextArea isCode rows={2} className="min-h-13" value={text} onChange={change} {...rest} />;
}
