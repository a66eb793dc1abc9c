import type { ReactNode } from 'react';
import type { Config } from '../../../src/config/schema.ts';
import { Checkbox, Group } from '../../ui/field.tsx';
import { viewsIn } from '../views/selection.ts';

interface ViewChoiceProps {
  config: Config;
  chosen: string[];
  onChange(views: string[]): void;
}

/** The views that are to take something new whole. One that includes every server has no choice. */
export function ViewChoice({ config, chosen, onChange }: ViewChoiceProps): ReactNode {
  const views = Object.entries(viewsIn(config));
  if (views.every(([, view]) => view.include_all)) return null;
  return (
    <Group label="Expose all of its tools in" hint="Or leave these clear, and pick tools one by one in Views.">
      <div className="flex flex-wrap gap-x-4">
        {views.map(([name, { include_all }]) => (
          <Checkbox
            key={name}
            checked={include_all || chosen.includes(name)}
            disabled={include_all}
            onChange={(isOn) => onChange(isOn ? [...chosen, name] : chosen.filter((each) => each !== name))}
          >
            {name}
          </Checkbox>
        ))}
      </div>
    </Group>
  );
}
