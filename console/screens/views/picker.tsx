import { SearchX, Server } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { Withheld } from '../../../src/views/route.ts';
import { useRead } from '../../api/hooks.ts';
import { href } from '../../lib/address.ts';
import { count, matcherOf } from '../../lib/format.ts';
import { LinkButton } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { Checkbox, Filter } from '../../ui/field.tsx';
import { Empty } from '../../ui/states.tsx';
import { VirtualList } from '../../ui/virtual-list.tsx';
import type { ServerStatus } from '../servers/state.tsx';
import { type Choices, isExposed, keyOfTool, type ServerState, statesOf, type ToolState } from './rows.ts';
import { withServer, withTools } from './selection.ts';
import { ServerRow, tickOf } from './server-row.tsx';
import { ToolRow } from './tool-row.tsx';
import type { ViewDraft } from './view-draft.ts';

/** With more tools than this, servers start folded. */
const MOST_UNFOLDED = 80;

const SHOWN = [
  ['all', 'All'],
  ['exposed', 'Exposed'],
] as const;

const keyOf = ({ key }: ServerState | ToolState): string => key;

interface PickerProps {
  editing: ViewDraft;
  servers: ServerStatus[];
  choices: Choices;
  withheld: Withheld[] | undefined;
}

export function Picker({ editing, servers, choices, withheld }: PickerProps): ReactNode {
  const [query, setQuery] = useState('');
  const [shown, setShown] = useState<'all' | 'exposed'>('all');
  const [folds, setFolds] = useState<ReadonlyMap<string, boolean>>(new Map());
  const [opened, setOpened] = useState<string>();
  const states = useMemo(() => statesOf(servers, choices, editing.view), [servers, choices, editing.view]);
  const holds = useRead('review.list', {}).data;
  const reasons = useMemo(() => {
    const held = (holds ?? []).filter(({ kind, cause }) => kind === 'tool' && cause !== 'name');
    const all = [...(withheld ?? []), ...held.map((hold) => ({ ...hold, isHeld: true }))];
    return new Map(all.map((each) => [keyOfTool(each.server, each.tool), each]));
  }, [withheld, holds]);

  const isFiltered = query.trim() !== '' || shown !== 'all';
  // Searched apart from the ticks, so that a tick does not search again.
  const found = useMemo(() => {
    const matches = matcherOf(query);
    return new Set(
      choices.flatMap(({ server, tools }) =>
        tools.filter((tool) => matches(`${server} ${tool.exposed_name} ${tool.name} ${tool.summary}`)),
      ),
    );
  }, [choices, query]);
  const matching = useMemo(() => {
    if (!isFiltered) return states;
    const matches = matcherOf(query);
    const isWanted = (state: ToolState): boolean =>
      (shown === 'all' || isExposed(state)) && (found.has(state.tool) || matches(state.settings.name ?? ''));
    return states
      .map((server) => ({ ...server, tools: server.tools.filter(isWanted) }))
      .filter(({ tools }) => tools.length > 0);
  }, [states, found, query, shown, isFiltered]);

  const tools = useMemo(() => matching.flatMap((server) => server.tools), [matching]);
  const startsFolded = !isFiltered && tools.length > MOST_UNFOLDED;
  const rows = useMemo(
    () =>
      matching.flatMap((server) => ((folds.get(server.key) ?? startsFolded) ? [server] : [server, ...server.tools])),
    [matching, folds, startsFolded],
  );

  /** Under a filter only the tools in sight change. Otherwise servers are taken whole, with tools that they add later. */
  function tick(targets: ServerState[], isOn: boolean): void {
    editing.change((view) =>
      targets.reduce((next, { key: server, tools: own }) => {
        if (!isFiltered) return withServer(next, server, isOn);
        const names = own.filter(({ bar }) => !(bar && isOn)).map(({ tool }) => tool.name);
        return withTools(next, server, names, isOn);
      }, view),
    );
  }

  function filter(text: string): void {
    setQuery(text);
    setFolds(new Map());
  }

  if (servers.length === 0) {
    return (
      <Empty
        icon={Server}
        title="No tools to choose from"
        action={
          <LinkButton look="primary" href={href('servers')}>
            Add a server
          </LinkButton>
        }
      >
        A view picks its tools from your servers. Connect one first.
      </Empty>
    );
  }
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2 border-b px-4 py-2.5">
        <Checkbox {...tickOf(tools)} disabled={editing.isLocked} onChange={(isOn) => tick(matching, isOn)}>
          <span className="whitespace-nowrap">Select all</span>
        </Checkbox>
        <Filter
          label={`Filter ${count(
            states.reduce((sum, server) => sum + server.tools.length, 0),
            'tool',
          )}`}
          className="flex-1 basis-44 max-sm:order-last"
          value={query}
          onChange={filter}
        />
        <Choice label="Show" className="ml-auto" value={shown} options={SHOWN} onChange={setShown} />
      </div>
      {rows.length === 0 && (
        <Empty icon={SearchX} title="No tool matches">
          Try fewer words, or show all tools.
        </Empty>
      )}
      <VirtualList label="Servers and tools" rows={rows} keyOf={keyOf} rowHeight={49} className="max-lg:max-h-[70vh]">
        {(row) =>
          row.kind === 'server' ? (
            <ServerRow
              server={row}
              isFolded={folds.get(row.key) ?? startsFolded}
              isLocked={editing.isLocked}
              onFold={(isFolded) => setFolds(new Map(folds).set(row.key, isFolded))}
              onTick={(isOn) => tick([row], isOn)}
            />
          ) : (
            <ToolRow
              state={row}
              editing={editing}
              withheld={reasons.get(row.key)}
              isOpen={opened === row.key}
              onOpen={(isOpen) => setOpened(isOpen ? row.key : undefined)}
            />
          )
        }
      </VirtualList>
    </>
  );
}
