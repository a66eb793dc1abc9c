import type { ReactNode } from 'react';
import { isSame } from '../lib/json.ts';
import { Select, TextArea } from '../ui/field.tsx';
import { JsonInput } from './json-input.tsx';
import type { Parameter } from './schema.ts';

interface ValueInputProps {
  parameter: Parameter;
  value: unknown;
  onChange(value: unknown): void;
  required?: boolean;
  'aria-label'?: string;
}

const BOOLEANS = [true, false].map((value) => ({ value, label: String(value) }));
const EXAMPLES: Record<string, string> = { array: '[ … ]', object: '{ … }' };

function checkNumber(value: unknown): string | undefined {
  return typeof value === 'number' || JSON.isRawJSON(value) ? undefined : 'This is not a number.';
}

/** One control for one value. Left empty, it gives `undefined`. */
export function ValueInput({ parameter, value, onChange, ...rest }: ValueInputProps): ReactNode {
  const { kind, fallback, type } = parameter;
  const placeholder = typeof fallback === 'string' ? fallback : JSON.stringify(fallback);
  if (kind === 'boolean' || kind === 'choice') {
    const choices = kind === 'boolean' ? BOOLEANS : parameter.choices;
    const chosen = choices.findIndex((choice) => isSame(choice.value, value));
    const options = choices.map(({ label }, index) => [String(index), label] as const);
    return (
      <Select
        value={chosen < 0 ? '' : String(chosen)}
        options={[['', placeholder ? `Default (${placeholder})` : 'Not set'], ...options]}
        onChange={(index) => onChange(index === '' ? undefined : choices[Number(index)]?.value)}
        {...rest}
      />
    );
  }
  if (kind === 'text') {
    const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
    return (
      <TextArea
        rows={1}
        value={text}
        placeholder={placeholder}
        onChange={(typed) => onChange(typed || undefined)}
        {...rest}
      />
    );
  }
  // A number is typed as JSON too, so that a long one keeps its digits.
  const check = kind === 'number' ? checkNumber : undefined;
  return (
    <JsonInput
      rows={1}
      value={value}
      placeholder={placeholder ?? EXAMPLES[type]}
      check={check}
      onChange={onChange}
      {...rest}
    />
  );
}
