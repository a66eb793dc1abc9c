import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from '../lib/classes.ts';
import { messageOf } from '../lib/format.ts';
import { TONES, type Tone } from './badge.tsx';

const ICONS = { neutral: Info, accent: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };

interface NoticeProps {
  tone?: Tone;
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone = 'neutral', action, children }: NoticeProps): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div
      role={tone === 'bad' ? 'alert' : 'status'}
      className={classes('flex flex-wrap items-center gap-x-3 gap-y-2 rounded-lg px-3 py-2', TONES[tone])}
    >
      <div className="flex min-w-0 flex-1 basis-56 gap-2">
        <Icon size={15} className="mt-0.5 shrink-0" />
        <div className="min-w-0 whitespace-pre-wrap wrap-anywhere text-ink">{children}</div>
      </div>
      {action}
    </div>
  );
}

export function Failure({ error, action }: { error: unknown; action?: ReactNode }): ReactNode {
  if (!error) return null;
  return (
    <Notice tone="bad" action={action}>
      {messageOf(error)}
    </Notice>
  );
}
