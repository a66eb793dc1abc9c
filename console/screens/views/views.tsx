import { Layers, Plus } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { asJson } from '../../api/client.ts';
import { useRead } from '../../api/hooks.ts';
import type { Editable } from '../../draft/draft.ts';
import { LockNotice, WithDraft } from '../../draft/with-draft.tsx';
import { go, href } from '../../lib/address.ts';
import { own, setSparse } from '../../lib/json.ts';
import { useDebounced } from '../../lib/use-debounced.ts';
import type { ScreenProps } from '../../shell/screens.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { CopyButton } from '../../ui/code.tsx';
import { Select } from '../../ui/field.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { endpointOf } from '../overview/snippets.ts';
import { Composites } from './composites.tsx';
import { NewView } from './new-view.tsx';
import { Picker } from './picker.tsx';
import { Rules } from './rules.tsx';
import { viewsIn, withView } from './selection.ts';
import { ViewSettings } from './settings.tsx';
import { Summary } from './summary.tsx';
import type { ViewDraft } from './view-draft.ts';

export function Views({ path: [name] }: ScreenProps): ReactNode {
  return <WithDraft>{(draft) => <ViewsPage draft={draft} wanted={name} />}</WithDraft>;
}

function ViewsPage({ draft, wanted }: { draft: Editable; wanted: string | undefined }): ReactNode {
  const [isAdding, setAdding] = useState(false);
  const names = Object.keys(viewsIn(draft.config));
  const name = wanted || (names.includes('default') ? 'default' : (names[0] ?? ''));
  const exists = names.includes(name);
  const lead = exists && (
    <span className="flex items-center gap-1">
      <span className="shrink-0 max-sm:hidden">Clients connect to</span>{' '}
      <code className="truncate text-ink">{endpointOf(name)}</code>
      <CopyButton text={endpointOf(name)} label="the endpoint" />
    </span>
  );
  const actions = (
    <>
      <Select
        aria-label="View"
        className="w-48! font-medium"
        value={name}
        options={exists ? names : [name, ...names]}
        onChange={(next) => go('views', next)}
      />
      <Button icon={Plus} disabled={draft.isLocked} onClick={() => setAdding(true)}>
        New view
      </Button>
    </>
  );
  return (
    <Page title="Views" lead={lead} actions={actions} fills>
      <LockNotice draft={draft} />
      {exists ? (
        <ViewPanes key={name} draft={draft} name={name} />
      ) : (
        <Empty
          icon={Layers}
          title={`There is no view named ${name}`}
          action={<LinkButton href={href('views')}>Show the views</LinkButton>}
        >
          It may have been removed, or its draft discarded.
        </Empty>
      )}
      {isAdding && <NewView draft={draft} onClose={() => setAdding(false)} />}
    </Page>
  );
}

function ViewPanes({ draft, name }: { draft: Editable; name: string }): ReactNode {
  const { config, isLocked, edit } = draft;
  const [tab, setTab] = useState<'tools' | 'composites' | 'settings'>('tools');
  const running = useRead('status.get', {}).data?.servers;
  const choices = useRead('draft.choices', {});
  const [served, drafted] = [draft.served.config.mcp_servers, config.mcp_servers];
  const [servers, offered] = useMemo(() => {
    const stays = (server: string): boolean => own(drafted, server) !== undefined || !own(served, server);
    return [running?.filter((each) => stays(each.name)), choices.data?.filter((each) => stays(each.server)) ?? []];
  }, [running, choices.data, served, drafted]);
  const settled = useDebounced(config, 150);
  const compiled = useRead('draft.view', { config: asJson(settled), view: name }, { keepsLast: true });
  const view = useMemo(() => own(viewsIn(config), name) ?? {}, [config, name]);

  const change: ViewDraft['change'] = (next) => edit((now) => withView(now, name, next(own(viewsIn(now), name) ?? {})));
  const set: ViewDraft['set'] = (path, value) => change((now) => setSparse(now, path, value) ?? {});
  // The status lacks the servers that the draft adds, and the draft lacks the providers in files.
  const names = new Set([...(servers?.map((each) => each.name) ?? []), ...Object.keys(config.mcp_servers ?? {})]);
  const editing: ViewDraft = { name, view, isLocked, change, set, servers: [...names] };
  const composites = Object.keys(view.composite_tools ?? {}).length;
  const tabs = [
    ['tools', 'Tools'],
    ['composites', composites > 0 ? `Composites (${composites})` : 'Composites'],
    ['settings', 'Settings'],
  ] as const;

  return (
    <div className="grid min-h-0 flex-1 grid-cols-1 gap-4 lg:grid-cols-[minmax(0,1fr)_18rem] lg:grid-rows-1">
      <Card isFlush>
        <Choice
          look="tabs"
          label="Part of the view"
          className="px-4 pt-1"
          value={tab}
          options={tabs}
          onChange={setTab}
        />
        <Loaded query={choices}>
          {() => (
            <>
              {tab === 'tools' && servers && (
                <Picker editing={editing} servers={servers} choices={offered} withheld={compiled.data?.withheld} />
              )}
              {tab === 'composites' && <Composites editing={editing} choices={offered} />}
              {tab === 'settings' && <ViewSettings editing={editing} draft={draft} />}
            </>
          )}
        </Loaded>
      </Card>
      <div className="flex min-h-0 flex-col gap-4">
        <Rules editing={editing} />
        <Summary compiled={compiled} choices={offered} isSearched={(view.exposure_mode ?? 'direct') !== 'direct'} />
      </div>
    </div>
  );
}
