import { createElement, type ReactNode } from 'react';
import { classes } from '../lib/classes.ts';
import { count, visible } from '../lib/format.ts';

const MOST_LINES = 3000;

const LINES: Record<string, string> = {
  '+': 'bg-good-wash text-good',
  '-': 'bg-bad-wash text-bad',
  '@': 'bg-sunken text-soft',
};

function line(text: string): ReactNode {
  const sign = text.charAt(0);
  const shown = sign === '@' ? text.replace(/^@@ ?| ?@@$/g, '') : text.slice(1);
  if (sign === '@' && shown === '') return null;
  return (
    <div className={classes('flex px-3', LINES[sign])}>
      <span className="w-5 shrink-0 select-none">{sign === '@' ? '⋯' : sign}</span>
      <span className="min-w-0 whitespace-pre-wrap wrap-anywhere">{visible(shown)}</span>
    </div>
  );
}

export function UnifiedDiff({ diff }: { diff: string }): ReactNode {
  const lines = diff.trimEnd().split('\n');
  return (
    <figure aria-label="Diff" className="overflow-hidden rounded-lg border py-1 font-mono text-xs/5">
      {createElement('div', null, ...lines.slice(0, MOST_LINES).map(line))}
      {lines.length > MOST_LINES && (
        <p className="px-3 text-soft">and {count(lines.length - MOST_LINES, 'more line')}</p>
      )}
    </figure>
  );
}
