import { type ReactNode, useMemo } from 'react';
import { type Fields, isFields, isSame, own, setSparse } from '../lib/json.ts';
import { Checkbox, Field, Group } from '../ui/field.tsx';
import { type Parameter, parametersOf } from './schema.ts';
import { ValueInput } from './value-input.tsx';

interface FieldsProps {
  value: Fields;
  onChange(value: Fields): void;
}

/** The fields of a JSON Schema's object. The gateway validates; this only asks. */
export function SchemaFields({ schema, ...props }: FieldsProps & { schema: unknown }): ReactNode {
  const parameters = useMemo(() => parametersOf(schema), [schema]);
  return <Members parameters={parameters} isNeeded {...props} />;
}

/** The members of an optional object are required only once it has any. */
function Members(props: FieldsProps & { parameters: Parameter[]; isNeeded: boolean }): ReactNode {
  const { parameters, isNeeded, value, onChange } = props;
  return parameters.map((parameter) => (
    <Member
      key={parameter.name}
      parameter={parameter}
      isNeeded={isNeeded && parameter.isRequired}
      value={own(value, parameter.name)}
      onChange={(member) => onChange(setSparse(value, [parameter.name], member) ?? {})}
    />
  ));
}

interface MemberProps {
  parameter: Parameter;
  isNeeded: boolean;
  value: unknown;
  onChange(value: unknown): void;
}

function Member({ parameter, isNeeded, value, onChange }: MemberProps): ReactNode {
  const { name, title, type, kind, description, isRequired, choices, members } = parameter;
  const label = (
    <>
      <span className="font-mono">{name}</span>{' '}
      <span className="ml-1 font-normal text-soft">
        {type}
        {isRequired && ' · required'}
      </span>
    </>
  );
  const hint = description ?? title;
  if (kind === 'group') {
    const change = (fields: Fields): void => onChange(Object.keys(fields).length > 0 ? fields : undefined);
    return (
      <Group label={label} hint={hint}>
        <div className="flex flex-col gap-3 border-l-2 pl-3">
          <Members
            parameters={members}
            isNeeded={isNeeded || value !== undefined}
            value={isFields(value) ? value : {}}
            onChange={change}
          />
        </div>
      </Group>
    );
  }
  if (kind === 'choices') {
    const chosen = Array.isArray(value) ? value : [];
    const toggle = (choice: unknown, isOn: boolean): void => {
      const next = isOn ? [...chosen, choice] : chosen.filter((each) => !isSame(each, choice));
      onChange(next.length > 0 ? next : undefined);
    };
    return (
      <Group label={label} hint={hint}>
        <div className="flex flex-wrap gap-x-4">
          {choices.map((choice) => (
            <Checkbox
              key={choice.label}
              checked={chosen.some((each) => isSame(each, choice.value))}
              onChange={(isOn) => toggle(choice.value, isOn)}
            >
              {choice.label}
            </Checkbox>
          ))}
        </div>
      </Group>
    );
  }
  return (
    <Field label={label} hint={hint}>
      <ValueInput
        parameter={parameter}
        required={isNeeded && parameter.fallback === undefined}
        value={value}
        onChange={onChange}
      />
    </Field>
  );
}
