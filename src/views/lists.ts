import type { Json } from '../protocol/json.ts';
import type { Tool } from '../protocol/mcp.ts';
import { toolFor } from '../protocol/older-clients.ts';
import { Payload } from '../protocol/payload.ts';
import type { Era } from '../protocol/revisions.ts';
import type { Server } from '../upstream/server.ts';
import { appUriOf, withAppUri } from './apps.ts';
import { type Route, serverOf } from './route.ts';
import { shelfOf } from './shelf.ts';
import type { View } from './view.ts';

const shown = (entries: Map<string, { shown: Json }>): Json[] => [...entries.values()].map((entry) => entry.shown);

/** By the field of the result that holds it. */
const LISTS = {
  tools: (view: View, era: Era): Json[] => [...view.routes.values()].map((route) => toolFor(listed(route, view), era)),
  prompts: (view: View): Json[] => shown(shelfOf(view).prompts),
  resources: (view: View, _era: Era, user: string | undefined): Json[] =>
    [...shelfOf(view).resources.values()].flatMap(({ server, shown }) => (isListedTo(user, server) ? shown : [])),
  resourceTemplates: (view: View): Json[] => shown(shelfOf(view).templates),
};

export type ListField = keyof typeof LISTS;

const results = new WeakMap<View, Map<string, Payload>>();

/** The result of one of a view's lists: in one page, since some clients ignore cursors, and serialized once. */
export function listOf(view: View, field: ListField, era: Era, user?: string): Payload {
  const isPersonal = field === 'resources' && view.sources.some(({ server }) => server.privateTo !== undefined);
  if (isPersonal) return build(view, field, era, user);
  const built = results.get(view) ?? new Map<string, Payload>();
  const key = field + era;
  const list = built.get(key) ?? build(view, field, era, undefined);
  results.set(view, built.set(key, list));
  return list;
}

/** A view can change at any moment and is for its principals only, so no list may be kept or shared. */
function build(view: View, field: ListField, era: Era, user: string | undefined): Payload {
  const hints = era === 'modern' && { resultType: 'complete', ttlMs: 0, cacheScope: 'private' };
  return Payload.of({ [field]: LISTS[field](view, era, user), ...hints });
}

function isListedTo(user: string | undefined, { privateTo }: Server): boolean {
  return user === undefined || privateTo === undefined || privateTo === user;
}

function listed(route: Route, view: View): Tool {
  const [server, address] = [serverOf(route), appUriOf(route.tool)];
  if (!server || address === undefined) return route.tool;
  return withAppUri(route.tool, shelfOf(view).uriFor({ server, address }));
}
