import { Activity as ActivityIcon, ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { InputOf } from '../../api/client.ts';
import { useRead } from '../../api/hooks.ts';
import { useMe } from '../../api/me.ts';
import { useDebounced } from '../../lib/use-debounced.ts';
import { Dot } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Filter, Input, Select } from '../../ui/field.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { AuditTable, OUTCOME_TONES } from './audit-table.tsx';

const PAGE = 50;

const KINDS = [
  ['', 'Calls and decisions'],
  ['call', 'Calls'],
  ['approval', 'Approvals'],
  ['review', 'Reviews'],
  ['admin', 'Admin actions'],
  ['all', 'Everything'],
] as const;

const AGES = [
  ['', 'Any time'],
  ['15m', 'Last 15 minutes'],
  ['1h', 'Last hour'],
  ['24h', 'Last day'],
  ['7d', 'Last week'],
] as const;

type Filters = Partial<Record<'tool' | 'user' | 'server' | 'view' | 'outcome' | 'kind' | 'since', string>>;

/** Pages go by row id, so the thousandth costs what the first does. */
export function Activity(): ReactNode {
  const { views } = useMe();
  const servers = useRead('status.get', {}).data?.servers.map(({ name }) => name) ?? [];
  const [filters, setFilters] = useState<Filters>({});
  /** The id that each page so far is older than. With none, the newest rows show live. */
  const [cursors, setCursors] = useState<number[]>([]);
  const [isPaused, setPaused] = useState(false);
  const typed = { tool: useDebounced(filters.tool), user: useDebounced(filters.user) };
  const settled = { ...filters, ...typed } as InputOf<'audit.list'>;
  const audit = useRead('audit.list', { ...settled, limit: PAGE, before: cursors.at(-1) }, { keepsLast: true });
  const rows = audit.data ?? [];
  const isLive = cursors.length === 0;

  function bound(key: keyof Filters): { value: string; onChange(text: string): void } {
    return {
      value: filters[key] ?? '',
      onChange(text) {
        setFilters({ ...filters, [key]: text.trim() || undefined });
        resume();
      },
    };
  }

  function resume(): void {
    setCursors([]);
    setPaused(false);
  }

  function pause(): void {
    setCursors([(rows[0]?.id ?? 0) + 1]);
    setPaused(true);
  }

  const actions = (
    <>
      <span className="mr-2 text-soft">
        <Dot tone={isLive ? 'good' : 'neutral'}>{isLive ? 'Live' : 'Paused'}</Dot>
      </span>
      <Button icon={isLive ? Pause : Play} onClick={isLive ? pause : resume}>
        {isLive ? 'Pause' : 'Resume'}
      </Button>
    </>
  );
  return (
    <Page title="Activity" lead="The audit log: who called what, and how it ended." actions={actions}>
      <div className="grid grid-cols-2 gap-2 md:grid-cols-4 xl:grid-cols-[3fr_2fr_2fr_2fr_2fr_3fr_2fr]">
        <Filter label="Exact tool name" className="max-xl:col-span-2" {...bound('tool')} />
        <Input aria-label="User" placeholder="User" {...bound('user')} />
        <Select<string> aria-label="Server" options={[['', 'Any server'], ...servers]} {...bound('server')} />
        <Select<string> aria-label="View" options={[['', 'Any view'], ...views]} {...bound('view')} />
        <Select<string>
          aria-label="Outcome"
          options={[['', 'Any outcome'], ...Object.keys(OUTCOME_TONES)]}
          {...bound('outcome')}
        />
        <Select<string> aria-label="Kind" options={KINDS} {...bound('kind')} />
        <Select<string> aria-label="Age" options={AGES} {...bound('since')} />
      </div>
      <Loaded query={audit}>
        {() => (
          <Card isFlush className={audit.isPlaceholderData ? 'cursor-progress opacity-70' : undefined}>
            {rows.length > 0 ? (
              <AuditTable rows={rows} />
            ) : (
              <Empty icon={ActivityIcon} title="Nothing to show">
                {Object.values(filters).some(Boolean)
                  ? 'No row matches. Clear a filter.'
                  : 'Call a tool from a client or the Inspector, and it appears here.'}
              </Empty>
            )}
          </Card>
        )}
      </Loaded>
      {(rows.length === PAGE || !isLive) && (
        <div className="flex justify-end gap-2">
          <Button
            icon={ChevronLeft}
            disabled={cursors.length <= Number(isPaused)}
            onClick={() => setCursors(cursors.slice(0, -1))}
          >
            Newer
          </Button>
          <Button
            disabled={rows.length < PAGE}
            isBusy={audit.isPlaceholderData}
            onClick={() => setCursors([...cursors, rows.at(-1)?.id ?? 0])}
          >
            Older <ChevronRight size={14} />
          </Button>
        </div>
      )}
    </Page>
  );
}
