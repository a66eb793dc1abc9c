import type { ReactNode } from 'react';
import { createStore, useStore } from '../lib/store.ts';

const UNITS = [
  ['year', 31_536_000_000],
  ['month', 2_592_000_000],
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

const relative = new Intl.RelativeTimeFormat('en', { style: 'long' });
const ticks = createStore(0);
setInterval(() => ticks.set(ticks.get() + 1), 15_000);

/** "3 minutes ago", with the exact time on hover. */
export function Time({ at }: { at: string | number | null }): ReactNode {
  useStore(ticks);
  if (at === null) return <span className="text-soft">Never</span>;
  const date = new Date(at);
  const ahead = date.getTime() - Date.now();
  const [unit, ms] = UNITS.find(([, length]) => Math.abs(ahead) >= length) ?? [];
  const near = ahead > 5000 ? 'within a minute' : 'just now';
  return (
    <time dateTime={date.toISOString()} title={date.toLocaleString()} className="whitespace-nowrap">
      {unit && ms ? relative.format(Math.round(ahead / ms), unit) : near}
    </time>
  );
}
