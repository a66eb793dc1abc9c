import { printable } from '../safety/printable.ts';
import { CALL_OUTCOMES } from '../store/audit.ts';
import { BUCKETS_MS, type Series } from './metrics.ts';

const LONGEST_LABEL = 200;

type Labels = Record<string, string>;
type Sample = [labels: Labels, value: number, suffix?: string];

/** One metric in Prometheus's text format. */
export function family(name: string, type: 'counter' | 'gauge' | 'histogram', help: string, samples: Sample[]): string {
  const lines = samples.map(([labels, value, suffix = '']) => `${name}${suffix}${labelText(labels)} ${value}\n`);
  return `# HELP ${name} ${help}\n# TYPE ${name} ${type}\n${lines.join('')}`;
}

function labelText(labels: Labels): string {
  const quoted = (value: string): string => printable(value.slice(0, LONGEST_LABEL)).replace(/["\\]/g, '\\$&');
  const pairs = Object.entries(labels).map(([name, value]) => `${name}="${quoted(value)}"`);
  return pairs.length > 0 ? `{${pairs.join(',')}}` : '';
}

export function callFamilies(all: Series[]): string {
  const counts = all.flatMap(({ view, server, tool, outcomes }) =>
    CALL_OUTCOMES.flatMap((outcome, index): Sample[] =>
      outcomes[index] ? [[{ view, server, tool, outcome }, outcomes[index]]] : [],
    ),
  );
  return (
    family('toolyard_calls_total', 'counter', 'Tool calls, by how they ended.', counts) +
    family('toolyard_call_duration_seconds', 'histogram', 'How long tool calls took.', all.flatMap(histogramOf))
  );
}

function histogramOf({ view, server, tool, buckets, totalMs }: Series): Sample[] {
  const labels = { view, server, tool };
  let count = 0;
  const cumulative = buckets.map((inBucket, index): Sample => {
    const bound = BUCKETS_MS[index];
    count += inBucket;
    return [{ ...labels, le: bound === undefined ? '+Inf' : String(bound / 1000) }, count, '_bucket'];
  });
  return [...cumulative, [labels, totalMs / 1000, '_sum'], [labels, count, '_count']];
}

export function processFamilies(): string {
  const { user, system } = process.cpuUsage();
  return [
    family('process_cpu_seconds_total', 'counter', 'CPU time spent.', [[{}, (user + system) / 1e6]]),
    family('process_resident_memory_bytes', 'gauge', 'Resident memory.', [[{}, process.memoryUsage.rss()]]),
    family('process_start_time_seconds', 'gauge', 'When the process started.', [[{}, performance.timeOrigin / 1000]]),
  ].join('');
}
