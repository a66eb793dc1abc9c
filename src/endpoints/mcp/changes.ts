import { type ListField, listOf } from '../../views/lists.ts';
import { shelfOf } from '../../views/shelf.ts';
import type { View } from '../../views/view.ts';
import type { Site } from './exchange.ts';

/** The lists that a client is told of, with the results that each stands for. */
const FIELDS = {
  tools: ['tools'],
  prompts: ['prompts'],
  resources: ['resources', 'resourceTemplates'],
} as const satisfies Record<string, ListField[]>;

export type ListName = keyof typeof FIELDS;
export const LIST_NAMES = Object.keys(FIELDS) as ListName[];

const differences = new WeakMap<View, { before: WeakRef<View>; lists: ListName[] }>();

/** Worked out once for each new table, however many clients watch it. */
function changedLists(before: View, after: View): ListName[] {
  const known = differences.get(after);
  if (known?.before.deref() === before) return known.lists;
  const differs = (field: ListField): boolean =>
    !listOf(before, field, 'legacy').bytes.equals(listOf(after, field, 'legacy').bytes);
  const lists = LIST_NAMES.filter((list) => FIELDS[list].some(differs));
  differences.set(after, { before: new WeakRef(before), lists });
  return lists;
}

/** Tells of each list that changes in a view, and of the view's removal. Returns the way to stop. */
export function watchLists(site: Site, onChange: (list: ListName) => void, onGone: () => void): () => void {
  const { workspace, view } = site;
  // A shelf reads its servers' catalogs when it is first used, which must be before they change.
  shelfOf(workspace.view(view));
  return workspace.views.watch(workspace.view(view), (before, after) => {
    if (!after) return onGone();
    for (const list of changedLists(before, after)) onChange(list);
  });
}
