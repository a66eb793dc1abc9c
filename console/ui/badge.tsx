import type { ComponentProps, ReactNode } from 'react';
import { classes } from '../lib/classes.ts';

export const TONES = {
  neutral: 'bg-hover text-soft',
  accent: 'bg-accent-wash text-accent',
  good: 'bg-good-wash text-good',
  warn: 'bg-warn-wash text-warn',
  bad: 'bg-bad-wash text-bad',
};

export type Tone = keyof typeof TONES;

export const BADGE = 'inline-flex h-5 shrink-0 items-center gap-1 whitespace-nowrap rounded px-1.5 text-xs font-medium';

export function Badge({ tone = 'neutral', className, ...rest }: ComponentProps<'span'> & { tone?: Tone }): ReactNode {
  return <span className={classes(BADGE, TONES[tone], className)} {...rest} />;
}

const DOTS: Record<Tone, string> = {
  neutral: 'bg-edge',
  accent: 'bg-accent animate-pulse',
  good: 'bg-good',
  warn: 'bg-warn',
  bad: 'bg-bad',
};

/** A state in words, with a dot for the eye. */
export function Dot({ tone, children }: { tone: Tone; children?: ReactNode }): ReactNode {
  return (
    <span className="inline-flex items-center gap-2 whitespace-nowrap">
      <span className={classes('size-2 shrink-0 rounded-full', DOTS[tone])} />
      {children}
    </span>
  );
}
