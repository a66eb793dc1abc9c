import { type Change, diffLines, diffWordsWithSpace } from 'diff';
import { createElement, type ReactNode, useMemo } from 'react';
import { classes } from '../../lib/classes.ts';

/** Past this a comparison gives up, and shows both sides whole. */
const LIMIT = { maxEditLength: 500 };
const CELL = 'min-w-0 px-3 whitespace-pre-wrap wrap-anywhere';

/** A run of lines that both sides share, or that one side has in place of the other's. */
interface Block {
  before: string;
  after: string;
}

function blocksOf(before: string, after: string): Block[] {
  const blocks: Block[] = [];
  let changed: Block | undefined;
  for (const { value, added, removed } of diffLines(before, after, LIMIT) ?? []) {
    if (!added && !removed) {
      blocks.push({ before: value, after: value });
      changed = undefined;
      continue;
    }
    if (!changed) blocks.push({ before: '', after: '' });
    changed = blocks.at(-1) as Block;
    changed[added ? 'after' : 'before'] += value;
  }
  return blocks.length > 0 ? blocks : [{ before, after }];
}

function side(words: Change[], Mark: 'del' | 'ins'): ReactNode {
  const own = words.filter(({ added, removed }) => !(Mark === 'del' ? added : removed));
  const className = classes('rounded-xs no-underline', Mark === 'del' ? 'bg-bad/20' : 'bg-good/20');
  return createElement(
    'span',
    null,
    ...own.map(({ value, added, removed }) => (added || removed ? createElement(Mark, { className }, value) : value)),
  );
}

function row({ before, after }: Block): ReactNode {
  const isChanged = before !== after;
  const words = isChanged && before && after ? diffWordsWithSpace(before, after, LIMIT) : undefined;
  return (
    <div className="grid grid-cols-2 divide-x">
      <div className={classes(CELL, isChanged ? (before ? 'bg-bad-wash' : 'bg-sunken') : 'text-soft')}>
        {words ? side(words, 'del') : before}
      </div>
      <div className={classes(CELL, isChanged ? (after ? 'bg-good-wash' : 'bg-sunken') : 'text-soft')}>
        {words ? side(words, 'ins') : after}
      </div>
    </div>
  );
}

export function SideBySide({ before, after }: Block): ReactNode {
  const rows = useMemo(() => blocksOf(before, after).map(row), [before, after]);
  return (
    <figure
      aria-label="The trusted definition beside the held one"
      className="overflow-hidden rounded-lg border text-xs/5"
    >
      <div className="grid grid-cols-2 divide-x border-b bg-sunken font-medium *:px-3 *:py-1">
        <p>Trusted</p>
        <p>Held</p>
      </div>
      {createElement('div', { className: 'font-mono' }, ...rows)}
    </figure>
  );
}
