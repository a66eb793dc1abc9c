import type { ReactNode } from 'react';
import type { Run } from '../../api/use-stream.ts';
import { count, duration, visible } from '../../lib/format.ts';
import { Code } from '../../ui/code.tsx';
import { Failure, Notice } from '../../ui/notice.tsx';
import { Progress } from '../../ui/states.tsx';

const MOST_NAMES = 12;

const bringIntoSight = (element: HTMLElement | null): void => void element?.scrollIntoView({ block: 'center' });

export function ProbeResult({ run }: { run: Run<'servers.probe'> | undefined }): ReactNode {
  if (!run) return null;
  const { state, result, error } = run;
  const names = result?.tools.slice(0, MOST_NAMES).map(({ name }) => visible(name)) ?? [];
  return (
    <div key={state} ref={bringIntoSight} className="flex flex-col gap-2">
      {state === 'running' && <Progress>Starting it on its own, and listing its tools…</Progress>}
      <Failure error={error ?? (result?.ok === false && result.reason)} />
      {result?.ok && (
        <Notice tone="good">
          Connected over {result.transport} in {duration(result.ms)}, with {count(result.tools.length, 'tool')}.
          <code className="block text-soft">
            {[...names, ...(result.tools.length > MOST_NAMES ? ['…'] : [])].join(', ')}
          </code>
        </Notice>
      )}
      {result?.ok === false && result.log.length > 0 && (
        <Code label="log" className="max-h-40" text={result.log.join('\n')} follows />
      )}
    </div>
  );
}
