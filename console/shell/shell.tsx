import { Compass, Menu, Search, WifiOff } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { isConnected, useLiveUpdates } from '../api/live.ts';
import { useMe } from '../api/me.ts';
import { DraftBar } from '../draft/draft-bar.tsx';
import { href, usePath } from '../lib/address.ts';
import { useStore } from '../lib/store.ts';
import { IconButton, LinkButton } from '../ui/button.tsx';
import { Modal } from '../ui/dialog.tsx';
import { Empty } from '../ui/states.tsx';
import { Toasts } from '../ui/toast.tsx';
import { Boundary } from './boundary.tsx';
import { Palette } from './palette.tsx';
import { SCREENS } from './screens.ts';
import { Brand, Sidebar } from './sidebar.tsx';
import { useApprovalAlerts, useWaiting } from './waiting.ts';

function useShortcuts(openPalette: (isOpen: true) => void): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const isTyping = (event.composedPath()[0] as Element).matches(
        'input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable]',
      );
      const filter = document.querySelector<HTMLElement>('main input[type=search]');
      if (event.key === 'k' && (event.metaKey || event.ctrlKey)) openPalette(true);
      else if (event.key === '/' && !isTyping && filter) filter.focus();
      else return;
      event.preventDefault();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [openPalette]);
}

export function Shell(): ReactNode {
  const [id = '', ...path] = usePath();
  const { rights } = useMe();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const [isPaletteOpen, setPaletteOpen] = useState(false);
  const main = useRef<HTMLElement>(null);
  const screens = SCREENS.filter(({ right }) => rights.includes(right));
  const Screen = screens.find((screen) => screen.id === id)?.component ?? NoScreen;
  useLiveUpdates();
  useApprovalAlerts();
  useShortcuts(setPaletteOpen);

  const sidebar = (
    <Sidebar screens={screens} current={id} onLeave={() => setMenuOpen(false)} onSearch={() => setPaletteOpen(true)} />
  );
  return (
    <div className="flex h-dvh max-md:flex-col">
      <button
        type="button"
        className="fixed -top-20 left-2 z-50 rounded-md border bg-panel px-3 py-2 focus:top-2"
        onClick={() => main.current?.focus()}
      >
        Skip to the content
      </button>
      <aside className="flex w-54 shrink-0 border-r bg-panel max-md:hidden">{sidebar}</aside>
      <header className="flex h-12 shrink-0 items-center gap-2 border-b bg-panel px-3 md:hidden">
        <MenuButton onClick={() => setMenuOpen(true)} />
        <Brand />
        <IconButton label="Go to…" icon={Search} className="ml-auto" onClick={() => setPaletteOpen(true)} />
      </header>
      <div className="flex min-h-0 min-w-0 flex-1 flex-col">
        <LostConnection />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <main key={id} ref={main} tabIndex={0} className="relative min-h-0 flex-1 overflow-y-auto outline-none">
          <Boundary>
            <Screen path={path} />
          </Boundary>
        </main>
        <DraftBar />
      </div>
      {isMenuOpen && (
        <Modal aria-label="Menu" closedby="any" className="h-dvh max-h-none w-64" onClose={() => setMenuOpen(false)}>
          {sidebar}
        </Modal>
      )}
      {isPaletteOpen && <Palette screens={screens} onClose={() => setPaletteOpen(false)} />}
      <Toasts />
    </div>
  );
}

/** On a phone the sidebar's counts are out of sight, so a dot stands for them. */
function MenuButton({ onClick }: { onClick(): void }): ReactNode {
  const isAnyWaiting = Object.values(useWaiting()).some((count) => count > 0);
  return (
    <span className="relative flex">
      <IconButton label="Menu" icon={Menu} onClick={onClick} />
      {isAnyWaiting && (
        <span
          role="img"
          aria-label="Something waits for you"
          className="absolute top-0.5 right-0.5 size-2 rounded-full bg-warn"
        />
      )}
    </span>
  );
}

function LostConnection(): ReactNode {
  if (useStore(isConnected)) return null;
  return (
    <p role="status" className="flex items-center justify-center gap-2 bg-warn-wash px-4 py-1.5 text-warn">
      <WifiOff size={14} className="shrink-0" />
      The gateway does not answer. Reconnecting… Your unapplied changes are kept.
    </p>
  );
}

function NoScreen(): ReactNode {
  return (
    <Empty icon={Compass} title="Nothing is here" action={<LinkButton href={href()}>Go to the overview</LinkButton>}>
      There is no such page, or it needs a right that you do not have.
    </Empty>
  );
}
