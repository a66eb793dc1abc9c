import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useMemo } from 'react';
import type { OutputOf } from '../../api/client.ts';
import { count, number } from '../../lib/format.ts';
import { Failure, Notice } from '../../ui/notice.tsx';
import { Card } from '../../ui/page.tsx';
import { Loading } from '../../ui/states.tsx';
import { VirtualList } from '../../ui/virtual-list.tsx';
import type { Choices } from './rows.ts';

type Compiled = OutputOf<'draft.view'>;

const keyOf = ({ name }: { name: string }): string => name;
const tokensIn = (tools: { tokens: number }[]): number => tools.reduce((sum, { tokens }) => sum + tokens, 0);

interface SummaryProps {
  compiled: UseQueryResult<Compiled>;
  choices: Choices;
  isSearched: boolean;
}

/** What clients would list after Apply, as the gateway compiles it. */
export function Summary({ compiled: { data, error }, choices, isSearched }: SummaryProps): ReactNode {
  const everything = useMemo(() => tokensIn(choices.flatMap(({ tools }) => tools)), [choices]);
  return (
    <Card title="What clients see" isFlush className="min-h-0 flex-1">
      {error && (
        <div className="overflow-y-auto p-3">
          <Failure error={error} />
        </div>
      )}
      {!error && (data ? <Listed compiled={data} everything={everything} isSearched={isSearched} /> : <Loading />)}
    </Card>
  );
}

function Listed({
  compiled,
  everything,
  isSearched,
}: {
  compiled: Compiled;
  everything: number;
  isSearched: boolean;
}): ReactNode {
  const { listed, reachable, warnings } = compiled;
  const tokens = tokensIn(listed);
  const share = everything > 0 ? Math.min(tokens / everything, 1) : 0;
  return (
    <>
      <div className="flex flex-col gap-2 border-b px-4 py-3">
        <p role="status" className="flex items-baseline justify-between gap-2 tabular-nums">
          <span className="text-base font-semibold">{count(listed.length, 'tool')}</span>
          <span title="Names, descriptions and schemas, at four characters a token">≈ {number(tokens)} tokens</span>
        </p>
        <div className="h-1.5 overflow-hidden rounded-full bg-hover">
          <div className="h-full rounded-full bg-accent-fill transition-[width]" style={{ width: `${share * 100}%` }} />
        </div>
        <p className="text-xs text-soft">
          {isSearched && `They reach ${count(reachable, 'tool')}. `}
          {tokens < everything
            ? `Listing every server whole would take ${number(everything)}.`
            : 'Estimated at four characters a token.'}
        </p>
        {warnings.length > 0 && <Notice tone="warn">{warnings.slice(0, 3).join('\n')}</Notice>}
      </div>
      {listed.length === 0 && <p className="p-4 text-soft">Tick a tool to expose it.</p>}
      <VirtualList label="Exposed names" rows={listed} keyOf={keyOf} rowHeight={24} className="my-2 max-lg:max-h-72">
        {({ name, tokens: cost }) => (
          <p className="flex h-6 items-center justify-between gap-3 px-4 text-xs">
            <span className="truncate font-mono" title={name}>
              {name}
            </span>
            <span className="text-soft tabular-nums">{number(cost)}</span>
          </p>
        )}
      </VirtualList>
    </>
  );
}
