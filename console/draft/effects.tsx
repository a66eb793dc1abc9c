import type { ReactNode } from 'react';
import type { OutputOf } from '../api/client.ts';
import { capitalized, count } from '../lib/format.ts';
import { Badge, type Tone } from '../ui/badge.tsx';
import { UnifiedDiff } from '../ui/diff.tsx';
import { Notice } from '../ui/notice.tsx';
import { Facts } from '../ui/page.tsx';

type Preview = OutputOf<'config.preview'>;

const MOST_NAMES = 12;

function Names({ names, sign, tone }: { names: string[]; sign: string; tone: Tone }): ReactNode {
  return (
    <>
      {names.slice(0, MOST_NAMES).map((name) => (
        <Badge key={name} tone={tone} className="max-w-full font-mono font-normal">
          <span className="truncate">
            {sign} {name}
          </span>
        </Badge>
      ))}
      {names.length > MOST_NAMES && <Badge tone={tone}>and {names.length - MOST_NAMES} more</Badge>}
    </>
  );
}

function ViewEffect({ view }: { view: Preview['views'][number] }): ReactNode {
  if (view.kind === 'removed') return 'Removed. Its clients lose their endpoint.';
  return (
    <div className="flex flex-wrap items-center gap-1">
      <span className="mr-1">{count(view.tools, 'tool')}</span>
      <Names names={view.added} sign="+" tone="good" />
      <Names names={view.changed} sign="~" tone="warn" />
      <Names names={view.removed} sign="−" tone="bad" />
      {view.unknown_servers.length > 0 && (
        <span className="text-soft">and those of {view.unknown_servers.join(', ')}, once connected</span>
      )}
    </div>
  );
}

/** What a change does to servers and to each view's tools, and its diff. */
export function Effects({ preview }: { preview: Preview }): ReactNode {
  const { summary, servers, diff } = preview;
  const starting = [...servers.started, ...servers.restarted];
  // A server that was already down is no effect of this change.
  const views = preview.views.filter(
    ({ kind, added, removed, changed, warnings, unknown_servers }) =>
      kind !== 'changed' ||
      [added, removed, changed, warnings].some((list) => list.length > 0) ||
      unknown_servers.some((server) => starting.includes(server)),
  );
  const warnings = views.flatMap((view) => view.warnings);
  return (
    <>
      <p className="font-medium">{capitalized(summary)}</p>
      <Facts
        facts={{
          Starts: servers.started.join(', '),
          Restarts: servers.restarted.join(', '),
          Stops: servers.stopped.join(', '),
          ...Object.fromEntries(views.map((view) => [`View ${view.name}`, <ViewEffect key={view.name} view={view} />])),
        }}
      />
      {warnings.length > 0 && <Notice tone="warn">{warnings.join('\n')}</Notice>}
      {diff && <UnifiedDiff diff={diff} />}
    </>
  );
}
