import { type Json, type JsonObject, stringifyJson } from '../protocol/json.ts';
import { Payload } from '../protocol/payload.ts';
import type { Masker } from '../safety/mask.ts';
import type { Store } from '../store/store.ts';

const LONGEST_KEPT = 64 * 1024;

/** What an audit row holds of its call on request. A value that was too large is the start of its JSON text. */
export type Content = { arguments?: Json; result?: Json };

/** Turns a call's arguments and reply into what its row stores. */
export type KeepContent = (args: JsonObject, reply: Payload | Error) => Uint8Array;

const contextOf = (workspace: string): string => `audit ${workspace}`;

export function contentKeeper(
  wanted: { arguments?: boolean; results?: boolean } | undefined,
  { store, masker, workspace }: { store: Store; masker: Masker; workspace: string },
): KeepContent | undefined {
  if (!wanted?.arguments && !wanted?.results) return undefined;
  return (args, reply) => {
    const content: Content = {};
    if (wanted.arguments) content.arguments = bounded(masker.value(args));
    if (wanted.results && reply instanceof Payload) content.result = bounded(reply.value);
    return store.sealJson(content, contextOf(workspace));
  };
}

export function openContent(store: Store, workspace: string, sealed: Uint8Array): Content {
  return store.openJson<Content>(sealed, contextOf(workspace));
}

function bounded(value: JsonObject): Json {
  const text = stringifyJson(value);
  return text.length <= LONGEST_KEPT ? value : `${text.slice(0, LONGEST_KEPT)}… (${text.length} characters in all)`;
}
