import { useEffect, useRef, useState } from 'react';
import { api, type EventOf, type InputOf, type OperationName, type OutputOf } from './client.ts';

export interface Run<Name extends OperationName> {
  state: 'running' | 'done' | 'failed' | 'stopped';
  events: EventOf<Name>[];
  result?: OutputOf<Name>;
  error?: unknown;
  ms?: number;
}

export interface Stream<Name extends OperationName> {
  /** The latest run, if there was one. */
  run: Run<Name> | undefined;
  isRunning: boolean;
  start(input: InputOf<Name>): Promise<Run<Name>>;
  stop(): void;
}

/** Events that come together are shown together. */
const BATCH_MS = 30;

/** Runs an operation that streams. Leaving the screen stops it. */
export function useStream<Name extends OperationName>(name: Name): Stream<Name> {
  const [run, setRun] = useState<Run<Name>>();
  const current = useRef<AbortController>(undefined);
  useEffect(() => () => current.current?.abort(), []);

  async function start(input: InputOf<Name>): Promise<Run<Name>> {
    current.current?.abort();
    const controller = new AbortController();
    current.current = controller;
    const started = performance.now();
    const events: EventOf<Name>[] = [];
    let batch: number | undefined;

    function show(outcome: Omit<Run<Name>, 'events'>): Run<Name> {
      clearTimeout(batch);
      batch = undefined;
      const next = { ...outcome, events: [...events], ms: performance.now() - started };
      if (current.current === controller) setRun(next);
      return next;
    }

    function onEvent(event: EventOf<Name>): void {
      events.push(event);
      batch ??= window.setTimeout(() => show({ state: 'running' }), BATCH_MS);
    }

    show({ state: 'running' });
    try {
      return show({ state: 'done', result: await api(name, input, { signal: controller.signal, onEvent }) });
    } catch (error) {
      return show(controller.signal.aborted ? { state: 'stopped' } : { state: 'failed', error });
    }
  }

  return { run, isRunning: run?.state === 'running', start, stop: () => current.current?.abort() };
}
