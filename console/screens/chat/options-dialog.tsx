import { type ReactNode, useMemo, useState } from 'react';
import { useRead } from '../../api/hooks.ts';
import { NumberInput } from '../../forms/number-input.tsx';
import { matcherOf } from '../../lib/format.ts';
import { Button } from '../../ui/button.tsx';
import { Actions, Dialog } from '../../ui/dialog.tsx';
import { Checkbox, Field, Filter, Group, TextArea } from '../../ui/field.tsx';
import { Loaded } from '../../ui/states.tsx';
import { VirtualList } from '../../ui/virtual-list.tsx';

export interface Options {
  model: string;
  view: string;
  /** `null` offers all of the view's tools. */
  tools: string[] | null;
  system: string;
  max_rounds: number | undefined;
}

interface OptionsDialogProps {
  options: Options;
  mostRounds: number;
  onChange(fields: Partial<Options>): void;
  onClose(): void;
}

export function OptionsDialog({ options, mostRounds, onChange, onClose }: OptionsDialogProps): ReactNode {
  const listed = useRead('tools.list', { view: options.view });
  return (
    <Dialog title="Tools and instructions" width="medium" onClose={onClose}>
      <Group label="Tools that the model is offered">
        <Loaded query={listed}>
          {(tools) => (
            <ToolChoice
              names={tools.map(({ name }) => name)}
              chosen={options.tools}
              onChange={(next) => onChange({ tools: next })}
            />
          )}
        </Loaded>
      </Group>
      <Field label="Instructions">
        <TextArea
          className="min-h-16"
          placeholder="The system prompt"
          value={options.system}
          onChange={(system) => onChange({ system })}
        />
      </Field>
      <Field label="Most rounds" hint={`How often the model may be asked for one message, up to ${mostRounds}.`}>
        <NumberInput
          min={1}
          max={mostRounds}
          step={1}
          className="max-w-32"
          placeholder={String(mostRounds)}
          value={options.max_rounds}
          onChange={(rounds) => onChange({ max_rounds: rounds || undefined })}
        />
      </Field>
      <Actions>
        <Button look="primary" onClick={onClose}>
          Done
        </Button>
      </Actions>
    </Dialog>
  );
}

function ToolChoice({
  names,
  chosen,
  onChange,
}: {
  names: string[];
  chosen: string[] | null;
  onChange(tools: string[] | null): void;
}): ReactNode {
  const [query, setQuery] = useState('');
  const found = useMemo(() => names.filter(matcherOf(query)), [names, query]);
  const offered = new Set(chosen ?? names);
  function toggle(tools: string[], isOn: boolean): void {
    const changed = new Set(tools);
    const next = names.filter((name) => (changed.has(name) ? isOn : offered.has(name)));
    onChange(next.length === names.length ? null : next);
  }
  const ticked = found.filter((name) => offered.has(name)).length;
  return (
    <div className="rounded-lg border">
      <div className="flex items-center gap-4 border-b p-2 pl-3">
        <Checkbox
          checked={ticked === found.length}
          isMixed={ticked > 0 && ticked < found.length}
          onChange={(isOn) => toggle(found, isOn)}
        >
          Select all
        </Checkbox>
        <Filter label="Filter tools" className="flex-1" value={query} onChange={setQuery} />
      </div>
      <VirtualList label="Tools" rows={found} keyOf={String} rowHeight={28} className="h-56 py-1">
        {(name) => (
          <Checkbox
            className="flex! h-7 px-3 font-mono text-xs"
            checked={offered.has(name)}
            onChange={(isOn) => toggle([name], isOn)}
          >
            {name}
          </Checkbox>
        )}
      </VirtualList>
    </div>
  );
}
