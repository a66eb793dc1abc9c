import { Pencil, Plus, Trash2, Workflow } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { own } from '../../lib/json.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Empty } from '../../ui/states.tsx';
import { CompositeDialog, stepsOf } from './composite-dialog.tsx';
import type { Choices } from './rows.ts';
import type { ViewDraft } from './view-draft.ts';

export function Composites({ editing, choices }: { editing: ViewDraft; choices: Choices }): ReactNode {
  const { view, isLocked, set } = editing;
  /** The name of the one being edited, which is empty for a new one. */
  const [opened, setOpened] = useState<string>();
  const composites = Object.entries(view.composite_tools ?? {});
  const add = (
    <Button icon={Plus} disabled={isLocked} onClick={() => setOpened('')}>
      New composite
    </Button>
  );
  return (
    <div className="flex flex-1 flex-col overflow-y-auto">
      {composites.length === 0 && (
        <Empty icon={Workflow} title="No composites" action={add}>
          A composite is one tool that calls several others, in order or side by side.
        </Empty>
      )}
      {composites.map(([name, composite]) => (
        <div key={name} className="flex items-start gap-1 border-b py-3 pr-2 pl-4">
          <div className="flex min-w-0 flex-1 flex-col gap-1">
            <p className="font-mono text-xs font-medium">{name}</p>
            <p className="text-soft">{composite.description}</p>
            <p className="flex flex-wrap items-center gap-1 text-xs text-soft">
              {composite.steps ? 'In order:' : 'Side by side:'}
              {stepsOf(composite).map((step) => (
                <Badge key={step.name} className="font-mono font-normal">
                  {step.tool}
                </Badge>
              ))}
            </p>
          </div>
          <IconButton label={`Edit ${name}`} icon={Pencil} disabled={isLocked} onClick={() => setOpened(name)} />
          <IconButton
            label={`Remove ${name}`}
            icon={Trash2}
            disabled={isLocked}
            onClick={() => set(['composite_tools', name], undefined)}
          />
        </div>
      ))}
      {composites.length > 0 && <div className="p-4">{add}</div>}
      {opened !== undefined && (
        <CompositeDialog
          initialName={opened}
          initial={own(view.composite_tools, opened) ?? { steps: [] }}
          taken={composites.map(([name]) => name).filter((name) => name !== opened)}
          choices={choices}
          onClose={() => setOpened(undefined)}
          onSave={(name, composite) => {
            if (name !== opened) set(['composite_tools', opened], undefined);
            set(['composite_tools', name], composite);
            setOpened(undefined);
          }}
        />
      )}
    </div>
  );
}
