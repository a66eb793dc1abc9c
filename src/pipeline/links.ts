import { messageOf } from '../protocol/fault.ts';
import { isObject, type JsonObject } from '../protocol/json.ts';
import { mapContent } from '../protocol/mcp.ts';
import type { Payload } from '../protocol/payload.ts';
import { type LinkTarget, readLink, saveLinks } from '../store/links.ts';
import type { Store } from '../store/store.ts';
import type { Log } from '../telemetry/log.ts';
import type { Caller } from '../upstream/caller.ts';
import type { Server } from '../upstream/server.ts';
import { appUriOf, withAppUri } from '../views/apps.ts';
import { type Route, serverOf } from '../views/route.ts';
import { type Place, shelfOf } from '../views/shelf.ts';
import { qualifiedUri } from '../views/uris.ts';
import type { View } from '../views/view.ts';
import type { Stage } from './stage.ts';

const MOST_LINKS = 20_000;
const LONGEST_URI = 2048;
/** What a link, an embedded resource and an app's address all have in their bytes. */
const SIGN = Buffer.from('resource');

/** Makes what a result links to readable through the same view. A server without resources has nothing to read. */
export function link(route: Route, links: Links): Stage | undefined {
  const server = serverOf(route);
  if (!server?.catalog?.capabilities.resources) return undefined;
  return async (call, next) => links.admit(await next(call), server, call.view, call.caller);
}

export interface LinksParts {
  workspace: string;
  store: Store;
  log: Log;
}

/** The resources that results have linked to. They need not be listed, so this is the only record of whose they are. */
export class Links {
  readonly #parts: LinksParts;
  readonly #recent = new Map<string, LinkTarget>();

  constructor(parts: LinksParts) {
    this.#parts = parts;
  }

  /** Records a result's links for its caller, and qualifies those that would lead to another server. */
  admit(result: Payload, server: Server, view: View, caller: Caller): Payload | Promise<Payload> {
    if (!mayLink(result.bytes)) return result;
    const unsaved = new Map<string, LinkTarget>();
    const linked = withUris(result, (address) => this.#add({ server, address }, view, caller, unsaved));
    if (unsaved.size === 0) return linked;
    const { store, workspace, log } = this.#parts;
    return saveLinks(store, workspace, unsaved)
      .catch((error) => log.warn(`Cannot store a result's links: ${messageOf(error)}`))
      .then(() => linked);
  }

  /** A link lapses when the view no longer takes anything from its server. */
  find(uri: string, view: View, caller: Caller): Place | undefined {
    const target = this.#recent.get(keyOf(uri, view, caller));
    const source = target && view.sources.find(({ server }) => server.name === target.server);
    return source && { server: source.server, address: target.address };
  }

  /** Lets `find` know a link that another process gave, or this one before it started again. */
  async recall(uri: string, view: View, caller: Caller): Promise<void> {
    const key = keyOf(uri, view, caller);
    const target = this.#recent.has(key) ? undefined : await readLink(this.#parts.store, this.#parts.workspace, key);
    if (target) this.#remember(key, target);
  }

  /** Returns the URI under which the caller can read it. */
  #add({ server, address }: Place, view: View, caller: Caller, unsaved: Map<string, LinkTarget>): string {
    if (address.length > LONGEST_URI) return address;
    const shelf = shelfOf(view);
    const usual = shelf.uriFor({ server, address });
    const rival = this.find(usual, view, caller)?.server;
    const uri = rival && rival !== server ? qualifiedUri(server.name, address) : usual;
    const key = keyOf(uri, view, caller);
    const leadsThere = (shelf.listed(uri) ?? this.find(uri, view, caller) ?? shelf.unlisted(uri))?.server === server;
    const target = { server: server.name, address };
    if (!leadsThere) unsaved.set(key, target);
    this.#remember(key, target);
    return uri;
  }

  #remember(key: string, target: LinkTarget): void {
    this.#recent.delete(key);
    this.#recent.set(key, target);
    if (this.#recent.size > MOST_LINKS) this.#recent.delete(this.#recent.keys().next().value ?? key);
  }
}

/** Applies `change` to the URI of each link, each embedded resource and the app. */
function withUris(result: Payload, change: (uri: string) => string): Payload {
  const relinked = (holder: JsonObject): JsonObject => {
    const uri = typeof holder.uri === 'string' ? change(holder.uri) : holder.uri;
    return uri === holder.uri ? holder : { ...holder, uri };
  };
  const linked = mapContent(result, (block) => {
    if (block.type === 'resource_link') return relinked(block);
    const resource = block.type === 'resource' && isObject(block.resource) ? relinked(block.resource) : block.resource;
    return resource === block.resource ? block : { ...block, resource };
  });
  const address = appUriOf(result.value);
  const app = address && change(address);
  return !app || app === address ? linked : linked.edit(withAppUri({ _meta: result.value._meta }, app));
}

function keyOf(uri: string, view: View, { principal }: Caller): string {
  return JSON.stringify([view.name, principal.user, uri]);
}

const QUOTE = '"'.charCodeAt(0);
const SLASH = '/'.charCodeAt(0);
const ENDINGS = ['"', '_link"', 'Uri"'];

/** Looks for the words as whole JSON strings, so that a text which only speaks of resources is not parsed. */
function mayLink(bytes: Buffer): boolean {
  for (let at = bytes.indexOf(SIGN); at >= 0; at = bytes.indexOf(SIGN, at + SIGN.length)) {
    if (bytes[at - 1] !== QUOTE && bytes[at - 1] !== SLASH) continue;
    const after = bytes.toString('latin1', at + SIGN.length, at + SIGN.length + 6);
    if (ENDINGS.some((ending) => after.startsWith(ending))) return true;
  }
  return false;
}
