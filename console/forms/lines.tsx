import { type ComponentProps, type ReactNode, useState } from 'react';
import { TextArea } from '../ui/field.tsx';

type LinesProps = Omit<ComponentProps<typeof TextArea>, 'value' | 'onChange'> & {
  initial: readonly string[] | undefined;
  onChange(lines: string[] | undefined): void;
};

/** A list, typed one item to a line. */
export function Lines({ initial, onChange, ...rest }: LinesProps): ReactNode {
  const [text, setText] = useState(initial?.join('\n') ?? '');
  function change(next: string): void {
    setText(next);
    const lines = next.split('\n').filter((line) => line.trim() !== '');
    onChange(lines.length > 0 ? lines : undefined);
  }
  return <TextArea isCode rows={2} className="min-h-13" value={text} onChange={change} {...rest} />;
}
