import type { ComponentProps, ReactNode } from 'react';
import { Input } from '../ui/field.tsx';

type NumberInputProps = Omit<ComponentProps<typeof Input>, 'value' | 'onChange'> & {
  value: number | undefined;
  onChange(value: number | undefined): void;
};

/** A positive number, or nothing. */
export function NumberInput({ value, onChange, ...rest }: NumberInputProps): ReactNode {
  return (
    <Input
      type="number"
      min={0}
      step="any"
      value={value ?? ''}
      onChange={(text) => onChange(text === '' ? undefined : Number(text))}
      {...rest}
    />
  );
}
