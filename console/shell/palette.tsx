import { FlaskConical, Layers, type LucideIcon, Search, Server } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { useRead } from '../api/hooks.ts';
import { useMe, useRight } from '../api/me.ts';
import { href } from '../lib/address.ts';
import { matcherOf } from '../lib/format.ts';
import { Modal } from '../ui/dialog.tsx';
import type { Screen } from './screens.ts';

const MOST_SHOWN = 14;

interface Place {
  title: string;
  kind: string;
  icon: LucideIcon;
  to: string;
}

function usePlaces(screens: Screen[]): Place[] {
  const enabled = useRight('admin');
  const { views } = useMe();
  const servers = useRead('draft.choices', {}, { enabled }).data ?? [];
  return [
    ...screens.map(({ id, title, icon }) => ({ title, icon, kind: '', to: href(id) })),
    ...views.map((view) => ({
      title: view,
      icon: Layers,
      kind: 'View',
      to: enabled ? href('views', view) : href('inspector', 'view', view),
    })),
    ...servers.map(({ server }) => ({ title: server, icon: Server, kind: 'Server', to: href('servers', server) })),
    ...servers.flatMap(({ server, tools }) =>
      tools.map(({ name }) => ({
        title: name,
        icon: FlaskConical,
        kind: server,
        to: href('inspector', 'server', server, 'tools', name),
      })),
    ),
  ];
}

/** Jumps to a screen, a view, a server or a tool by name. */
export function Palette({ screens, onClose }: { screens: Screen[]; onClose(): void }): ReactNode {
  const list = useId();
  const [query, setQuery] = useState('');
  const [active, setActive] = useState(0);
  const matches = matcherOf(query);
  const found = usePlaces(screens)
    .filter(({ title, kind }) => matches(`${title} ${kind}`))
    .slice(0, MOST_SHOWN);

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: found.length - 1 }[event.key];
    if (found.length === 0 || (step === undefined && event.key !== 'Enter')) return;
    event.preventDefault();
    if (step !== undefined) return setActive((active + step) % found.length);
    location.hash = found[active]?.to ?? location.hash;
    onClose();
  }

  return (
    <Modal
      aria-label="Go to"
      closedby="any"
      onClose={onClose}
      className="mx-auto mt-[12vh] w-lg max-w-[calc(100vw-1rem)] rounded-xl border"
    >
      <div className="flex items-center gap-2.5 border-b px-4">
        <Search size={15} className="text-soft" />
        <input
          role="combobox"
          aria-label="Go to"
          aria-expanded
          aria-controls={list}
          aria-activedescendant={found.length > 0 ? `${list}-${active}` : undefined}
          placeholder="A screen, view, server or tool"
          className="h-12 flex-1 text-base outline-none"
          value={query}
          onKeyDown={onKeyDown}
          onChange={({ target }) => {
            setQuery(target.value);
            setActive(0);
          }}
        />
      </div>
      <div id={list} role="listbox" aria-label="Places" className="overflow-y-auto p-1.5 empty:hidden">
        {found.map(({ title, kind, icon: Icon, to }, index) => (
          <a
            key={to}
            id={`${list}-${index}`}
            href={to}
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            onClick={onClose}
            className="flex h-8 items-center gap-2.5 rounded-md px-2.5 hover:bg-sunken aria-selected:bg-accent-wash"
          >
            <Icon size={15} className="shrink-0 text-soft" />
            <span className="truncate">{title}</span>
            <span className="ml-auto truncate text-xs text-soft">{kind}</span>
          </a>
        ))}
      </div>
      {found.length === 0 && <p className="p-4 text-soft">Nothing has that name. Try fewer letters.</p>}
    </Modal>
  );
}
