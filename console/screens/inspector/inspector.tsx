import { FlaskConical, SearchX } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useRead } from '../../api/hooks.ts';
import { useMe, useRight } from '../../api/me.ts';
import { go, href } from '../../lib/address.ts';
import { matcherOf, number, visible } from '../../lib/format.ts';
import type { ScreenProps } from '../../shell/screens.ts';
import { Choice } from '../../ui/choice.tsx';
import { Filter, Select } from '../../ui/field.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { VirtualList } from '../../ui/virtual-list.tsx';
import { type Item, itemsOf, type Listing, SHELVES, type Target } from './items.ts';
import { Trial } from './trial.tsx';

const keyOf = ({ name }: Item): string => name;

/** Its address is `#/inspector/view|server/NAME/SHELF/ITEM`. */
export function Inspector({ path: [kind, name, shelf, item] }: ScreenProps): ReactNode {
  const { views } = useMe();
  const isAdmin = useRight('admin');
  const servers =
    useRead('status.get', {}, { enabled: isAdmin }).data?.servers.filter(({ state }) => state !== 'disabled') ?? [];
  const [rules, setRules] = useState<string>();
  const usual = views.includes('default') ? 'default' : (views[0] ?? 'default');
  const server = kind === 'server' ? name : undefined;
  const view = (server === undefined ? name : rules) ?? usual;
  const place = server === undefined ? ['view', view] : ['server', server];
  const listing = useRead('inspect.list', { view, server });
  const options = [
    ...views.map((each) => [`view/${each}`, `View: ${each}`] as const),
    ...servers.map((each) => [`server/${each.name}`, `Server: ${each.name}`] as const),
  ];
  const actions = (
    <>
      <Select<string>
        aria-label="Inspect"
        className="w-42! font-medium sm:w-56!"
        value={place.join('/')}
        options={options}
        onChange={(next) => go('inspector', ...next.split(/\/(.*)/s, 2))}
      />
      {server !== undefined && views.length > 1 && (
        <Select
          aria-label="Under the rules of"
          className="w-44!"
          value={view}
          options={views.map((each) => [each, `Rules of ${each}`] as const)}
          onChange={setRules}
        />
      )}
    </>
  );
  return (
    <Page
      title="Inspector"
      lead="Calls made here are real: they are governed and audited like any client's."
      actions={actions}
      fills
    >
      <Loaded query={listing}>
        {(listed) => (
          <Panes
            key={place.join('/')}
            listing={listed}
            target={{ view, server }}
            place={['inspector', ...place]}
            shelf={shelf}
            item={item}
          />
        )}
      </Loaded>
    </Page>
  );
}

interface PanesProps {
  listing: Listing;
  target: Target;
  place: string[];
  shelf: string | undefined;
  item: string | undefined;
}

function Panes({ listing, target, place, ...wanted }: PanesProps): ReactNode {
  const [query, setQuery] = useState('');
  const items = useMemo(() => itemsOf(listing), [listing]);
  const shelf = SHELVES.find((each) => each === wanted.shelf) ?? 'tools';
  const found = useMemo(() => {
    const matches = matcherOf(query);
    return items[shelf].filter(({ name, description }) => matches(`${name} ${description}`));
  }, [items, shelf, query]);
  const chosen = items[shelf].find(({ name }) => name === wanted.item) ?? items[shelf][0];
  const tabs = SHELVES.map((each) => {
    const label = (
      <>
        <span className="capitalize">{each}</span>{' '}
        <span className="text-xs font-normal text-soft">{number(items[each].length)}</span>
      </>
    );
    return [each, label] as const;
  });
  return (
    <div className="grid min-h-0 flex-1 grid-cols-1 gap-4 lg:grid-cols-[20rem_minmax(0,1fr)] lg:grid-rows-1">
      <Card isFlush>
        <Choice
          look="tabs"
          label="Kind"
          className="px-4 pt-1"
          value={shelf}
          options={tabs}
          onChange={(next) => go(...place, next)}
        />
        <Filter label={`Filter ${shelf}`} className="m-2" value={query} onChange={setQuery} />
        {found.length === 0 && query !== '' && (
          <Empty icon={SearchX} title="Nothing matches">
            Try fewer words.
          </Empty>
        )}
        <VirtualList
          key={shelf}
          label={`The ${shelf}`}
          rows={found}
          keyOf={keyOf}
          rowHeight={48}
          startsAt={chosen && found.indexOf(chosen)}
          className="px-2 pb-2 max-lg:max-h-64"
        >
          {({ name, description }) => (
            <a
              href={href(...place, shelf, name)}
              aria-current={name === chosen?.name || undefined}
              className="group flex h-12 flex-col justify-center rounded-md px-2.5 text-xs -outline-offset-2 hover:bg-sunken aria-[current]:bg-accent-wash"
            >
              <span className="truncate font-mono font-medium group-aria-[current]:text-accent">{visible(name)}</span>
              <span className="truncate text-soft">{description.slice(0, 200)}</span>
            </a>
          )}
        </VirtualList>
      </Card>
      {chosen ? (
        <Trial key={`${target.view} ${shelf} ${chosen.name}`} item={chosen} target={target} />
      ) : (
        <Card>
          <Empty icon={FlaskConical} title={`No ${shelf} here`}>
            {shelf === 'tools'
              ? 'Connect a server, or tick some tools in Views.'
              : `A view shows the ${shelf} only of servers that it includes whole.`}
          </Empty>
        </Card>
      )}
    </div>
  );
}
