import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { href } from '../lib/address.ts';
import { own } from '../lib/json.ts';
import logo from '../logo.svg';
import { Badge } from '../ui/badge.tsx';
import { Account } from './account.tsx';
import type { Screen } from './screens.ts';
import { useWaiting } from './waiting.ts';

export function Brand(): ReactNode {
  return (
    <span className="flex items-center gap-2 text-base font-semibold tracking-tight">
      <img src={logo} alt="" className="size-6" />
      Toolyard
    </span>
  );
}

interface SidebarProps {
  screens: Screen[];
  current: string;
  onLeave(): void;
  onSearch(): void;
}

export function Sidebar({ screens, current, onLeave, onSearch }: SidebarProps): ReactNode {
  const waiting: Record<string, number> = useWaiting();
  const groups = Map.groupBy(screens, ({ group }) => group ?? '');
  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col">
      <div className="flex flex-col gap-3 px-3 pt-4 pb-2">
        <div className="px-1">
          <Brand />
        </div>
        <button
          type="button"
          className="flex h-8 items-center gap-2 rounded-md border bg-page px-2 text-soft hover:text-ink max-md:hidden"
          onClick={onSearch}
        >
          <Search size={14} />
          Go to…
          <kbd className="ml-auto font-sans text-xs">{/Mac/.test(navigator.userAgent) ? '⌘K' : 'Ctrl K'}</kbd>
        </button>
      </div>
      <nav aria-label="Screens" className="flex flex-1 flex-col gap-3 overflow-y-auto px-3 py-1">
        {[...groups].map(([group, members]) => (
          <div key={group}>
            {group && <p className="mb-0.5 px-2 text-xs text-soft">{group}</p>}
            {members.map(({ id, title, icon: Icon }) => (
              <a
                key={id}
                href={href(id)}
                aria-current={id === current ? 'page' : undefined}
                onClick={onLeave}
                className="group flex h-7.5 items-center gap-2.5 rounded-md px-2 font-medium hover:bg-sunken aria-[current]:bg-accent-wash aria-[current]:text-accent"
              >
                <Icon size={15} className="text-soft group-aria-[current]:text-accent" />
                {title}
                {Boolean(own(waiting, id)) && (
                  <Badge tone="warn" className="ml-auto tabular-nums">
                    {own(waiting, id)}
                    <span className="sr-only"> waiting</span>
                  </Badge>
                )}
              </a>
            ))}
          </div>
        ))}
      </nav>
      <Account />
    </div>
  );
}
