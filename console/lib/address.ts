import { useSyncExternalStore } from 'react';

// A page is a fragment such as `#/servers/files`, so the console works under any prefix, and links are plain links.

export function href(...parts: string[]): string {
  return `#/${parts.map(encodeURIComponent).join('/')}`;
}

export function go(...parts: string[]): void {
  location.hash = href(...parts);
}

function subscribe(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

export function usePath(): string[] {
  const fragment = useSyncExternalStore(subscribe, () => location.hash);
  try {
    return fragment.slice(2).split('/').map(decodeURIComponent);
  } catch {
    return [fragment];
  }
}
