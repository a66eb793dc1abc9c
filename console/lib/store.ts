import { useSyncExternalStore } from 'react';
import { tryParseJson } from './json.ts';

/** State that outlives a screen. */
export interface Store<T> {
  get(): T;
  set(value: T): void;
  subscribe(listener: () => void): () => void;
}

export function createStore<T>(initial: T): Store<T> {
  const listeners = new Set<() => void>();
  let current = initial;
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

let scope = '';

/** Work is kept apart by user and workspace, so that a draft never meets another configuration. */
export function scopeKeptStores(userAndWorkspace: string): void {
  scope = userAndWorkspace;
}

/** A store that outlives a reload too. Work stays with its tab; a preference belongs to the browser. */
export function keptStore<T>(name: string, initial: T, lasts: 'tab' | 'browser' = 'tab'): Store<T> {
  const storage = lasts === 'tab' ? sessionStorage : localStorage;
  const values = new Map<string, T>();
  const changes = createStore(undefined);
  const keyNow = (): string => `toolyard ${location.pathname} ${name} ${lasts === 'tab' ? scope : ''}`;
  return {
    subscribe: changes.subscribe,
    get() {
      const key = keyNow();
      if (!values.has(key)) values.set(key, (tryParseJson(storage.getItem(key) ?? '') as T) ?? initial);
      return values.get(key) as T;
    },
    set(value) {
      const key = keyNow();
      values.set(key, value);
      storage.removeItem(key);
      try {
        if (value !== undefined) storage.setItem(key, JSON.stringify(value));
      } catch {
        // Past the quota it lives in memory only.
      }
      changes.set(undefined);
    },
  };
}

export function useStore<T>(store: Store<T>): T {
  return useSyncExternalStore(store.subscribe, store.get);
}
