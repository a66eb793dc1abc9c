import { lazy, type ReactNode, Suspense } from 'react';
import { classes } from '../lib/classes.ts';
import type { EditorProps } from './codemirror.tsx';
import { Loading } from './states.tsx';

const CodeMirror = lazy(() => import('./codemirror.tsx').then((module) => ({ default: module.CodeMirror })));

/** A code editor, which loads when it is first shown. */
export function Editor({ className = 'h-96', ...props }: EditorProps & { className?: string }): ReactNode {
  return (
    <div
      className={classes(
        'flex min-w-0 overflow-hidden rounded-lg border border-edge bg-panel focus-within:border-accent',
        className,
      )}
    >
      <Suspense fallback={<Loading />}>
        <CodeMirror {...props} />
      </Suspense>
    </div>
  );
}
