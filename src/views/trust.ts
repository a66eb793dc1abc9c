import type { Source } from './view.ts';

/** Some servers add tools just after the handshake, and servers that start together are not all seen at once. */
export const FIRST_SIGHT_MS = 30_000;

/** What the ledger says of a definition. Only a person's acceptance outweighs a finding. */
export type Standing = 'accepted' | 'trusted' | 'changed' | 'new';

/** Times are those of the first trust, and the present for what has had none. */
export interface Trust {
  standingOf(source: Source, fingerprint: string, tool: string | null): Standing;
  /** Of a tool's definition, or with null of the server itself. */
  definitionSince(source: Source, fingerprint: string | null): number;
  /** Of a tool's name, under whichever definition. */
  toolSince(source: Source, tool: string): number;
}
