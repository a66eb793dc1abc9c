import { type ReactNode, useState } from 'react';
import { type Fields, isFields } from '../lib/json.ts';
import { Choice } from '../ui/choice.tsx';
import { JsonInput } from './json-input.tsx';
import { parametersOf } from './schema.ts';
import { SchemaFields } from './schema-form.tsx';

interface ArgumentsProps {
  schema: unknown;
  value: Fields;
  onChange(value: Fields): void;
}

const MODES = [
  ['form', 'Form'],
  ['json', 'JSON'],
] as const;

export function checkObject(value: unknown): string | undefined {
  return isFields(value) ? undefined : 'This is not a JSON object yet.';
}

/** A call's arguments, as a form or as JSON, which can say what the form cannot. */
export function Arguments({ schema, value, onChange }: ArgumentsProps): ReactNode {
  const [mode, setMode] = useState<'form' | 'json'>('form');
  const change = (json: unknown): void => onChange(isFields(json) ? json : {});
  return (
    <>
      <div className="flex items-center justify-between">
        <p className="font-medium">Arguments</p>
        <Choice label="Enter the arguments as" value={mode} options={MODES} onChange={setMode} />
      </div>
      {mode === 'json' && (
        <JsonInput
          aria-label="Arguments as JSON"
          className="min-h-24"
          value={value}
          check={checkObject}
          onChange={change}
        />
      )}
      {mode === 'form' && <SchemaFields schema={schema} value={value} onChange={onChange} />}
      {mode === 'form' && parametersOf(schema).length === 0 && <p className="text-soft">It declares none.</p>}
    </>
  );
}
