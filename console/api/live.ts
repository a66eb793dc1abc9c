import { useEffect } from 'react';
import { createStore } from '../lib/store.ts';
import { BASE } from './client.ts';
import { nounOf, queries, refresh } from './hooks.ts';

export const isConnected = createStore(true);

/** What frequent events outdate. Any other event outdates everything. */
const OUTDATES: [event: RegExp, nounsOrOperations: string[]][] = [
  [/^audit/, ['audit.list']],
  [/^server/, ['status', 'servers', 'providers', 'logins']],
  [/^approval/, ['approvals']],
  [/^chat/, ['chat']],
];

const GATHER_MS = 100;
const RETRY_MS = 1500;
const gathered = new Set<string>();

function hear(type: string): void {
  isConnected.set(type !== 'lost');
  if (type === 'lost') return void refresh('me');
  if (gathered.size === 0) setTimeout(readAgain, GATHER_MS);
  gathered.add(type);
}

function readAgain(): void {
  const outdated = [...gathered].map((type) => OUTDATES.find(([event]) => event.test(type))?.[1]);
  gathered.clear();
  void queries.invalidateQueries({
    predicate: ({ queryKey }) =>
      outdated.some((names) => names?.some((name) => name === queryKey[0] || name === nounOf(queryKey)) ?? true),
  });
}

/** Keeps the event stream open until `signal` aborts. */
async function listen(tell: (type: string) => void, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const source = new EventSource(`${BASE}api/events`);
    source.onmessage = ({ data }) => tell(JSON.parse(data).type);
    const { promise: ended, resolve: end } = Promise.withResolvers<unknown>();
    source.onerror = end;
    signal.onabort = end;
    await ended;
    source.close();
    if (signal.aborted) return;
    tell('lost');
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** Keeps what is shown up to date. A browser allows six connections to a host, so its tabs share one stream. */
export function useLiveUpdates(): void {
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const tabs = new BroadcastChannel(BASE);
    tabs.onmessage = ({ data }) => hear(data);
    const tellAll = (type: string): void => {
      hear(type);
      tabs.postMessage(type);
    };
    if (isSecureContext) navigator.locks.request(BASE, { signal }, () => listen(tellAll, signal)).catch(() => {});
    else void listen(hear, signal);
    return () => {
      controller.abort();
      tabs.close();
    };
  }, []);
}
