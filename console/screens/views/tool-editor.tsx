import type { ReactNode } from 'react';
import type { ParameterConfig, ToolConfig } from '../../../src/config/schema.ts';
import { useRead } from '../../api/hooks.ts';
import { Rows } from '../../forms/rows.tsx';
import { type Parameter, parametersOf } from '../../forms/schema.ts';
import { ValueInput } from '../../forms/value-input.tsx';
import { own } from '../../lib/json.ts';
import { Checkbox, Field, Group, Input, Select, TextArea } from '../../ui/field.tsx';
import { Loaded } from '../../ui/states.tsx';
import { RateLimit } from './rate-limit.tsx';
import type { ToolState } from './rows.ts';
import { LEVEL_OPTIONS } from './rules.tsx';

type Setter = (path: string[], value: unknown) => void;

const NAME_PATTERN = String.raw`[\w\-]{1,64}`;

const COLUMNS = 'grid gap-2 md:grid-cols-[minmax(0,3fr)_minmax(0,3fr)_minmax(0,4fr)_minmax(0,3fr)_4rem]';

/** Renames, describes, binds and limits one tool, under its row. */
export function ToolEditor({ state, isLocked, set }: { state: ToolState; isLocked: boolean; set: Setter }): ReactNode {
  const { server, tool, settings } = state;
  const definition = useRead('inspect.tool', { server, tool: tool.name });
  return (
    <fieldset
      disabled={isLocked}
      aria-label={`Settings of ${tool.name}`}
      className="flex min-w-0 flex-col gap-4 px-4 pt-2 pb-4 sm:pl-17"
    >
      <div className="grid gap-4 sm:grid-cols-[2fr_1fr]">
        <Field label="Exposed name">
          <Input
            isCode
            pattern={NAME_PATTERN}
            placeholder={tool.exposed_name}
            value={settings.name ?? ''}
            onChange={(name) => set(['name'], name || undefined)}
          />
        </Field>
        <Field label="Risk">
          <Select
            value={settings.risk ?? ''}
            options={[['', `As assessed (${tool.risk.level})`], ...LEVEL_OPTIONS]}
            onChange={(level) => set(['risk'], level || undefined)}
          />
        </Field>
      </div>
      <Field label="Description" hint="What the model reads. {original} inserts the server's own text.">
        <TextArea
          rows={1}
          className="max-h-32!"
          placeholder={definition.data?.description ?? tool.summary}
          value={settings.description ?? ''}
          onChange={(text) => set(['description'], text || undefined)}
        />
      </Field>
      <Loaded query={definition}>
        {({ inputSchema }) => {
          const parameters = parametersOf(inputSchema);
          if (parameters.length === 0) return <p className="text-xs text-soft">It has no parameters to bind.</p>;
          return (
            <div className="flex flex-col gap-2">
              <div className={`${COLUMNS} text-xs font-medium max-md:hidden`} aria-hidden>
                <span>Parameter</span>
                <span>Rename to</span>
                <span>Description</span>
                <span>Default</span>
              </div>
              {parameters.map((parameter) => (
                <ParameterRow
                  key={parameter.name}
                  parameter={parameter}
                  settings={own(settings.parameters, parameter.name) ?? {}}
                  set={([key = ''], value) => set(['parameters', parameter.name, key], value)}
                />
              ))}
              <p className="text-xs text-soft">
                To bind a value, give a default and hide the parameter: no caller can then see or set it.
              </p>
            </div>
          );
        }}
      </Loaded>
      <div className="grid gap-4 sm:grid-cols-2">
        <RateLimit limit={settings.rate_limit} onChange={(limit) => set(['rate_limit'], limit)} />
      </div>
      <Aliases
        exposed={settings.name ?? tool.exposed_name}
        aliases={settings.aliases ?? []}
        onChange={(all) => set(['aliases'], all.length > 0 ? all : undefined)}
      />
    </fieldset>
  );
}

type Alias = NonNullable<ToolConfig['aliases']>[number];

interface AliasesProps {
  exposed: string;
  aliases: Alias[];
  onChange(aliases: Alias[]): void;
}

function Aliases({ exposed, aliases, onChange }: AliasesProps): ReactNode {
  // An empty name would make the whole draft invalid before anything was typed.
  const blank = { name: `${exposed.slice(0, 60)}_${aliases.length + 2}` };
  return (
    <Group label="Aliases" hint="More names for this tool. They share its parameters, approval and limit.">
      <Rows<Alias> noun="alias" rows={aliases} blank={blank} onChange={onChange}>
        {({ name, description = '' }, change, place) => (
          <div className="grid gap-2 sm:grid-cols-[1fr_2fr]">
            <Input
              isCode
              aria-label={`Name of ${place}`}
              pattern={NAME_PATTERN}
              placeholder="another_name"
              value={name}
              onChange={(text) => change({ name: text })}
            />
            <Input
              aria-label={`Description of ${place}`}
              placeholder="The tool's own description"
              value={description}
              onChange={(text) => change({ description: text || undefined })}
            />
          </div>
        )}
      </Rows>
    </Group>
  );
}

function ParameterRow({
  parameter,
  settings,
  set,
}: {
  parameter: Parameter;
  settings: ParameterConfig;
  set: Setter;
}): ReactNode {
  const { name, type, isRequired, description } = parameter;
  const lacksValue = settings.hidden && isRequired && settings.default === undefined;
  return (
    <div className={`${COLUMNS} items-start max-md:border-t max-md:pt-2`}>
      <p className="truncate text-xs leading-8" title={name}>
        <span className="font-mono">{name}</span> <span className="text-soft">{type}</span>
      </p>
      <Input
        isCode
        aria-label={`Rename ${name}`}
        placeholder={name}
        disabled={settings.hidden}
        value={settings.rename ?? ''}
        onChange={(text) => set(['rename'], text || undefined)}
      />
      <Input
        aria-label={`Describe ${name}`}
        placeholder={description ?? 'Description'}
        className="truncate"
        disabled={settings.hidden}
        value={settings.description ?? ''}
        onChange={(text) => set(['description'], text || undefined)}
      />
      <div>
        <ValueInput
          aria-label={`Default of ${name}`}
          parameter={parameter}
          value={settings.default}
          onChange={(value) => set(['default'], value)}
        />
        {lacksValue && <p className="text-xs text-warn">It is required, so give it a value.</p>}
      </div>
      <Checkbox
        aria-label={`Hide ${name}`}
        className="h-8 text-xs"
        checked={settings.hidden === true}
        onChange={(isOn) => set(['hidden'], isOn || undefined)}
      >
        Hide
      </Checkbox>
    </div>
  );
}
