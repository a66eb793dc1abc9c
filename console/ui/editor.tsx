import type { ReactNode } from 'react';
import { classes } from '../lib/classes.ts';
import type { EditorProps } from './codemirror.tsx';
import { later } from './later.tsx';

const CodeMirror = later(async () => (await import('./codemirror.tsx')).CodeMirror);

/** A code editor, which loads when it is first shown. */
export function Editor({ className = 'h-96', ...props }: EditorProps & { className?: string }): ReactNode {
  return (
    <div
      className={classes(
        'flex min-w-0 overflow-hidden rounded-lg border border-edge bg-panel focus-within:border-accent',
        className,
      )}
    >
      <CodeMirror {...props} />
    </div>
  );
}
