import type { ViewConfig } from '../../../src/config/schema.ts';

/** One view of the draft, as the parts of the screen edit it. */
export interface ViewDraft {
  name: string;
  view: ViewConfig;
  /** The names of all servers. */
  servers: string[];
  isLocked: boolean;
  change(edit: (view: ViewConfig) => ViewConfig): void;
  /** Sets one key. `undefined` removes it, and the tables that it leaves empty. */
  set(path: string[], value: unknown): void;
}
