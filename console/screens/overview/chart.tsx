import { type PointerEvent, type ReactNode, useState } from 'react';
import { classes } from '../../lib/classes.ts';

const DAY_MS = 86_400_000;

interface ChartProps {
  title: string;
  total: string;
  times: Date[];
  values: number[];
  format(value: number): string;
  isBad?: boolean;
}

/** A figure over a bar for each step of time. Pointing at a bar shows its own figure. */
export function Chart({ title, total, times, values, format, isBad }: ChartProps): ReactNode {
  const [pointed, setPointed] = useState<number>();
  const peak = Math.max(...values, 0);
  const isLong = Number(times.at(-1)) - Number(times[0]) > DAY_MS / 2;
  const timeAt = (index: number): string | undefined =>
    times[index]?.toLocaleString([], { weekday: isLong ? 'short' : undefined, hour: 'numeric', minute: '2-digit' });

  function point({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPointed(Math.min(Math.floor(((clientX - left) / width) * values.length), values.length - 1));
  }

  return (
    <figure className="min-w-0 px-4 pt-3 pb-2">
      <figcaption>
        <span className="text-soft">
          {title}
          {pointed !== undefined && ` · ${timeAt(pointed)}`}
        </span>
        <span className="flex items-baseline justify-between tabular-nums">
          <span className="text-xl font-semibold">{pointed === undefined ? total : format(values[pointed] ?? 0)}</span>
          {peak > 0 && <span className="text-xs text-soft">peak {format(peak)}</span>}
        </span>
      </figcaption>
      <div
        aria-hidden
        className="mt-2 flex h-18 items-end gap-0.5"
        onPointerMove={point}
        onPointerLeave={() => setPointed(undefined)}
      >
        {values.map((value, index) => (
          <div
            key={Number(times[index])}
            className={classes(
              'min-h-0.5 flex-1 rounded-t-xs',
              value === 0 ? 'bg-line' : isBad ? 'bg-bad' : 'bg-accent-fill',
              (pointed ?? index) !== index && 'opacity-40',
            )}
            style={{ height: `${(value / (peak || 1)) * 100}%` }}
          />
        ))}
      </div>
      <p className="mt-1 flex justify-between text-xs text-soft">
        <span>{timeAt(0)}</span>
        <span>now</span>
      </p>
    </figure>
  );
}
