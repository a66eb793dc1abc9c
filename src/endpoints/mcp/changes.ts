import { NEWEST_LEGACY } from '../../protocol/revisions.ts';
import { toolListOf } from '../../views/tool-list.ts';
import type { View } from '../../views/view.ts';
import type { Site } from './exchange.ts';

export type ListName = 'tools' | 'prompts' | 'resources';

const differences = new WeakMap<View, { before: View; lists: ListName[] }>();

/** Worked out once for each new table, however many clients watch it. */
function changedLists(before: View, after: View): ListName[] {
  const known = differences.get(after);
  if (known?.before === before) return known.lists;
  const sameTools = toolListOf(before, NEWEST_LEGACY).bytes.equals(toolListOf(after, NEWEST_LEGACY).bytes);
  const lists: ListName[] = sameTools ? [] : ['tools'];
  differences.set(after, { before, lists });
  return lists;
}

/** Tells of each list that changes in a view, and of the view's removal. Returns the way to stop. */
export function watchLists(site: Site, onChange: (list: ListName) => void, onGone: () => void): () => void {
  const { workspace, view } = site;
  return workspace.views.watch(workspace.view(view), (before, after) => {
    if (!after) return onGone();
    for (const list of changedLists(before, after)) onChange(list);
  });
}
