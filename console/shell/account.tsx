import { LogOut, Monitor, Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../api/hooks.ts';
import { useMe } from '../api/me.ts';
import { capitalized } from '../lib/format.ts';
import { keptStore, useStore } from '../lib/store.ts';
import { IconButton } from '../ui/button.tsx';
import { Select } from '../ui/field.tsx';
import { Failure } from '../ui/notice.tsx';

const THEMES = {
  system: { icon: Monitor, next: 'light' },
  light: { icon: Sun, next: 'dark' },
  dark: { icon: Moon, next: 'system' },
} as const;

const themeStore = keptStore<keyof typeof THEMES>('theme', 'system', 'browser');

function showTheme(): void {
  document.documentElement.dataset.theme = themeStore.get();
}

showTheme();
themeStore.subscribe(showTheme);

export function Account(): ReactNode {
  const { user, rights, workspace, workspaces } = useMe();
  const theme = useStore(themeStore);
  const switching = useAction('me.switch_workspace', () => location.reload());
  const signOut = useAction('me.sign_out', () => {
    sessionStorage.clear();
    location.replace('signin');
  });
  const right = (['operator', 'admin'] as const).find((each) => rights.includes(each)) ?? 'member';
  return (
    <div className="flex flex-col gap-2 border-t p-3">
      <Failure error={switching.error ?? signOut.error} />
      {workspaces.length > 1 && (
        <Select
          aria-label="Workspace"
          value={workspace}
          options={workspaces}
          onChange={(next) => switching.mutate({ workspace: next })}
        />
      )}
      <div className="flex items-center">
        <p className="min-w-0 flex-1 pl-1 leading-4">
          <span className="block truncate font-medium">{user}</span>
          <span className="text-xs text-soft">{capitalized(right)}</span>
        </p>
        <IconButton
          label={`Theme: ${theme}`}
          icon={THEMES[theme].icon}
          onClick={() => themeStore.set(THEMES[theme].next)}
        />
        <IconButton label="Sign out" icon={LogOut} isBusy={signOut.isPending} onClick={() => signOut.mutate({})} />
      </div>
    </div>
  );
}
