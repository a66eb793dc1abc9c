import type { Json, JsonObject } from '../protocol/json.ts';
import { Payload } from '../protocol/payload.ts';
import type { Masker } from '../safety/mask.ts';
import type { Store } from '../store/store.ts';

const LONGEST_KEPT = 64 * 1024;

/** What an audit row holds of its call on request. A value that was too large is the start of its JSON text. */
type Content = { arguments?: Json; result?: Json };

/** Turns a call's arguments and reply into what its row stores. */
export type KeepContent = (args: JsonObject, reply: Payload | Error) => Uint8Array | null;

const contextOf = (workspace: string): string => `audit ${workspace}`;

interface KeeperParts {
  workspace: string;
  store: Store;
  masker: Masker;
  /** Read at each call, since the configuration changes live. */
  wanted(): { arguments?: boolean; results?: boolean } | undefined;
}

export function contentKeeper({ workspace, store, masker, wanted }: KeeperParts): KeepContent {
  return (args, reply) => {
    const kept = wanted();
    if (!kept?.arguments && !kept?.results) return null;
    const content: Content = {};
    if (kept.arguments) content.arguments = bounded(masker.value(args));
    if (kept.results && reply instanceof Payload) content.result = bounded(reply.value);
    return store.sealJson(content, contextOf(workspace));
  };
}

export function openContent(store: Store, workspace: string, sealed: Uint8Array): Content {
  return store.openJson<Content>(sealed, contextOf(workspace));
}

function bounded(value: JsonObject): Json {
  const text = JSON.stringify(value);
  return text.length <= LONGEST_KEPT ? value : `${text.slice(0, LONGEST_KEPT)}… (${text.length} characters in all)`;
}
