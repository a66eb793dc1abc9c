import type { ReactNode } from 'react';
import { useMe } from '../../api/me.ts';
import { Checkbox, Group } from '../../ui/field.tsx';

const ALL = '*';

export function viewsText(views: readonly string[]): string {
  return views.includes(ALL) ? 'All views' : views.join(', ') || 'None';
}

/** Which of one's own views a key or a user gets. */
export function ViewGrants({
  chosen,
  onChange,
}: {
  chosen: readonly string[];
  onChange(views: string[]): void;
}): ReactNode {
  const { views, rights } = useMe();
  const hasAll = chosen.includes(ALL);
  return (
    <Group label="Views">
      <div className="flex flex-col">
        {rights.includes('admin') && (
          <Checkbox checked={hasAll} onChange={(isOn) => onChange(isOn ? [ALL] : [])}>
            All, and those added later
          </Checkbox>
        )}
        {views.map((view) => (
          <Checkbox
            key={view}
            checked={hasAll || chosen.includes(view)}
            disabled={hasAll}
            onChange={(isOn) => onChange(isOn ? [...chosen, view] : chosen.filter((each) => each !== view))}
          >
            {view}
          </Checkbox>
        ))}
      </div>
    </Group>
  );
}
