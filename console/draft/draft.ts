import type { UseQueryResult } from '@tanstack/react-query';
import type { Config } from '../../src/config/schema.ts';
import { asJson, type InputOf, type OutputOf } from '../api/client.ts';
import { useRead } from '../api/hooks.ts';
import { isFields, isSame, keysOf, own } from '../lib/json.ts';
import { createStore, keptStore, useStore } from '../lib/store.ts';

export type Served = OutputOf<'config.get'>;

/** Edits that are not applied yet. Every screen edits this one draft, and only Apply sends it. */
export interface Draft {
  /** The revision that it was begun on, and that revision's configuration. */
  revision: number;
  base: Config;
  config: Config;
  /** What was typed in the editor. While it is there it is what Apply sends, and `config` follows it. */
  typed?: { text: string; format: 'yaml' | 'json'; isRead: boolean };
}

export const draftStore = keptStore<Draft | undefined>('draft', undefined);

/** Whether the dialog with the diff and Apply is open. */
export const isReviewing = createStore(false);

export interface Editable {
  /** The configuration as it would be after Apply. */
  config: Config;
  served: Served;
  /** Whether the screens may not edit it: a file rules, or the editor holds text that cannot be read. */
  isLocked: boolean;
  edit(change: (config: Config) => Config): void;
}

export function useServed(): UseQueryResult<Served> {
  return useRead('config.get', {});
}

export function useDraft(served: Served): Editable {
  const draft = useStore(draftStore);
  return {
    served,
    config: draft?.config ?? served.config,
    isLocked: served.file !== null || draft?.typed?.isRead === false,
    edit(change) {
      const { revision, base, config } = draftOn(served);
      const edited = change(config);
      draftStore.set(isSame(edited, base) ? undefined : { revision, base, config: edited });
    },
  };
}

export function draftOn({ revision, config }: Served): Draft {
  return draftStore.get() ?? { revision, base: config, config };
}

export function proposalOf({ typed, config, revision }: Draft): InputOf<'config.preview'> {
  return { ...(typed ? { text: typed.text } : { config: asJson(config) }), base_revision: revision };
}

/** The names of the servers, views and other keys that the draft touches. */
export function touchedBy({ base, config }: Draft): string[] {
  const [before, after]: Record<string, unknown>[] = [base, config];
  return keysOf(base, config).flatMap((key) => {
    const [was, is] = [own(before, key), own(after, key)];
    if (key !== 'mcp_servers' && key !== 'tool_views') return isSame(was, is) ? [] : key;
    const [old, next] = [isFields(was) ? was : {}, isFields(is) ? is : {}];
    const names = keysOf(old, next).filter((name) => !isSame(own(old, name), own(next, name)));
    return names.map((name) => `${key === 'tool_views' ? 'view' : 'server'} ${name}`);
  });
}
