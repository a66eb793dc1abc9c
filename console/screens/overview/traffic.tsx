import { type ReactNode, useState } from 'react';
import { useRead } from '../../api/hooks.ts';
import { duration, number } from '../../lib/format.ts';
import { Choice } from '../../ui/choice.tsx';
import { Card } from '../../ui/page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Chart } from './chart.tsx';

const SPANS = [
  ['1h', 'Hour'],
  ['24h', 'Day'],
  ['7d', 'Week'],
] as const;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export function Traffic(): ReactNode {
  const [since, setSince] = useState<(typeof SPANS)[number][0]>('1h');
  // Polled, since counting a busy day again at each event would weigh on the gateway.
  const series = useRead(
    'audit.series',
    { since, buckets: 30 },
    { keepsLast: true, everyMs: since === '1h' ? 5000 : 60_000 },
  );
  return (
    <Card title="Traffic" isFlush actions={<Choice label="Period" value={since} options={SPANS} onChange={setSince} />}>
      <Loaded query={series}>
        {({ points }) => {
          const times = points.map(({ time }) => new Date(time));
          const calls = points.map((point) => point.calls);
          const errors = points.map((point) => point.errors);
          const means = points.map((point) => point.mean_ms ?? 0);
          const mean = sum(means.map((ms, index) => ms * (calls[index] ?? 0))) / sum(calls);
          return (
            <div className="grid max-md:divide-y md:grid-cols-3 md:divide-x">
              <Chart title="Calls" total={number(sum(calls))} times={times} values={calls} format={number} />
              <Chart title="Errors" total={number(sum(errors))} times={times} values={errors} format={number} isBad />
              <Chart
                title="Mean latency"
                total={Number.isNaN(mean) ? '–' : duration(mean)}
                times={times}
                values={means}
                format={duration}
              />
            </div>
          );
        }}
      </Loaded>
    </Card>
  );
}
