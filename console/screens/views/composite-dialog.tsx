import { type ReactNode, useId, useMemo, useState } from 'react';
import type { ViewConfig } from '../../../src/config/schema.ts';
import { checkObject } from '../../forms/arguments-form.tsx';
import { JsonInput } from '../../forms/json-input.tsx';
import { Rows } from '../../forms/rows.tsx';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { Actions, Dialog } from '../../ui/dialog.tsx';
import { Checkbox, Field, Form, Group, Input, Select, TextArea } from '../../ui/field.tsx';
import { Notice } from '../../ui/notice.tsx';
import type { Choices } from './rows.ts';

type Composite = NonNullable<ViewConfig['composite_tools']>[string];
type Step = NonNullable<Composite['steps']>[number];

const TYPES = ['string', 'integer', 'number', 'boolean', 'array', 'object'] as const;
const ORDERS = [
  ['steps', 'In order'],
  ['parallel', 'Side by side'],
] as const;

export function stepsOf({ steps, parallel = {} }: Composite): Step[] {
  return steps ?? Object.entries(parallel).map(([name, step]) => ({ name, ...step }));
}

function byName<Row extends { name: string }>(rows: Row[]): Record<string, Omit<Row, 'name'>> {
  return Object.fromEntries(rows.map(({ name, ...rest }) => [name, rest]));
}

function repeatedIn(names: string[]): string | undefined {
  return names.find((name, index) => name !== '' && names.indexOf(name) < index);
}

interface CompositeDialogProps {
  initialName: string;
  initial: Composite;
  taken: string[];
  choices: Choices;
  onSave(name: string, composite: Composite): void;
  onClose(): void;
}

export function CompositeDialog({
  initialName,
  initial,
  taken,
  choices,
  onSave,
  onClose,
}: CompositeDialogProps): ReactNode {
  const list = useId();
  const [name, setName] = useState(initialName);
  const [description, setDescription] = useState(initial.description ?? '');
  const [order, setOrder] = useState<'steps' | 'parallel'>(initial.parallel ? 'parallel' : 'steps');
  const [steps, setSteps] = useState(stepsOf(initial));
  const [inputs, setInputs] = useState(
    Object.entries(initial.inputs ?? {}).map(([key, input]) => ({ name: key, ...input })),
  );
  const tools = useMemo(() => {
    const names = choices.flatMap(({ server, tools: own }) =>
      own.filter(({ allowed }) => allowed).map((tool) => `${server}.${tool.name}`),
    );
    return names.map((each) => <option key={each} value={each} />);
  }, [choices]);
  const repeated = [[...taken, name], steps.map((step) => step.name), inputs.map((input) => input.name)]
    .map(repeatedIn)
    .find(Boolean);

  function save(): void {
    const calls = order === 'steps' ? { steps } : { parallel: byName(steps) };
    onSave(name, {
      ...(description && { description }),
      ...(inputs.length > 0 && { inputs: byName(inputs) }),
      ...calls,
    });
  }

  return (
    <Dialog title={initialName ? `Edit ${initialName}` : 'New composite'} width="medium" isForm onClose={onClose}>
      <Form onSubmit={save}>
        <Field label="Name">
          <Input
            data-focus
            isCode
            required
            pattern="[\w\-]{1,64}"
            placeholder="search_everywhere"
            value={name}
            onChange={setName}
          />
        </Field>
        <Field label="Description">
          <TextArea placeholder="What the model is told" value={description} onChange={setDescription} />
        </Field>
        <Group label="Inputs">
          <Rows
            noun="input"
            rows={inputs}
            blank={{ name: '', type: 'string' as const, required: true }}
            onChange={setInputs}
          >
            {(input, set, place) => (
              <div className="grid grid-cols-2 gap-2 sm:grid-cols-[2fr_6.5rem_3fr_auto]">
                <Input
                  isCode
                  required
                  aria-label={`Name of ${place}`}
                  placeholder="query"
                  value={input.name}
                  onChange={(text) => set({ name: text })}
                />
                <Select
                  aria-label={`Type of ${place}`}
                  value={input.type ?? 'string'}
                  options={TYPES}
                  onChange={(type) => set({ type })}
                />
                <Input
                  aria-label={`Description of ${place}`}
                  placeholder="Description"
                  value={input.description ?? ''}
                  onChange={(text) => set({ description: text || undefined })}
                />
                <Checkbox
                  className="text-xs"
                  checked={input.required === true}
                  onChange={(required) => set({ required })}
                >
                  Required
                </Checkbox>
              </div>
            )}
          </Rows>
        </Group>
        <Group
          label="Steps"
          hint="Arguments may hold {inputs.NAME}, and in order also {steps.NAME.path} of an earlier step."
        >
          <Choice label="How the steps run" value={order} options={ORDERS} onChange={setOrder} />
          <Rows
            noun="step"
            rows={steps}
            blank={{ name: `step${steps.length + 1}`, tool: '', args: {} }}
            onChange={setSteps}
          >
            {(step, set, place) => (
              <div className="grid grid-cols-[1fr_2fr] gap-2 rounded-lg border p-2">
                <Input
                  isCode
                  required
                  aria-label={`Name of ${place}`}
                  value={step.name}
                  onChange={(text) => set({ name: text })}
                />
                <Input
                  isCode
                  required
                  list={list}
                  aria-label={`Tool of ${place}`}
                  placeholder="server.tool"
                  value={step.tool}
                  onChange={(tool) => set({ tool })}
                />
                <div className="col-span-2">
                  <JsonInput
                    aria-label={`Arguments of ${place}`}
                    value={step.args ?? {}}
                    check={checkObject}
                    onChange={(args) => set({ args: args as Step['args'] })}
                  />
                </div>
              </div>
            )}
          </Rows>
          <datalist id={list}>{tools}</datalist>
        </Group>
        {repeated && <Notice tone="warn">The name {repeated} is used twice. Change one.</Notice>}
        <Actions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" look="primary" disabled={steps.length === 0 || repeated !== undefined}>
            Add to the draft
          </Button>
        </Actions>
      </Form>
    </Dialog>
  );
}
