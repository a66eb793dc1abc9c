import { Payload } from '../protocol/payload.ts';
import { eraOf, type Revision } from '../protocol/revisions.ts';
import type { View } from './view.ts';

const lists = new WeakMap<View, Map<Revision, Payload>>();

/** A view's `tools/list` result: in one page, since some clients ignore cursors, and serialized once. */
export function toolListOf(view: View, revision: Revision): Payload {
  const byRevision = lists.get(view) ?? new Map<Revision, Payload>();
  const list = byRevision.get(revision) ?? buildList(view, revision);
  lists.set(view, byRevision.set(revision, list));
  return list;
}

function buildList(view: View, revision: Revision): Payload {
  const tools = [...view.routes.values()].map((route) => route.tool);
  if (eraOf(revision) === 'legacy') return Payload.of({ tools });
  return Payload.of({ tools, resultType: 'complete', ttlMs: 0, cacheScope: 'private' });
}
